/** Keeping a unit on course. A route is planned once and kept until one of its next two tiles turns out to be shut. */
import { distance, type Tile } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";
import { isFull } from "../model/movement.ts";
import { findRoute } from "../model/route.ts";
import type { KnownUnit, View } from "../view/view.ts";

const LOOK_AHEAD = 2;

/** The tiles from where a unit stands to `goal`: the route that it has, or a new one; nothing if there is no way. */
export function courseTo(view: View, unit: KnownUnit, goal: Tile): readonly Tile[] | undefined {
  return stillGood(view, unit, goal) ? unit.route : findRoute(view.board, unit, unit.tile, goal);
}

function stillGood({ board }: View, { route, tile }: KnownUnit, goal: Tile): boolean {
  if (route.length === 0 || route[route.length - 1] !== goal || distance(board.grid, tile, route[0]) !== 1)
    return false;
  for (let ahead = 0; ahead < LOOK_AHEAD && ahead < route.length; ahead++) {
    const next = route[ahead];
    if (STEP_COST[board.ground[next]] === 0 || (next !== goal && isFull(board, next))) return false;
  }
  return true;
}
