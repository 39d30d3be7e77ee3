/** Writing a turn's accepted orders into the seat's knowledge, before anybody acts. */
import type { Duty, FormationOrders } from "../model/duty.ts";
import { distance } from "../model/grid.ts";
import type { Disband, Orders, UnitOrders } from "../model/orders.ts";
import { RULES } from "../model/table.ts";
import { isDisband } from "../view/validate.ts";
import { type KnownUnit, ownUnits } from "../view/view.ts";
import { amendDuty, type Desk, leaveGroup, setOrder, setRoute } from "./desk.ts";
import { answerCall } from "./fires.ts";

export function assign(desk: Desk, orders: Orders): void {
  if (orders.formations || orders.postings || orders.opportunities) revisePlans(desk, orders);
  for (const given of orders.units ?? []) {
    const unit = desk.view.board.units[given.unit];
    if (unit?.owner === desk.view.seat) assignUnit(desk, unit, given);
  }
}

function revisePlans(desk: Desk, { formations = [], postings = [], opportunities }: Orders): void {
  const { view } = desk;
  view.plans = {
    formations: revised(view.plans.formations, formations, (orders) => ({ ...orders, waited: 0 })),
    postings: revised(view.plans.postings, postings, (orders, old) => {
      const near = old && distance(view.board.grid, old.aim, orders.at) <= RULES.command.posting.reaim;
      return { ...orders, aim: near ? old.aim : orders.at, deficit: old?.deficit ?? 0, recent: old?.recent ?? 0 };
    }),
    opportunities: opportunities ?? view.plans.opportunities,
  };
  const [formed, posted] = [view.plans.formations, view.plans.postings].map(
    (plans) => new Set(plans.map(({ id }) => id)),
  );
  for (const unit of ownUnits(view)) {
    const { formation, posting } = unit.duty;
    if ((formation === undefined || formed.has(formation)) && (posting === undefined || posted.has(posting))) continue;
    // A garrison outlasts the Posting that left it.
    amendDuty(desk, unit, { detached: undefined });
    leaveGroup(desk, unit);
    if (!unit.order) setRoute(desk, unit);
  }
}

function revised<Given extends Pick<FormationOrders, "id">, Plan extends Given>(
  plans: readonly Plan[],
  changes: readonly (Given | Disband)[],
  make: (orders: Given, old: Plan | undefined) => Plan,
): Plan[] {
  const byId = new Map(plans.map((plan) => [plan.id, plan]));
  for (const orders of changes) {
    if (isDisband(orders)) byId.delete(orders.id);
    else byId.set(orders.id, make(orders, byId.get(orders.id)));
  }
  return [...byId.values()].sort((a, b) => a.id - b.id);
}

function assignUnit(desk: Desk, unit: KnownUnit, given: UnitOrders): void {
  const { order, stance, posture, sanctions, formation, role, posting, call } = given;
  if (stance) unit.stance = stance;
  if (order !== undefined) setOrder(desk, unit, order);
  desk.news.units.add(unit.id);
  const amend = (changes: Duty): void => amendDuty(desk, unit, changes);
  if (order !== undefined && unit.duty.salvo) amend({ salvo: undefined });
  const { duty } = unit;
  const moves = (to: number | null | undefined, from: number | undefined): boolean =>
    to !== undefined && (to ?? undefined) !== from;
  if (moves(formation, duty.formation) || moves(posting, duty.posting)) {
    leaveGroup(desk, unit);
    amend({ formation: formation ?? undefined, posting: posting ?? undefined });
  }
  if (role !== undefined) amend({ role: role ?? undefined });
  if (posture !== undefined) amend({ posture: posture ?? undefined, detached: undefined });
  if (sanctions !== undefined) amend({ sanctions: sanctions ?? undefined });
  if (call) answerCall(desk, unit, call);
  if (!unit.order && (posture !== undefined || formation !== undefined || posting !== undefined)) setRoute(desk, unit);
}
