/**
 * The army that the cities build. Works and Manpower are both spent, and either may be the one that runs out, so a
 * kind is chosen by how much it is lacked for what it costs in whichever is scarcer.
 */
import { perMille } from "../../model/clash.ts";
import { buildRate, incomeOf } from "../../model/economy.ts";
import { UNITS } from "../../model/table.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { best } from "../staff/best.ts";
import { SIEGE_TRAIN } from "../staff/guns.ts";
import { armyWorth, FIGHTERS, type Fighter, idleCities, mixOf, wantsScout } from "../staff/production.ts";
import { commission } from "../staff/purse.ts";
import type { Council } from "./council.ts";

/** Turns of income that are counted in judging which is scarcer. */
const OUTLOOK = 6;

export function buildArmy(council: Council): void {
  const { view, purse, weights } = council;
  const cities = ownCities(view);
  const mix = mixOf(council);
  mix.battery += perMille(weights.siegeGuns, besieging(council));
  const men = purse.manpower + OUTLOOK * cities.reduce((sum, city) => sum + incomeOf(city).manpower, 0);
  const works = Math.max(0, purse.works) + OUTLOOK * purse.income;
  const plenty = Math.floor((1000 * men) / Math.max(1, works));
  for (const city of idleCities(council, cities)) {
    const kind = wantsScout(council, city, cities.length) ? "scout" : scarcest(council, city, mix, plenty);
    if (!kind) continue;
    // What needs Industry can be built in few places, so it joins the queue even when there are no Works to spare.
    const heavy = UNITS[kind].industry > 1;
    const spare = heavy || kind === "scout" || purse.manpower >= UNITS[kind].manpower + reserveOf(council, cities);
    if (spare && (heavy || purse.works > 0)) commission(council, city, kind);
  }
}

/** `plenty` is the Manpower to be had for each thousand Works. */
function scarcest(
  council: Council,
  city: KnownCity,
  mix: Record<Fighter, number>,
  plenty: number,
): Fighter | undefined {
  const { survey, weights, purse, skills } = council;
  const army = armyWorth(council);
  const threatened = survey.onArmour[city.tile] > 0;
  return best(FIGHTERS, (kind) => {
    const type = UNITS[kind];
    if (type.industry > city.industry || (type.range > 0 && (threatened || army < weights.gunsFrom))) return undefined;
    const have = purse.have[kind];
    const counted = kind === "battery" && skills.massedGuns ? have - (have % SIEGE_TRAIN) : have;
    const lack = Math.floor((2000 * mix[kind]) / ((2 * counted + 1) * survey.worth[kind]));
    const hunger = Math.floor((weights.thrift * type.manpower) / type.works);
    return hunger > plenty ? Math.floor((lack * plenty) / hunger) : lack;
  });
}

/** Manpower that is kept back for the next Armour, where a city will soon be free to begin it. */
function reserveOf({ view, purse }: Council, cities: readonly KnownCity[]): number {
  const soon = cities.some(
    (city) =>
      city.industry >= UNITS.armour.industry &&
      purse.builds.has(city.tile) &&
      city.progress > 0 &&
      city.price - city.progress <= buildRate(city, view.opening.schedule),
  );
  return soon ? UNITS.armour.manpower >> 1 : 0;
}

/** Per mille: how long its oldest siege has dragged on. */
function besieging({ plans, view }: Council): number {
  const turns = plans.map(({ proposal: { labour, opposition }, since }) =>
    labour && opposition ? view.turn - since : 0,
  );
  return Math.min(1000, 125 * Math.max(0, ...turns));
}
