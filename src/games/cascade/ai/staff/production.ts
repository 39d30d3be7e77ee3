/** What an army should be made of, and where it can be built. */
import { perMille } from "../../model/clash.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import type { KnownCity } from "../../view/view.ts";
import type { Desk } from "./desk.ts";
import { nearest } from "./places.ts";
import { isIdle } from "./purse.ts";

const MOST_SCOUTS = 12;
export const FIGHTERS = ["infantry", "armour", "antitank", "battery", "rockets", "bomber"] as const;

export type Fighter = (typeof FIGHTERS)[number];

/** The worth of its fighting units, with those that are being built. */
export function armyWorth({ purse, survey }: Desk): number {
  return FIGHTERS.reduce((sum, kind) => sum + purse.have[kind] * survey.worth[kind], 0);
}

/** A city under threat has better things to build, and so, after the first turn, has one that can build Armour. */
export function wantsScout({ view, survey, weights, purse: { have } }: Desk, city: KnownCity, cities: number): boolean {
  const { grid, sides } = view.board;
  const enough = Math.min(MOST_SCOUTS, 1 + cities, Math.ceil(grid.size / (weights.tilesPerScout * sides.length)));
  if (have.scout >= enough || survey.onArmour[city.tile] > 0) return false;
  return have.scout === 0 || view.turn === 1 || city.industry < UNITS.armour.industry;
}

/** Each kind's part of the army. Anti-tank's grows with the share of Armour in what has been seen. */
export function mixOf({ view, survey, weights }: Desk): Record<Fighter, number> {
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
export function idleCities(desk: Desk, cities: readonly KnownCity[]): KnownCity[] {
  const fronts = desk.objectives
    .filter(({ aim, opposition, group }) => (aim === "take" ? group.length > 0 : opposition > 0))
    .map(({ tile }) => tile);
  return cities
    .filter((city) => isIdle(desk, city))
    .map((city) => ({ city, away: nearest(desk, city.tile, fronts) }))
    .sort((a, b) => b.city.industry - a.city.industry || a.away - b.away || a.city.tile - b.city.tile)
    .map(({ city }) => city);
}
