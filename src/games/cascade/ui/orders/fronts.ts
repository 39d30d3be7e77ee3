/** Suggested Postings, and the cities that feed them. The views here have the draft written into them. */
import { foreignCities, nearest } from "../../command/places.ts";
import type { PostingOrders, Requisition } from "../../model/duty.ts";
import { incomeOf } from "../../model/economy.ts";
import { distance, type Tile } from "../../model/grid.ts";
import type { CityOrders, Orders } from "../../model/orders.ts";
import { RULES, UNIT_KINDS, UNITS, type UnitKind } from "../../model/table.ts";
import { musters } from "../../view/requisitions.ts";
import { type KnownUnit, ownCities, type View } from "../../view/view.ts";
import { placeName } from "../words.ts";
import { enlist, revisePosting } from "./groups.ts";

/** Requisitions are suggested in brigades: enough of them to take the cities' output for so many turns. */
const BRIGADE: Requisition = { infantry: 4, antitank: 1, armour: 1, battery: 1 };
const TURNS_OF_OUTPUT = 6;
/** An army is shared among fronts of about this many units. */
const FRONT_UNITS = 40;
/** A city that is farther than this from every unit is not suggested as a front. */
const FRONT_TILES = 30;
/** How near a front must be to be turned on a lost city. */
const RETAKE_TILES = 20;

export interface Front {
  readonly at: Tile;
  readonly units: readonly KnownUnit[];
}

/**
 * Postings, numbered from `firstId`. They advance, unless they are opened to hold one of the seat's own cities. If no
 * city would ever be free to build for them, all are freed.
 */
export function openFronts(view: View, firstId: number, fronts: readonly Front[]): Orders {
  const brigades = brigadesEach(view, view.plans.postings.length + fronts.length);
  const others = view.plans.postings;
  const approved = others.length > 0 && others.every(({ sanctions }) => sanctions?.fires === "approved");
  const postings = fronts.map(
    (front, n): PostingOrders => ({
      id: firstId + n,
      name: `${placeName(view, front.at)} front`,
      at: front.at,
      weight: 2,
      ...(approved && { sanctions: { fires: "approved" } }),
      requisition: suggestRequisition(view, front, brigades),
      advance: view.board.cities.get(front.at)?.owner !== view.seat,
    }),
  );
  return {
    postings,
    units: fronts.flatMap(({ units }, n) => enlist(units, { is: "posting", id: firstId + n })),
    cities: feeders(view) > 0 ? [] : freeCities(view),
  };
}

/**
 * Shares out an army that is too large for one front; nothing for one that is not. Each front is the city to be taken
 * that is nearest to any unit still left, and it gets the units nearest to it.
 */
export function suggestFronts(view: View, units: readonly KnownUnit[]): Front[] {
  const { grid } = view.board;
  const { postings } = view.plans;
  const away = (unit: KnownUnit, tile: Tile): number => distance(grid, unit.tile, tile);
  const prizes = foreignCities(view)
    .map(({ tile }) => tile)
    .filter((tile) => postings.every(({ at }) => at !== tile) && units.some((unit) => away(unit, tile) <= FRONT_TILES));
  const room = RULES.command.most.postings - postings.length;
  const wanted = Math.min(Math.round(units.length / FRONT_UNITS), prizes.length, room);
  const fronts: Front[] = [];
  const left = [...units];
  while (wanted > 1 && fronts.length < wanted) {
    const gaps = prizes.map((tile) => Math.min(...left.map((unit) => away(unit, tile))));
    const [at] = prizes.splice(gaps.indexOf(Math.min(...gaps)), 1);
    left.sort((a, b) => away(a, at) - away(b, at));
    fronts.push({ at, units: left.splice(0, Math.ceil(left.length / (wanted - fronts.length))) });
  }
  return fronts;
}

/** Turns the nearest front on a lost city, if one is near that has not been moved since `before`; or else opens one. */
export function retake(view: View, before: View, freeId: number, city: Tile): Orders {
  const away = ({ at }: PostingOrders): number => distance(view.board.grid, at, city);
  const [near] = view.plans.postings
    .filter((posting) => away(posting) <= RETAKE_TILES)
    .filter(({ id, at }) => before.plans.postings.some((old) => old.id === id && old.at === at))
    .sort((a, b) => away(a) - away(b));
  return near ? revisePosting(near, { at: city }) : openFronts(view, freeId, [{ at: city, units: [] }]);
}

/** Asks for more brigades for every Posting, over what it has or has asked for. */
export function raiseRequisitions(view: View): Orders {
  const lines = musters(view);
  const brigades = brigadesEach(view, view.plans.postings.length);
  const postings = view.plans.postings.flatMap((posting) => {
    const requisition = { ...posting.requisition };
    for (const { kind, target, present, inTransit, inProduction } of Object.values(lines.get(posting.id) ?? {})) {
      const more = canBuild(view, kind) ? brigades * (BRIGADE[kind] ?? 0) : 0;
      const has = Math.max(target, present + inTransit + inProduction);
      if (more > 0) requisition[kind] = Math.min(RULES.command.most.requisition, has + more);
    }
    return revisePosting(posting, { requisition }).postings;
  });
  return { postings };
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

export function canBuild(view: View, kind: UnitKind): boolean {
  return ownCities(view).some(({ industry }) => industry >= UNITS[kind].industry);
}

function brigadesEach(view: View, fronts: number): number {
  const income = ownCities(view).reduce((sum, city) => sum + incomeOf(city).works, 0);
  const price = UNIT_KINDS.reduce((sum, kind) => sum + (BRIGADE[kind] ?? 0) * UNITS[kind].works, 0);
  return Math.max(1, Math.ceil((TURNS_OF_OUTPUT * income) / (price * fronts)));
}

/** Brigades on top of the units that it starts with, and what it needs to see, to hold and to stay supplied. */
function suggestRequisition(view: View, { at, units }: Front, brigades: number): Requisition {
  const { grid } = view.board;
  const bases = ownCities(view).map(({ tile }) => tile);
  const far =
    grid.width > 2 * RULES.supply.city || distance(grid, at, nearest(grid, at, bases) ?? at) > RULES.supply.city / 2;
  const services: Requisition = { scout: 1, cadre: 1, depot: Number(far), rockets: Number(brigades > 1) };
  const wanted = (kind: UnitKind): number => {
    const each = BRIGADE[kind];
    return each ? brigades * each + units.filter(({ type }) => type.kind === kind).length : (services[kind] ?? 0);
  };
  return Object.fromEntries(
    UNIT_KINDS.filter((kind) => canBuild(view, kind) && wanted(kind) > 0).map((kind) => [
      kind,
      Math.min(RULES.command.most.requisition, wanted(kind)),
    ]),
  );
}
