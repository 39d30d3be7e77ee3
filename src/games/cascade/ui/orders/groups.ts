/** Making and changing Formations and Postings. The views here have the draft written into them. */
import type { Formation, FormationOrders, Posting, PostingOrders } from "../../model/duty.ts";
import type { Orders, UnitOrders } from "../../model/orders.ts";
import { type KnownUnit, ownUnits, type View } from "../../view/view.ts";

export interface Group {
  readonly is: "formation" | "posting";
  readonly id: number;
}

export function planOf({ plans }: View, { is, id }: Group): Formation | Posting | undefined {
  return plans[`${is}s`].find((plan) => plan.id === id);
}

export function groupsOf({ plans }: View): (Group & { readonly name: string })[] {
  return (["posting", "formation"] as const).flatMap((is) => plans[`${is}s`].map(({ id, name }) => ({ is, id, name })));
}

export function groupOf({ duty: { formation, posting } }: KnownUnit): Group | undefined {
  if (formation !== undefined) return { is: "formation", id: formation };
  return posting === undefined ? undefined : { is: "posting", id: posting };
}

export function membersOf(view: View, { is, id }: Group): KnownUnit[] {
  return ownUnits(view).filter(({ duty }) => duty[is] === id);
}

/** An id that is free both before and after the draft, so that a new group never inherits a disbanded one's units. */
export function freshGroup(views: readonly View[], is: Group["is"]): Group {
  return { is, id: 1 + Math.max(0, ...views.flatMap(({ plans }) => plans[`${is}s`].map(({ id }) => id))) };
}

/** A unit's own Posture would come before the group's, so it gives that up. */
export function enlist(units: readonly KnownUnit[], { is, id }: Group): UnitOrders[] {
  return units.filter(({ duty }) => duty[is] !== id).map((unit) => ({ unit: unit.id, [is]: id, posture: null }));
}

export function formUp(units: readonly KnownUnit[], group: Group): Orders {
  return { formations: [{ id: group.id, name: `Formation ${group.id}` }], units: enlist(units, group) };
}

export function reviseFormation(
  { waited, ...orders }: Formation,
  changes: Partial<FormationOrders>,
): Required<Pick<Orders, "formations">> {
  return { formations: [{ ...orders, ...changes }] };
}

export function revisePosting(
  { aim, deficit, recent, ...orders }: Posting,
  changes: Partial<PostingOrders>,
): Required<Pick<Orders, "postings">> {
  return { postings: [{ ...orders, ...changes }] };
}
