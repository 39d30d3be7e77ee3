/** Works spent on more than the army: guards for the rear, Industry and Expansions, and the Great Work. */
import { perMille } from "../../model/clash.ts";
import { incomeOf, isIntegrated } from "../../model/economy.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { greatWorkRate } from "../../model/victory.ts";
import { buildFault } from "../../view/city-faults.ts";
import { ownCities } from "../../view/view.ts";
import { best } from "../staff/best.ts";
import { greatWorkTurn } from "../staff/clock.ts";
import { nearest } from "../staff/places.ts";
import { invest as investByHorizon } from "../staff/projects.ts";
import { commission, isIdle } from "../staff/purse.ts";
import type { Council } from "./council.ts";
import { unguarded } from "./obligations.ts";

/** Turns between reviews of a Great Work, and how often one may be sited. */
const REVIEW = 10;
const MOST_SITINGS = 2;
/** With this much of the rivals' force, per mille, it trusts its forecast of the other Tracks. */
const WINNING = 1400;

export function raiseGuards(council: Council): void {
  for (const { tile } of unguarded(council)) {
    const city = council.view.board.cities.get(tile);
    if (city && isIdle(council, city)) commission(council, city, "militia", "against raiders");
  }
}

/** Works that lie idle for want of men buy Industry, which brings men too, whatever else they would return. */
export function invest(council: Council): void {
  const { view, purse, survey, weights } = council;

  investByHorizon(council);
  if (purse.works < weights.idleWorks || purse.manpower >= UNITS.armour.manpower) return;
  if ([...purse.builds.values()].includes("industry") || council.deadline - view.turn < REVIEW) return;
  const city = best(ownCities(view), (city) => {
    const fit = isIdle(council, city) && isIntegrated(city) && survey.hostile[city.tile] === 0;
    if (!fit || buildFault(view, city, "industry")) return undefined;
    return incomeOf(city).works + (city.industry + 1 === UNITS.armour.industry ? weights.idleWorks >> 3 : 0);
  });
  if (city) commission(council, city, "industry", "Works lie idle");
}

/** It is a promise to hold one public tile for a long time, so it rests on conditions and never on a score. */
export function raiseGreatWork(council: Council): void {
  const { view, weights, survey, memory, thoughts } = council;
  const { site, sunk } = view.scores[view.side];
  const { schedule } = view.opening;
  if (!schedule.greatWork) return;
  const finish = greatWorkTurn(view, view.side);
  const current = site === null ? undefined : view.board.cities.get(site);
  const building = current?.build === "greatWork";
  const nearlyDone = 3 * sunk >= 2 * RULES.greatWork.works;
  const reviewed = !building || view.turn % REVIEW === 0;
  const snag = reviewed && !nearlyDone ? snagOf(council, finish, site !== null) : undefined;
  if (snag) {
    if (building) thoughts.push({ goal: "Build the Great Work", verdict: "blocked", reason: snag, at: current.tile });
    return;
  }
  if (site === null && memory.sitings >= MOST_SITINGS) return;
  const city = best(ownCities(view), (city) => {
    if (!isIdle(council, city) || buildFault(view, city, "greatWork")) return undefined;
    const clear = nearest(council, city.tile, survey.dangers);
    const safe = clear >= weights.greatWorkClearance && survey.lines[city.tile] >= RULES.supply.city >> 2;
    return site !== null || safe ? clear : undefined;
  });
  if (!city) return;
  commission(council, city, "greatWork", `it can be finished on turn ${finish}`);
}

function snagOf(
  { view, weights, purse, belief, soldiers, aim, deadline }: Council,
  finish: number,
  begun: boolean,
): string | undefined {
  const mobile = soldiers.reduce((sum, { unit, force }) => sum + (unit.type.line && unit.type.move > 1 ? force : 0), 0);
  if (finish > (begun || mobile < perMille(belief.total, WINNING) ? deadline : aim.by))
    return "another Track would end the game first";
  if (
    !begun &&
    purse.income + (view.works >> 3) < perMille(greatWorkRate(view.opening.schedule), weights.greatWorkIncome)
  )
    return "the Works cannot be spared";
  const margin = begun ? weights.greatWorkMargin >> 1 : weights.greatWorkMargin;
  return mobile < perMille(belief.total, margin) ? "the army is not far enough ahead to hold it" : undefined;
}
