/** Keeping a unit on course. A route is planned once and kept until one of its next two tiles turns out to be shut. */
import { distance, type Tile } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";
import { isFull } from "../model/movement.ts";
import { findRoute } from "../model/route.ts";
import type { KnownUnit, View } from "../view/view.ts";

const LOOK_AHEAD = 2;
/** A detour round friends rejoins the route this many tiles on, so a crowd never costs a search of the whole way. */
const DETOUR = 5;

/** The tiles from where a unit stands to `goal`: the route that it has, or a new one; nothing if there is no way. */
export function courseTo({ board }: View, unit: KnownUnit, goal: Tile): readonly Tile[] | undefined {
  const { route, tile } = unit;
  if (route.length === 0 || route[route.length - 1] !== goal || distance(board.grid, tile, route[0]) !== 1) {
    return findRoute(board, unit, tile, goal);
  }
  let crowded = false;
  for (let ahead = 0; ahead < LOOK_AHEAD && ahead < route.length; ahead++) {
    if (STEP_COST[board.ground[route[ahead]]] === 0) return findRoute(board, unit, tile, goal);
    crowded ||= route[ahead] !== goal && isFull(board, route[ahead]);
  }
  if (!crowded) return route;
  const rejoin = Math.min(DETOUR, route.length - 1);
  const detour = findRoute(board, unit, tile, route[rejoin]);
  return detour ? [...detour, ...route.slice(rejoin + 1)] : findRoute(board, unit, tile, goal);
}
