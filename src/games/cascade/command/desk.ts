/** All that standing orders may touch: one seat's knowledge, and the news of what changes in it. */
import { type Duty, NO_DUTY, type Plans } from "../model/duty.ts";
import type { Tile } from "../model/grid.ts";
import type { Order } from "../model/orders.ts";
import type { News } from "../view/update.ts";
import { type KnownUnit, NO_ROUTE, type View } from "../view/view.ts";

export interface Desk {
  readonly view: View;
  readonly news: News;
}

const NO_GROUP: Duty = {
  formation: undefined,
  role: undefined,
  posting: undefined,
  present: undefined,
  detached: undefined,
};

export function setOrder(
  { news }: Desk,
  unit: KnownUnit,
  order: Order | null,
  route: readonly Tile[] = NO_ROUTE,
): void {
  unit.order = order;
  unit.route = route;
  news.units.add(unit.id);
}

/** An equal route is no news, whichever list holds it: a loaded game shares none of its lists. */
export function setRoute(desk: Desk, unit: KnownUnit, route: readonly Tile[] = NO_ROUTE): void {
  const old = unit.route;
  if (route !== old && (route.length !== old.length || route.some((tile, step) => tile !== old[step])))
    setOrder(desk, unit, unit.order, route);
}

/** Changes some of a unit's Duty. A field that is given as undefined is cleared. */
export function amendDuty({ news }: Desk, unit: KnownUnit, changes: Duty): void {
  if (!differs(unit.duty, changes)) return;
  const kept = Object.entries({ ...unit.duty, ...changes }).filter(([, value]) => value !== undefined);
  unit.duty = kept.length === 0 ? NO_DUTY : Object.fromEntries(kept);
  news.units.add(unit.id);
}

/** Takes a unit out of its Formation or Posting, and out of any garrison that the Posting left it in. */
export function leaveGroup(desk: Desk, unit: KnownUnit): void {
  const { posture, detached } = unit.duty;
  amendDuty(desk, unit, { ...NO_GROUP, posture: detached ? undefined : posture });
}

/** Changes one Formation or Posting. */
export function amendPlan<List extends "formations" | "postings">(
  { view }: Desk,
  list: List,
  id: number,
  changes: Partial<Plans[List][number]>,
): void {
  view.plans = {
    ...view.plans,
    [list]: view.plans[list].map((plan) => (plan.id === id ? { ...plan, ...changes } : plan)),
  };
}

function differs(duty: Duty, changes: Duty): boolean {
  let field: keyof Duty;
  for (field in changes) if (duty[field] !== changes[field]) return true;
  return false;
}
