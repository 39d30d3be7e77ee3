/** The two desperate measures: an Emergency Levy, and razing a city that cannot be held. */
import { perMille } from "../../model/clash.ts";
import { garrisonShort, incomeOf, manpowerOf } from "../../model/economy.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { soleLeader } from "../../model/victory.ts";
import { razeFault } from "../../view/city-faults.ts";
import { ownCities } from "../../view/view.ts";
import { best } from "./best.ts";
import { turnsLeft } from "./clock.ts";
import type { Desk } from "./desk.ts";

/** When Works lie idle for want of men. The leader on Tenure has time on its side, and does not spend its future. */
export function levy(desk: Desk): void {
  const { view, purse, weights } = desk;
  const starved = purse.manpower < UNITS.infantry.manpower && purse.works >= weights.levyWorks;
  if (!starved || soleLeader(view.scores, "tenure") === view.side) return;
  const { manpower, unrest } = RULES.economy.levy;
  const city = best(ownCities(view), (city) => {
    if (manpowerOf(city) === 0 || purse.decrees.has(city.tile)) return undefined;
    if (city.unrest + unrest > weights.levyUnrest || garrisonShort(view.board, city) > 0) return undefined;
    const forgone =
      turnsLeft(desk) * (incomeOf(city).manpower - incomeOf({ ...city, levies: city.levies + 1 }).manpower);
    return forgone > perMille(manpower, weights.levyPrice) ? undefined : -forgone - city.unrest;
  });
  if (!city) return;
  purse.decrees.set(city.tile, { levy: true });
  purse.manpower += manpower;
  desk.thoughts.push({ goal: `Levy ${city.name}`, verdict: "chosen", reason: "Works lie idle", at: city.tile });
}

/** A conquest that an overwhelming force is about to take back. A city that is loyal to it is worth retaking instead. */
export function raze(desk: Desk): void {
  const { view, purse, weights, survey } = desk;
  const doomed = best(ownCities(view), (city) => {
    const { tile } = city;
    if (razeFault(view, city)) return undefined;
    if (city.founder === view.seat && city.integration >= weights.razeLoyalty) return undefined;
    const odds = survey.hostile[tile] - perMille(survey.friendly[tile], weights.razeOdds);
    return odds > weights.razeForce ? odds : undefined;
  });
  if (!doomed) return;
  purse.decrees.set(doomed.tile, { raze: true });
  desk.thoughts.push({ goal: `Raze ${doomed.name}`, verdict: "chosen", reason: "it cannot be held", at: doomed.tile });
}
