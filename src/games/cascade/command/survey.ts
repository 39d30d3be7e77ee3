/** Where a unit on Survey goes next: the nearest unexplored tile that it dare approach, or the city longest unseen. */
import type { Station } from "../model/duty.ts";
import { distance, type Tile, tilesWithin } from "../model/grid.ts";
import { STEP_COST, UNEXPLORED } from "../model/ground.ts";
import type { Mandate } from "../view/mandate.ts";
import { inSight, type KnownUnit, type View } from "../view/view.ts";
import { clearance, dreaded, isHostile } from "./caution.ts";
import { berth, bestTile } from "./places.ts";
import type { Plan } from "./plan.ts";

type Survey = Station & { is: "survey" };

/** It leaves alone whatever lies this near to where another surveyor is going this turn... */
const ELBOW_ROOM = 6;
/** ...unless it finds nothing else among this many more tiles. */
const PATIENCE = 250;

let visited = new Uint8Array(0);

export function surveyGoal(
  view: View,
  plan: Plan,
  unit: KnownUnit,
  mandate: Mandate,
  { around }: Survey,
): Tile | undefined {
  const { grid, ground, cities } = view.board;
  const threats = dreaded(view, plan, unit, mandate);
  const isSafe = (tile: Tile): boolean => clearance(view, threats, tile) > 0;
  const isWanted = (tile: Tile): boolean =>
    !inSight(view, tile) && (!around || distance(grid, around.tile, tile) <= around.radius) && isSafe(tile);
  const kept = unit.route.at(-1);
  const centre = around?.tile ?? unit.tile;
  const limit = around ? Math.max(around.radius, distance(grid, unit.tile, centre)) + ELBOW_ROOM : grid.size;
  const mayCross = (tile: Tile): boolean => distance(grid, centre, tile) <= limit && isSafe(tile);
  const isUnknown = (tile: Tile): boolean => ground[tile] === UNEXPLORED;
  let goal = kept !== undefined && (isUnknown(kept) || cities.has(kept)) && isWanted(kept) ? kept : undefined;
  if (
    goal === undefined &&
    (around ? tilesWithin(grid, centre, around.radius).some(isUnknown) : ground.includes(UNEXPLORED))
  )
    goal = nearestUnexplored(view, plan, unit, isWanted, mayCross);
  goal ??= bestTile(
    plan.prizes.map(({ tile }) => tile).filter((tile) => isWanted(tile) && !plan.surveyed.includes(tile)),
    (tile) => -(cities.get(tile)?.seen ?? 0),
  );
  if (goal !== undefined) plan.surveyed.push(goal);
  const strayed = around && distance(grid, unit.tile, around.tile) > around.radius;
  return goal ?? (strayed ? berth(view, unit, around.tile) : undefined);
}

/** Breadth first over ground that it can cross in safety, so the tile found can be reached. */
function nearestUnexplored(
  view: View,
  { surveyed }: Plan,
  unit: KnownUnit,
  isWanted: (tile: Tile) => boolean,
  mayCross: (tile: Tile) => boolean,
): Tile | undefined {
  const { grid, ground } = view.board;
  if (visited.length < grid.size) visited = new Uint8Array(grid.size);
  visited.fill(0);
  visited[unit.tile] = 1;
  const open = [unit.tile];
  let shared: Tile | undefined;
  let crowding: Tile | undefined;
  for (let next = 0, last = grid.size; next < open.length && next < last; next++) {
    const from = open[next];
    if (ground[from] === UNEXPLORED && isWanted(from)) {
      if (crowding === undefined || distance(grid, crowding, from) > ELBOW_ROOM)
        crowding = surveyed.find((other) => distance(grid, other, from) <= ELBOW_ROOM);
      if (crowding === undefined) return from;
      last = Math.min(last, next + PATIENCE);
      shared ??= from;
    }
    const beside = grid.neighbours[from];
    for (let i = 0; i < beside.length; i++) {
      const tile = beside[i];
      if (visited[tile]) continue;
      visited[tile] = 1;
      if (STEP_COST[ground[tile]] > 0 && mayCross(tile) && !isHostile(view, tile)) open.push(tile);
    }
  }
  return shared;
}
