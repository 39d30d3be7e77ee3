/** Making and changing Formations and Postings. The views here have the draft written into them. */
import { nearest } from "../../command/places.ts";
import type { Formation, FormationOrders, Posting, PostingOrders, Requisition } from "../../model/duty.ts";
import { incomeOf } from "../../model/economy.ts";
import { distance, type Tile } from "../../model/grid.ts";
import type { CityOrders, Orders, UnitOrders } from "../../model/orders.ts";
import { RULES, UNIT_KINDS, UNITS, type UnitKind } from "../../model/table.ts";
import { musters } from "../../view/requisitions.ts";
import { type KnownUnit, ownCities, ownUnits, type View } from "../../view/view.ts";
import { placeName } from "../words.ts";

export interface Group {
  readonly is: "formation" | "posting";
  readonly id: number;
}

/** A front gets one of these for each so many Works that the seat makes in a turn, up to a limit. */
const BRIGADE: Requisition = { infantry: 4, antitank: 1, armour: 1, battery: 1 };
const WORKS_A_BRIGADE = 60;
const MOST_BRIGADES = 4;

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

/** An advancing Posting with these units and a suggested Requisition. If no city would ever be free, all are freed. */
export function openFront(view: View, group: Group, at: Tile, units: readonly KnownUnit[]): Orders {
  const requisition = { ...suggestRequisition(view, at) };
  for (const kind of UNIT_KINDS) {
    const attached = units.filter(({ type }) => type.kind === kind).length;
    if (attached > (requisition[kind] ?? 0)) requisition[kind] = Math.min(attached, RULES.command.most.requisition);
  }
  const name = `${placeName(view, at)} front`;
  return {
    postings: [{ id: group.id, name, at, weight: 2, requisition, advance: true }],
    units: enlist(units, group),
    cities: feeders(view) > 0 ? [] : freeCities(view),
  };
}

/** How many cities build for Postings, now or once their present build is done. */
export function feeders(view: View): number {
  return ownCities(view).filter(({ feeds, repeat }) => feeds && !repeat).length;
}

/** Every city that feeds Postings finishes its build, and does not repeat it. */
export function freeCities(view: View): CityOrders[] {
  return ownCities(view)
    .filter(({ feeds, repeat }) => feeds && repeat)
    .map(({ tile, build }) => ({ city: tile, build, repeat: false }));
}

/** Asks for one more brigade for every Posting, over what it has or has asked for. */
export function raiseRequisitions(view: View): Orders {
  const lines = musters(view);
  const postings = view.plans.postings.flatMap((posting) => {
    const requisition = { ...posting.requisition };
    for (const { kind, target, present, inTransit, inProduction } of Object.values(lines.get(posting.id) ?? {})) {
      const more = canBuild(view, kind) ? BRIGADE[kind] : undefined;
      const has = Math.max(target, present + inTransit + inProduction);
      if (more) requisition[kind] = Math.min(RULES.command.most.requisition, has + more);
    }
    return revisePosting(posting, { requisition }).postings;
  });
  return { postings };
}

function suggestRequisition(view: View, at: Tile): Requisition {
  const { grid } = view.board;
  const cities = ownCities(view);
  const works = cities.reduce((sum, city) => sum + incomeOf(city).works, 0);
  const brigades = Math.min(MOST_BRIGADES, Math.ceil(works / WORKS_A_BRIGADE));
  const bases = cities.map(({ tile }) => tile);
  const far = distance(grid, at, nearest(grid, at, bases) ?? at) > RULES.supply.city / 2;
  const services: Requisition = { scout: 1, cadre: 1, depot: Number(far), rockets: Number(brigades > 1) };
  return Object.fromEntries(
    UNIT_KINDS.filter((kind) => canBuild(view, kind))
      .map((kind) => [kind, brigades * (BRIGADE[kind] ?? 0) + (services[kind] ?? 0)])
      .filter(([, wanted]) => wanted),
  );
}

export function canBuild(view: View, kind: UnitKind): boolean {
  return ownCities(view).some(({ industry }) => industry >= UNITS[kind].industry);
}
