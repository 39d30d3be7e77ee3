/**
 * Keeping a unit on course. A route is planned once and kept until one of its next two tiles turns out to be shut.
 *
 * A Task takes the cheapest way, which is the arrow that its seat was shown. A Posture also heeds what it would rather
 * keep off, and on a long march falls in behind a neighbour bound the same way, so a column costs one search.
 */
import { sideBit, stackAt, tilesHeld } from "../model/board.ts";
import { distance, type Tile } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";
import { isFull } from "../model/movement.ts";
import { findRoute, type Toll } from "../model/route.ts";
import type { KnownUnit, View } from "../view/view.ts";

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
/** The turns that a Posture would spend to go round a full stack that is going nowhere. */
const PARKED = 20;

/** The tiles from where a unit stands to `goal`: the route that it has, or a new one; nothing if there is no way. */
export function courseTo(view: View, unit: KnownUnit, goal: Tile, heed?: Heed): readonly Tile[] | undefined {
  const { board } = view;
  const { route, tile } = unit;
  const serves = route[route.length - 1] === goal || (heed && leadsNear(view, route, goal));
  if (!serves || distance(board.grid, tile, route[0]) !== 1) return plot(view, unit, goal, heed);
  let hindered = false;
  for (let ahead = 0; ahead < LOOK_AHEAD && ahead < route.length; ahead++) {
    const next = route[ahead];
    if (STEP_COST[board.ground[next]] === 0) return plot(view, unit, goal, heed);
    hindered ||= next !== goal && (isFull(board, next) || (!!heed && heed(next) !== FREE));
  }
  return hindered ? (join(view, unit, route, heed) ?? plot(view, unit, goal, heed)) : route;
}

/** Whether a tile is full of friends, none of whom means to leave it. */
export function isParked({ board, side }: View, tile: Tile): boolean {
  if (!isFull(board, tile) || board.holder[tile] !== sideBit(side)) return false;
  return stackAt(board, tile).every(
    ({ order, route }) => route.length === 0 && order?.do !== "move" && order?.do !== "attackTile",
  );
}

function plot(view: View, unit: KnownUnit, goal: Tile, heed: Heed | undefined): readonly Tile[] | undefined {
  const trail = heed && distance(view.board.grid, unit.tile, goal) > FAR ? trailTo(view, unit, goal) : undefined;
  return (trail && join(view, unit, trail, heed)) ?? findRoute(view.board, unit, unit.tile, goal, tollOf(view, heed));
}

/** The way onto a route at its first clear tile that is far enough along, and the rest of that route. */
function join(view: View, unit: KnownUnit, route: readonly Tile[], heed: Heed | undefined): Tile[] | undefined {
  const { board } = view;
  const isBad = (tile: Tile): boolean =>
    STEP_COST[board.ground[tile]] === 0 || (!!heed && (heed(tile) !== FREE || isFull(board, tile)));
  let at = Math.min(DETOUR, route.length - 1);
  while (at < route.length - 1 && (isBad(route[at]) || route[at] === unit.tile)) at++;
  const way = findRoute(board, unit, unit.tile, route[at], tollOf(view, heed));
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

function tollOf(view: View, heed: Heed | undefined): Toll | undefined {
  return heed && ((tile) => (isParked(view, tile) ? PARKED : heed(tile)));
}
