/** How a Posture ends: a March arrives, or it turns out that it cannot be carried out. */
import { heldByEnemy } from "../model/board.ts";
import type { Posture } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";
import { findRoute } from "../model/route.ts";
import { canAttack, RULES } from "../model/table.ts";
import type { Setback } from "../view/events.ts";
import type { Mandate } from "../view/mandate.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { daunting } from "./caution.ts";
import { isSettled, scours } from "./course.ts";
import { amendDuty, amendPlan, type Desk, leaveGroup, setRoute } from "./desk.ts";
import { berth, isForeignCity } from "./places.ts";
import type { Plan } from "./plan.ts";
import { mayFight } from "./targets.ts";

/**
 * Ends a Posture and says why. A unit whose group gave the Posture leaves the group. A Posting whose charge is gone
 * gives up the Posture instead, or it would replace for ever the units that left.
 */
export function endPosture(desk: Desk, unit: KnownUnit, setback: Setback): void {
  const { posture, posting } = unit.duty;
  if (posture) amendDuty(desk, unit, { posture: undefined, detached: undefined });
  else if (posting !== undefined && setback === "target lost")
    amendPlan(desk, "postings", posting, { posture: undefined });
  else leaveGroup(desk, unit);
  setRoute(desk, unit);
  desk.news.events.push({ type: "failed", unit: unit.id, tile: unit.tile, setback });
}

/** Moves a unit that has finished its own March on to whatever was to follow. */
export function noteArrival(desk: Desk, unit: KnownUnit, mandate: Mandate): void {
  const { posture } = unit.duty;
  if (posture?.is !== "march" || unit.order || !hasArrived(desk.view, unit, posture.to, mandate)) return;
  amendDuty(desk, unit, { posture: posture.followOn });
  setRoute(desk, unit);
  desk.news.events.push({ type: "finished", unit: unit.id, tile: unit.tile });
}

/** Whether a unit is as near to a tile as there is room and it dares, with nothing there that its Sanctions tell it to take. */
export function hasArrived(view: View, unit: KnownUnit, to: Tile, mandate: Mandate): boolean {
  const { sanctions } = mandate;
  if (berth(view, unit, to) !== unit.tile && !isHeldOff(view, unit, to, mandate)) return false;
  if (!unit.type.line) return true;
  if (heldByEnemy(view.board, view.side, to)) return !canAttack(unit.type) || !mayFight(view, sanctions, to);
  return !isForeignCity(view, to) || sanctions.seize === "never";
}

/**
 * After a move for which no route was found. The Posture ends only if its own place is out of reach, and not just a
 * quarry or a tile to explore. A Posting ends with the last unit that cannot reach it, or it would be fed for ever.
 */
export function noteNoRoute(desk: Desk, plan: Plan, unit: KnownUnit, { posture, posting }: Mandate): void {
  const { view } = desk;
  const { board } = view;
  setRoute(desk, unit);
  const place = posture && placeOf(view, posture, plan.stations.get(unit.id));
  if (place === undefined) return;
  const landing = STEP_COST[board.ground[place]] > 0 || posture?.is === "march" ? place : berth(view, unit, place);
  if (findRoute(board, unit, unit.tile, landing)) return;
  endPosture(desk, unit, "no route");
  if (posting && !board.units.some((other) => other?.duty.posting === posting.id))
    view.plans = { ...view.plans, postings: view.plans.postings.filter(({ id }) => id !== posting.id) };
}

/** After a turn in which a unit could not take a step. Its own March ends if it has looked and found no other way. */
export function noteBlocked(desk: Desk, unit: KnownUnit, { sanctions }: Mandate): void {
  const { view } = desk;
  const [next] = unit.route;
  if (next === undefined) return;
  const marches = unit.duty.posture?.is === "march" && scours(view, unit);
  if (heldByEnemy(view.board, view.side, next)) {
    if (marches && !mayFight(view, sanctions, next)) endPosture(desk, unit, "contact");
  } else if (isForeignCity(view, next)) {
    if (marches && (!unit.type.line || sanctions.seize === "never")) endPosture(desk, unit, "contact");
  } else if (isSettled(view, next)) {
    if (marches) endPosture(desk, unit, "no room");
    else desk.news.events.push({ type: "waited", unit: unit.id, tile: unit.tile });
  }
}

/** Whether a unit is near its goal, and within two steps of a threat that stands before it. */
function isHeldOff(view: View, unit: KnownUnit, to: Tile, mandate: Mandate): boolean {
  const away = ({ tile }: KnownUnit): number => distance(view.board.grid, tile, to);
  if (away(unit) > RULES.command.threatRadius.most) return false;
  return daunting(view, unit, mandate, 2).some((enemy) => away(enemy) < away(unit));
}

function placeOf({ board }: View, posture: Posture, station: Tile | undefined): Tile | undefined {
  switch (posture.is) {
    case "march":
      return posture.to;
    case "reserve":
      return posture.at;
    case "escort":
      return board.units[posture.unit]?.tile;
    case "garrison":
      return posture.city;
    case "screen":
      return station;
    case "survey":
      return posture.around?.tile;
  }
}
