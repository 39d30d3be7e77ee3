/** A capital is most of a seat's income, and one unit of Armour that slips past the army can walk into an empty one. */
import { UNITS } from "../../model/table.ts";
import { homesOf } from "../staff/desk.ts";
import { commission, isIdle } from "../staff/purse.ts";
import type { Plan } from "./plan.ts";

/** Militia are raised there once a rival's Armour has had the time to come. */
export function guardCapital(plan: Plan): void {
  const { view, weights } = plan;
  if (view.turn < weights.guardFrom) return;
  for (const [{ group }, city] of homesOf(plan)) {
    const kept = group.some(({ role, unit }) => role === "keeper" && unit.type === UNITS.militia);
    if (city.capital === view.seat && !kept && isIdle(plan, city)) commission(plan, city, "militia", "against raiders");
  }
}
