/** The army that the cities build: whichever kind it is shortest of, as far as Works and Manpower will really stretch. */
import { perMille } from "../../model/clash.ts";
import { buildRate } from "../../model/economy.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { best } from "./best.ts";
import { SIEGE_TRAIN } from "./guns.ts";
import { nearest } from "./objectives.ts";
import type { Plan } from "./plan.ts";
import { commission, isIdle } from "./purse.ts";

const MOST_SCOUTS = 12;
export const FIGHTERS = ["infantry", "armour", "antitank", "battery", "rockets", "bomber"] as const;

export type Fighter = (typeof FIGHTERS)[number];

export function buildArmy(plan: Plan): void {
  const cities = ownCities(plan.view);
  const mix = mixOf(plan);
  for (const city of idleCities(plan, cities)) {
    const kind = wantsScout(plan, city, cities.length) ? "scout" : scarcest(plan, city, mix);
    // What needs Industry can be built in few places, so it joins the queue even when there are no Works to spare.
    if (kind && (plan.purse.works > 0 || UNITS[kind].industry > 1)) commission(plan, city, kind);
  }
}

/** The worth of its fighting units, with those that are being built. */
export function armyWorth({ purse, survey }: Plan): number {
  return FIGHTERS.reduce((sum, kind) => sum + purse.have[kind] * survey.worth[kind], 0);
}

/** A city under threat has better things to build, and so, after the first turn, has one that can build Armour. */
export function wantsScout({ view, survey, weights, purse: { have } }: Plan, city: KnownCity, cities: number): boolean {
  const { grid, sides } = view.board;
  const enough = Math.min(MOST_SCOUTS, 1 + cities, Math.ceil(grid.size / (weights.tilesPerScout * sides.length)));
  if (have.scout >= enough || survey.onArmour[city.tile] > 0) return false;
  return have.scout === 0 || view.turn === 1 || city.industry < UNITS.armour.industry;
}

/** Batteries come in whole siege trains. With Works to spare and Manpower short, kinds that need few men come first. */
function scarcest(plan: Plan, city: KnownCity, mix: Record<Fighter, number>): Fighter | undefined {
  const { survey, weights, purse } = plan;
  const { works, manpower, have } = purse;
  const army = armyWorth(plan);
  const thrifty = manpower < weights.manpowerReserve && works > 3 * buildRate(city, plan.view.opening.schedule);
  return best(FIGHTERS, (kind) => {
    const type = UNITS[kind];
    if (type.industry > city.industry || (type.range > 0 && army < weights.gunsFrom)) return undefined;
    const counted = kind === "battery" ? have[kind] - (have[kind] % SIEGE_TRAIN) : have[kind];
    const lack = Math.floor((2000 * mix[kind]) / ((2 * counted + 1) * survey.worth[kind]));
    return thrifty ? Math.floor((lack * type.works) / type.manpower) : lack;
  });
}

/** Each kind's part of the army. Anti-tank's grows with the share of Armour in what has been seen. */
export function mixOf({ view, survey, weights }: Plan): Record<Fighter, number> {
  let [seen, armour] = [weights.armourWorth, 0];
  for (const unit of view.board.units) {
    if (!unit || unit.side === view.side || unit.owner === NEUTRAL || unit.type.helpless) continue;
    seen += survey.worth[unit.type.kind];
    if (unit.type.armoured) armour += survey.worth[unit.type.kind];
  }
  return {
    infantry: weights.infantryMix,
    armour: weights.armourMix,
    antitank: weights.antitankMix + perMille(weights.antitankAnswer, Math.floor((1000 * armour) / seen)),
    battery: weights.batteryMix,
    rockets: weights.rocketsMix,
    bomber: weights.bomberMix,
  };
}

/** The best works first, then those nearest the fighting. */
export function idleCities(plan: Plan, cities: readonly KnownCity[]): KnownCity[] {
  const fronts = plan.objectives
    .filter(({ aim, opposition, group }) => (aim === "take" ? group.length > 0 : opposition > 0))
    .map(({ tile }) => tile);
  return cities
    .filter((city) => isIdle(plan, city))
    .map((city) => ({ city, away: nearest(plan, city.tile, fronts) }))
    .sort((a, b) => b.city.industry - a.city.industry || a.away - b.away || a.city.tile - b.city.tile)
    .map(({ city }) => city);
}
