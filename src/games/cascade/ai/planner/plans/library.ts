/** Every plan that passes its cheap test this turn. */
import type { Council } from "../council.ts";
import { defencePlans, groupsOf, huntPlans, reservePlans } from "./forces.ts";
import { cityPlans, feintPlans, incursionPlans, warrantPlans } from "./places.ts";
import type { Proposal } from "./plan.ts";
import { cutPlans, raidPlans } from "./supply.ts";

export function proposals(council: Council): Proposal[] {
  const all = [
    ...cityPlans(council),
    ...incursionPlans(council),
    ...warrantPlans(council),
    ...defencePlans(council),
    ...huntPlans(council, groupsOf(council, false)),
    ...raidPlans(council),
    ...cutPlans(council, groupsOf(council, true)),
    ...reservePlans(council),
    ...feintPlans(council),
  ];
  for (const { tile, barred } of all) if (barred && council.view.board.cities.has(tile)) council.refusals.add(tile);
  return all;
}
