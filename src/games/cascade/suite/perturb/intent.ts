/**
 * What the other seats meant their units to do in a turn. Little of it may show: a March gives Initiative, which
 * anybody who watches can tell, and allies are shown each other's ways.
 *
 * It is read from each owner's own standing orders, and never from the watched seat's.
 */

import type { Seat } from "../../../../core/game.ts";
import { assign } from "../../command/assignments.ts";
import type { Plan } from "../../command/plan.ts";
import { makePlan } from "../../command/planning.ts";
import { isMarch } from "../../model/initiative.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { knownAs, type Piece, type World } from "../../rules/world.ts";
import { itinerary } from "../../view/fire-plan.ts";
import { makeNews } from "../../view/update.ts";
import { copyView, type KnownUnit, ownCities, ownUnits, type View } from "../../view/view.ts";
import type { Trail } from "./chronicle.ts";

export interface Intent {
  /** Whether a unit had the March bonus. */
  hurried(trail: Trail): boolean;
  /** The way that a unit was to go as the Cascade began, and as the turn ended. */
  ways(trail: Trail): unknown;
}

/** By seat, with nothing for the watched one, safe from later turns. */
export function viewsOf({ staffs }: World, watched: Seat): (View | undefined)[] {
  return staffs.map(({ view }, seat) => (seat === watched ? undefined : copyView(view)));
}

/** All that a seat keeps to itself and may act on. */
export function booksOf(view: View): unknown {
  const orders = ownUnits(view).map(({ order, duty, route }) => [order, duty, route]);
  return [view.works, view.manpower, view.plans, ownCities(view), orders];
}

/** The latest turn's intent, given the views from before it. A seat's orders are gone through only if they are asked about. */
export function intentOf(before: readonly (View | undefined)[], world: World): Intent {
  const planned = new Map<Seat, { view: View; plan: Plan }>();
  function atTheStart(unit: Piece): { view?: View; plan?: Plan; self?: KnownUnit } {
    const earlier = unit.owner === NEUTRAL ? undefined : before[unit.owner];
    if (!earlier) return {};
    const { ids, news } = world.staffs[unit.owner];
    let ordered = planned.get(unit.owner);
    if (!ordered) {
      const desk = { view: copyView(earlier), news: makeNews(null) };
      assign(desk, news.accepted ?? {});
      ordered = { view: desk.view, plan: makePlan(desk, false) };
      planned.set(unit.owner, ordered);
    }
    return { ...ordered, self: ordered.view.board.units[ids[unit.id]] };
  }
  return {
    hurried({ unit, pinned }) {
      const { self, plan } = pinned ? {} : atTheStart(unit);
      return !!self && (self.order ? isMarch(self.order) : plan?.mandates.get(self.id)?.posture?.is === "march");
    },
    ways({ unit }) {
      const staff = world.staffs[unit.owner];
      const { view, self } = atTheStart(unit);
      return [wayOf(view, self), wayOf(staff.view, knownAs(staff, unit))];
    },
  };
}

function wayOf(view: View | undefined, unit: KnownUnit | undefined): unknown {
  return view && unit && [itinerary(view, unit), unit.order?.do === "attackUnit" && unit.order.target];
}
