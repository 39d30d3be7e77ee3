/**
 * How a planner spends that cannot price things by the horizon, or does not know what a Great Work asks of it. These
 * are a beginner's errors: each looks like prudence, and would be right in a game that never ended.
 */
import { isIntegrated, manpowerOf } from "../../model/economy.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { greatWorkRate } from "../../model/victory.ts";
import { buildFault } from "../../view/city-faults.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { best } from "../staff/best.ts";
import { greatWorkTurn } from "../staff/clock.ts";
import { nearest } from "../staff/places.ts";
import { armyWorth } from "../staff/production.ts";
import { commission, isIdle } from "../staff/purse.ts";
import type { Council } from "./council.ts";

/** One project in this many turns, once it has this much of an army. */
const EVERY = 12;
const ARMY = 800;

/** A Works Expansion or an Industry level in turn, in its richest quiet city. */
export function investByHabit(council: Council): void {
  const { view, purse, survey, prudence } = council;
  const begun = [...purse.builds.values()].some((build) => build === "industry" || build === "expansion");
  if (begun || prudence < 1000 || view.turn % EVERY > 2 || armyWorth(council) < ARMY) return;
  const build = Math.floor(view.turn / EVERY) % 2 === 1 ? "expansion" : "industry";
  const city = best(ownCities(view), (city) => {
    const fit = isIdle(council, city) && isIntegrated(city) && survey.hostile[city.tile] === 0;
    return fit && !buildFault(view, city, build) ? manpowerOf(city) : undefined;
  });
  if (city) commission(council, city, build, "it will pay in the end");
}

/** Whenever men are short, where there are most of them. */
export function levyByHabit({ view, purse, thoughts }: Council): void {
  if (purse.manpower >= UNITS.armour.manpower) return;
  const calm = ownCities(view).filter((city) => city.unrest === 0 && city.levies < 2 && manpowerOf(city) > 0);
  const city = best(calm, manpowerOf);
  if (!city) return;
  purse.decrees.set(city.tile, { levy: true });
  purse.manpower += RULES.economy.levy.manpower;
  thoughts.push({ goal: `Levy ${city.name}`, verdict: "chosen", reason: "men are short", at: city.tile });
}

/** As soon as it could be paid for and finished, at the Landmark that is farthest from the enemy, and again if that falls. */
export function greatWorkByHabit(council: Council): void {
  const { view, purse, survey, deadline } = council;
  if (purse.income < 2 * greatWorkRate(view.opening.schedule) || greatWorkTurn(view, view.side) > deadline) return;
  const clearance = (city: KnownCity): number | undefined =>
    isIdle(council, city) && !buildFault(view, city, "greatWork")
      ? nearest(council, city.tile, survey.dangers)
      : undefined;
  const city = best(ownCities(view), clearance);
  if (city) commission(council, city, "greatWork", "there are the Works for it");
}
