/** Works spent on the future, each priced by the turns that are left: Industry and Works Expansions. */

import { perMille } from "../../model/clash.ts";
import { buildRate, incomeOf, isIntegrated } from "../../model/economy.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { buildFault } from "../../view/city-faults.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { best } from "./best.ts";
import { turnsLeft } from "./clock.ts";
import type { Desk } from "./desk.ts";
import { armyWorth } from "./production.ts";
import { commission, isIdle } from "./purse.ts";

/** One project at a time, in a quiet city, and only one that returns more than it costs before the game is likely to end. */
export function invest(desk: Desk): void {
  const { view, survey, purse, weights } = desk;
  const begun = [...purse.builds.values()].some((build) => build === "industry" || build === "expansion");
  if (begun || desk.prudence < 1000 || armyWorth(desk) < weights.investFrom) return;
  const cities = ownCities(view);
  const offers = cities
    .filter((city) => isIdle(desk, city) && isIntegrated(city) && survey.hostile[city.tile] === 0)
    .flatMap((city) => (["industry", "expansion"] as const).map((build) => ({ city, build })))
    .filter(({ city, build }) => !buildFault(view, city, build));
  const chosen = best(offers, ({ city, build }) => {
    const { works } = RULES.economy[build];
    const turns = turnsLeft(desk) - Math.ceil(works / buildRate({ ...city, build }, view.opening.schedule));
    const better = build === "industry" ? { industry: city.industry + 1 } : { expansions: city.expansions + 1 };
    const gain = incomeOf({ ...city, ...better }).works - incomeOf(city).works;
    const returns = turns * (gain + (build === "industry" ? unlocks(desk, city, cities) : 0));
    return returns > perMille(works, weights.investReturn) ? returns - works : undefined;
  });
  if (chosen) commission(desk, chosen.city, chosen.build, `about ${turnsLeft(desk)} turns are left`);
}

/** What a level is worth, in Works a turn, for the units that it lets the seat build or build more of. */
function unlocks({ view, weights, purse }: Desk, city: KnownCity, cities: readonly KnownCity[]): number {
  const level = city.industry + 1;
  if (level > UNITS.rockets.industry) return 0;
  const able = cities.filter(({ industry }) => industry >= level);
  if (level > UNITS.armour.industry) return able.length > 0 ? 0 : perMille(purse.income, weights.heavyUnlock);
  const unmet = purse.income - able.reduce((sum, other) => sum + buildRate(other, view.opening.schedule), 0);
  return perMille(Math.max(0, unmet), weights.armourUnlock);
}
