/** Works spent on the future, each priced by the turns that are left: the Great Work, Industry and Works Expansions. */

import { perMille } from "../../model/clash.ts";
import { buildRate, incomeOf, isIntegrated } from "../../model/economy.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { greatWorkRate } from "../../model/victory.ts";
import { buildFault } from "../../view/city-faults.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { best } from "./best.ts";
import { greatWorkTurn, turnsLeft } from "./clock.ts";
import { nearest } from "./objectives.ts";
import type { Plan } from "./plan.ts";
import { armyWorth } from "./production.ts";
import { commission, isIdle } from "./purse.ts";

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

/** One project at a time, in a quiet city, and only one that returns more than it costs before the game is likely to end. */
export function invest(plan: Plan): void {
  const { view, survey, purse, weights } = plan;
  const begun = [...purse.builds.values()].some((build) => build === "industry" || build === "expansion");
  if (begun || plan.prudence < 1000 || armyWorth(plan) < weights.investFrom) return;
  const cities = ownCities(view);
  const offers = cities
    .filter((city) => isIdle(plan, city) && isIntegrated(city) && survey.hostile[city.tile] === 0)
    .flatMap((city) => (["industry", "expansion"] as const).map((build) => ({ city, build })))
    .filter(({ city, build }) => !buildFault(view, city, build));
  const chosen = best(offers, ({ city, build }) => {
    const { works } = RULES.economy[build];
    const turns = turnsLeft(plan) - Math.ceil(works / buildRate({ ...city, build }, view.opening.schedule));
    const better = build === "industry" ? { industry: city.industry + 1 } : { expansions: city.expansions + 1 };
    const gain = incomeOf({ ...city, ...better }).works - incomeOf(city).works;
    const returns = turns * (gain + (build === "industry" ? unlocks(plan, city, cities) : 0));
    return returns > perMille(works, weights.investReturn) ? returns - works : undefined;
  });
  if (chosen) commission(plan, chosen.city, chosen.build, `about ${turnsLeft(plan)} turns are left`);
}

/** What a level is worth, in Works a turn, for the units that it lets the seat build or build more of. */
function unlocks({ view, weights, purse }: Plan, city: KnownCity, cities: readonly KnownCity[]): number {
  const level = city.industry + 1;
  if (level > UNITS.rockets.industry) return 0;
  const able = cities.filter(({ industry }) => industry >= level);
  if (level > UNITS.armour.industry) return able.length > 0 ? 0 : perMille(purse.income, weights.heavyUnlock);
  const unmet = purse.income - able.reduce((sum, other) => sum + buildRate(other, view.opening.schedule), 0);
  return perMille(Math.max(0, unmet), weights.armourUnlock);
}
