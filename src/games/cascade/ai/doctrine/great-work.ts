/** When `doctrine` begins a Great Work. */
import { perMille } from "../../model/clash.ts";
import { greatWorkRate } from "../../model/victory.ts";
import { buildFault } from "../../view/city-faults.ts";
import { ownCities } from "../../view/view.ts";
import { best } from "../staff/best.ts";
import { greatWorkTurn } from "../staff/clock.ts";
import { nearest } from "../staff/places.ts";
import { armyWorth } from "../staff/production.ts";
import { commission, isIdle } from "../staff/purse.ts";
import type { Plan } from "./plan.ts";

/** It begins one at its safest Landmark when that would finish first, and the army can spare the Works. */
export function raiseGreatWork(plan: Plan): void {
  const { view, weights, survey, purse } = plan;
  const { site } = view.scores[view.side];
  const finish = greatWorkTurn(view, view.side);
  if (finish > plan.deadline) return;
  if (site === null) {
    const enemy = survey.foes.reduce((sum, { force }) => sum + force, 0);
    if (purse.income < perMille(greatWorkRate(view.opening.schedule), weights.greatWorkIncome)) return;
    if (armyWorth(plan) < Math.max(weights.greatWorkArmy, perMille(enemy, weights.greatWorkMargin))) return;
  }
  const city = best(ownCities(view), (city) => {
    if (!isIdle(plan, city) || buildFault(view, city, "greatWork")) return undefined;
    const clear = nearest(plan, city.tile, survey.dangers);
    return site !== null || clear >= weights.greatWorkClearance ? clear : undefined;
  });
  if (city) commission(plan, city, "greatWork", `it can be finished on turn ${finish}`);
}
