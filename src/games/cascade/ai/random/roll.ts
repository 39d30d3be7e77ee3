/** The random agent's chances. */
import { type Tile, tilesWithin } from "../../model/grid.ts";
import { STEP_COST } from "../../model/ground.ts";
import type { View } from "../../view/view.ts";

/** A number below the one given. Each subject has its own run of them for the turn. */
export type Roll = (below: number) => number;

export const NEAR = 5;

export function pick<T>(roll: Roll, list: readonly T[]): T {
  return list[roll(list.length)];
}

/** A tile that is not known to be impassable, near one that a unit or city stands on. */
export function anyTileNear({ board }: View, centre: Tile, roll: Roll): Tile {
  return pick(
    roll,
    tilesWithin(board.grid, centre, NEAR).filter((tile) => STEP_COST[board.ground[tile]] > 0),
  );
}

export function anyCity({ board }: View, roll: Roll): Tile {
  return pick(roll, [...board.cities.keys()]);
}
