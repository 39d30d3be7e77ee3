/** The army that the cities build: whichever kind it is shortest of, as far as Works and Manpower will really stretch. */

import { buildRate } from "../../model/economy.ts";
import { UNITS } from "../../model/table.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { best } from "../staff/best.ts";
import { SIEGE_TRAIN } from "../staff/guns.ts";
import { armyWorth, FIGHTERS, type Fighter, idleCities, mixOf, wantsScout } from "../staff/production.ts";
import { commission } from "../staff/purse.ts";
import type { Plan } from "./plan.ts";

export function buildArmy(plan: Plan): void {
  const cities = ownCities(plan.view);
  const mix = mixOf(plan);
  for (const city of idleCities(plan, cities)) {
    const kind = wantsScout(plan, city, cities.length) ? "scout" : scarcest(plan, city, mix);
    // What needs Industry can be built in few places, so it joins the queue even when there are no Works to spare.
    if (kind && (plan.purse.works > 0 || UNITS[kind].industry > 1)) commission(plan, city, kind);
  }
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
