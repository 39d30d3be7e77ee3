/** What the cities build: whichever kind the army is shortest of, as far as Works and Manpower will really stretch. */
import { perMille } from "../../model/clash.ts";
import { buildRate, incomeOf, isUnitKind } from "../../model/economy.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { UNIT_KINDS, UNITS, type UnitKind } from "../../model/table.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { best } from "./muster.ts";
import { nearest } from "./objectives.ts";
import type { Plan } from "./plan.ts";

type ByKind = Record<UnitKind, number>;

const FIGHTERS = ["infantry", "armour", "antitank", "battery"] as const;

export function build(plan: Plan): void {
  const { view, survey, weights } = plan;
  const cities = ownCities(view);
  const have = Object.fromEntries(UNIT_KINDS.map((kind) => [kind, 0])) as ByKind;
  for (const { unit } of plan.soldiers) have[unit.type.kind]++;
  let { works, manpower } = view;
  const pay = (city: KnownCity, kind: UnitKind): void => {
    have[kind]++;
    works -= Math.min(buildRate(city), UNITS[kind].works - city.progress);
    if (city.progress === 0) manpower -= UNITS[kind].manpower;
  };
  for (const city of cities) {
    works += incomeOf(city).works;
    manpower += incomeOf(city).manpower;
    if (city.build && isUnitKind(city.build) && city.progress > 0) pay(city, city.build);
  }

  const mix = mixOf(plan);
  const scouts = Math.ceil((view.board.grid.size / (weights.tilesPerScout * view.board.sides.length)) * 2);
  for (const city of idleCities(plan, cities)) {
    const army = FIGHTERS.reduce((sum, kind) => sum + have[kind] * survey.worth[kind], 0);
    const thrifty = manpower < weights.manpowerReserve && works > 3 * buildRate(city);
    const wanted = FIGHTERS.filter(
      (kind) => UNITS[kind].industry <= city.industry && (kind !== "battery" || army >= weights.gunsFrom),
    );
    const fighter = best(wanted, (kind) => {
      const lack = Math.floor((1000 * mix[kind]) / (have[kind] * survey.worth[kind] + (survey.worth[kind] >> 1) + 1));
      return thrifty ? Math.floor((lack * UNITS[kind].works) / UNITS[kind].manpower) : lack;
    });
    const blind =
      have.scout < Math.min(scouts, 1 + cities.length) &&
      (have.scout === 0 || city.industry < UNITS.armour.industry || view.turn === 1);
    const kind = blind ? "scout" : fighter;
    const affordable = kind && works > 0 && manpower >= UNITS[kind].manpower ? kind : null;
    if (affordable) pay(city, affordable);
    if (affordable === city.build && !city.repeat) continue;
    plan.builds.push({ city: city.tile, build: affordable });
    if (affordable) plan.thoughts.push({ goal: `Build ${UNITS[affordable].name}`, verdict: "chosen", at: city.tile });
  }
}

/** Each kind's part of the army. Anti-tank's grows with the share of Armour in what has been seen. */
function mixOf({ view, survey, weights }: Plan): Record<(typeof FIGHTERS)[number], number> {
  let [seen, armour] = [weights.armourWorth, 0];
  for (const unit of view.board.units) {
    if (!unit || unit.side === view.side || unit.owner === NEUTRAL) continue;
    seen += survey.worth[unit.type.kind];
    if (unit.type.armoured) armour += survey.worth[unit.type.kind];
  }
  return {
    infantry: weights.infantryMix,
    armour: weights.armourMix,
    antitank: weights.antitankMix + perMille(weights.antitankAnswer, Math.floor((1000 * armour) / seen)),
    battery: weights.batteryMix,
  };
}

/** The best works first, then those nearest the fighting. */
function idleCities(plan: Plan, cities: readonly KnownCity[]): KnownCity[] {
  const fronts = plan.objectives
    .filter(({ aim, opposition, group }) => (aim === "take" ? group.length > 0 : opposition > 0))
    .map(({ city }) => city.tile);
  return cities
    .filter(({ progress }) => progress === 0)
    .map((city) => ({ city, away: nearest(plan, city.tile, fronts) }))
    .sort((a, b) => b.city.industry - a.city.industry || a.away - b.away || a.city.tile - b.city.tile)
    .map(({ city }) => city);
}
