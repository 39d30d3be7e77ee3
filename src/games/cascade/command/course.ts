/**
 * Keeping a unit on course. A route is planned once and kept until one of its next two tiles turns out to be shut.
 *
 * A Task takes the cheapest way, which is the arrow that its seat was shown. A Posture also heeds what it would rather
 * keep off, and on a long march falls in behind a neighbour bound the same way, so a column costs one search.
 * Its ways round are sought with a bounded effort, so a crowd costs no more for each unit than an empty road does.
 */
import { sideBit, stackAt, tilesHeld } from "../model/board.ts";
import { distance, type Tile } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";
import { isFull } from "../model/movement.ts";
import { findRoute, type Search } from "../model/route.ts";
import { mandateOf } from "../view/mandate.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { isForeignCity } from "./places.ts";

/** How a unit under a Posture or a Reflex regards a tile. It goes round one that it avoids if that is quick. */
export type Heed = (tile: Tile) => typeof FREE | typeof AVOIDED | typeof SHUNNED;
export const FREE = 0;
export const AVOIDED = 1;
/** It never steps there. */
export const SHUNNED = 2;

const LOOK_AHEAD = 2;
/** A detour rejoins the route this many tiles on, so a crowd never costs a search of the whole way. */
const DETOUR = 5;
/** A route longer than `FAR` serves a Posture for any goal within `SLACK` of its end. */
const FAR = 12;
const SLACK = 3;
/** The turns that a Posture would spend to go round a tile that it will never get past by waiting. */
const BLOCKED = 20;
/** The tiles that a Posture looks at for a way round: in passing, at a zone or a queue, and when enemies stop it. */
const GLANCE = 20;
const LOOK = 100;
const SCOUR = 300;
const SCOUR_EVERY = 3;

/** The tiles from where a unit stands to `goal`: the route that it has, or a new one; nothing if there is no way. */
export function courseTo(view: View, unit: KnownUnit, goal: Tile, heed?: Heed): readonly Tile[] | undefined {
  const { board } = view;
  const kept = isSound(view, unit, goal, heed);
  if (!kept && !heed) return findRoute(board, unit, unit.tile, goal);
  const route = kept ? unit.route : plot(view, unit, goal);
  if (!route) return undefined;
  let hindered = false;
  for (let ahead = 0; ahead < LOOK_AHEAD && ahead < route.length; ahead++) {
    const next = route[ahead];
    hindered ||= next !== goal && (isFull(board, next) || (!!heed && heed(next) !== FREE));
  }
  if (!hindered) return route;
  if (heed) return wayRound(view, unit, route, heed) ?? route;
  return (
    join(view, unit, route, (tile) => STEP_COST[board.ground[tile]] === 0) ?? findRoute(board, unit, unit.tile, goal)
  );
}

/** Whether a tile is full of friends, none of whom means to leave it. */
export function isParked({ board, side }: View, tile: Tile): boolean {
  if (!isFull(board, tile) || board.holder[tile] !== sideBit(side)) return false;
  for (let unit = board.units[board.first[tile]]; unit; unit = board.units[unit.next]) {
    if (unit.route.length > 0 || unit.order?.do === "move" || unit.order?.do === "attackTile") return false;
  }
  return true;
}

/** Whether a tile is full of friends who will stay until they are told otherwise. */
export function isSettled(view: View, tile: Tile): boolean {
  if (!isParked(view, tile)) return false;
  return stackAt(view.board, tile).every((unit) => (mandateOf(view, unit)?.posture?.is ?? "garrison") === "garrison");
}

/** Whether a unit that is stopped looks far and wide this turn. They take turns, so that a long front stays cheap. */
export function scours({ turn }: View, { id }: KnownUnit): boolean {
  return (turn + id) % SCOUR_EVERY === 0;
}

function isSound(view: View, { route, tile }: KnownUnit, goal: Tile, heed: Heed | undefined): boolean {
  const { grid, ground } = view.board;
  if (route.length === 0 || distance(grid, tile, route[0]) !== 1) return false;
  if (route[route.length - 1] !== goal && !(heed && leadsNear(view, route, goal))) return false;
  for (let ahead = 0; ahead < LOOK_AHEAD && ahead < route.length; ahead++)
    if (STEP_COST[ground[route[ahead]]] === 0) return false;
  return true;
}

/** A Posture's route goes by the ground, cities and settled stacks: other units will have moved before it comes to them. */
function plot(view: View, unit: KnownUnit, goal: Tile): readonly Tile[] | undefined {
  const { board } = view;
  const toll = (tile: Tile): number => (isSettled(view, tile) ? BLOCKED : isForeignCity(view, tile) ? SHUNNED : FREE);
  const isShut = (tile: Tile): boolean => STEP_COST[board.ground[tile]] === 0;
  const trail = distance(board.grid, unit.tile, goal) > FAR ? trailTo(view, unit, goal) : undefined;
  return (
    (trail && join(view, unit, trail, isShut, { toll, effort: SCOUR })) ??
    findRoute(board, unit, unit.tile, goal, { toll })
  );
}

function wayRound(view: View, unit: KnownUnit, route: readonly Tile[], heed: Heed): Tile[] | undefined {
  const { board } = view;
  const isBad = (tile: Tile): boolean =>
    STEP_COST[board.ground[tile]] === 0 || isFull(board, tile) || heed(tile) !== FREE;
  const [next] = route;
  const settled = isSettled(view, next);
  const regard = heed(next);
  const wide = settled || regard === AVOIDED || (scours(view, unit) && isBad(next));
  if (!wide && route.length <= DETOUR && route.slice(1).every(isBad)) return undefined;
  const toll = (tile: Tile): number => {
    const turns = heed(tile);
    if (turns === SHUNNED || (settled && isSettled(view, tile))) return BLOCKED;
    return turns + (isFull(board, tile) ? 1 : 0);
  };
  const effort = settled ? undefined : !wide ? GLANCE : regard === SHUNNED ? SCOUR : LOOK;
  return join(view, unit, route, isBad, { toll, effort }, regard === SHUNNED || settled ? DETOUR : LOOK_AHEAD);
}

/** The way onto a route at its first good tile that is far enough along, and the rest of that route. */
function join(
  { board }: View,
  unit: KnownUnit,
  route: readonly Tile[],
  isBad: (tile: Tile) => boolean,
  how?: Search,
  least = DETOUR,
): Tile[] | undefined {
  let at = Math.min(least, route.length - 1);
  while (at < route.length - 1 && (isBad(route[at]) || route[at] === unit.tile)) at++;
  const way = findRoute(board, unit, unit.tile, route[at], how);
  if (!way) return undefined;
  // A way round can run along the later part of the route, and must not then double back.
  for (let step = 0; step < way.length - 1; step++) {
    const later = route.indexOf(way[step], at);
    if (later >= 0) return way.slice(0, step).concat(route.slice(later));
  }
  return way.concat(route.slice(at + 1));
}

/** The shortest route to the goal that a neighbour has, if nothing is known to cut it. */
function trailTo(view: View, unit: KnownUnit, goal: Tile): readonly Tile[] | undefined {
  const { board } = view;
  let best: readonly Tile[] | undefined;
  for (const tile of tilesHeld(board, unit.tile, SLACK, sideBit(view.side))) {
    for (let other = board.units[board.first[tile]]; other; other = board.units[other.next]) {
      const { route, owner } = other;
      if (owner !== unit.owner || (best && best.length <= route.length) || !leadsNear(view, route, goal)) continue;
      if (route.every((step) => STEP_COST[board.ground[step]] > 0)) best = route;
    }
  }
  return best;
}

function leadsNear({ board }: View, route: readonly Tile[], goal: Tile): boolean {
  return route.length > FAR && distance(board.grid, route[route.length - 1], goal) <= SLACK;
}
