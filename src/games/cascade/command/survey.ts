/** Where a unit on Survey goes next: the nearest unexplored tile that it dare approach, or the city longest unseen. */
import type { Station } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { STEP_COST, UNEXPLORED } from "../model/ground.ts";
import type { Mandate } from "../view/mandate.ts";
import { inSight, type KnownUnit, type View } from "../view/view.ts";
import { clearance, dreaded, isHostile } from "./caution.ts";
import type { Plan } from "./plan.ts";

/** It leaves alone whatever lies this near to where another surveyor is going this turn. */
const ELBOW_ROOM = 6;

type Survey = Station & { is: "survey" };

let visited = new Uint8Array(0);

export function surveyGoal(
  view: View,
  plan: Plan,
  unit: KnownUnit,
  mandate: Mandate,
  { around }: Survey,
): Tile | undefined {
  const { grid, ground } = view.board;
  const threats = dreaded(view, plan, unit, mandate);
  const taken = plan.surveyed;
  const isWanted = (tile: Tile): boolean =>
    (!around || distance(grid, around.tile, tile) <= around.radius) && clearance(view, threats, tile) > 0;
  const kept = unit.route.at(-1);
  const goal =
    kept !== undefined && ground[kept] === UNEXPLORED && isWanted(kept)
      ? kept
      : (nearestUnexplored(
          view,
          unit,
          threats,
          (tile) => isWanted(tile) && taken.every((other) => distance(grid, other, tile) > ELBOW_ROOM),
          around,
        ) ??
        plan.prizes
          .filter(({ tile }) => !inSight(view, tile) && isWanted(tile) && !taken.includes(tile))
          .sort((a, b) => a.seen - b.seen || a.tile - b.tile)[0]?.tile);
  if (goal !== undefined) plan.surveyed.push(goal);
  return goal;
}

/** Breadth first over ground that it can cross in safety, so the tile found can be reached. */
function nearestUnexplored(
  view: View,
  unit: KnownUnit,
  threats: readonly KnownUnit[],
  isWanted: (tile: Tile) => boolean,
  around: Survey["around"],
): Tile | undefined {
  const { board } = view;
  if (!board.ground.includes(UNEXPLORED)) return undefined;
  if (visited.length < board.grid.size) visited = new Uint8Array(board.grid.size);
  visited.fill(0);
  visited[unit.tile] = 1;
  const open = [unit.tile];
  const centre = around?.tile ?? unit.tile;
  const limit = around
    ? Math.max(around.radius, distance(board.grid, unit.tile, centre)) + ELBOW_ROOM
    : board.grid.size;
  for (const from of open) {
    if (board.ground[from] === UNEXPLORED && isWanted(from)) return from;
    for (const tile of board.grid.neighbours[from]) {
      if (visited[tile]) continue;
      visited[tile] = 1;
      if (distance(board.grid, centre, tile) > limit) continue;
      if (STEP_COST[board.ground[tile]] > 0 && !isHostile(view, tile) && clearance(view, threats, tile) > 0)
        open.push(tile);
    }
  }
  return undefined;
}
