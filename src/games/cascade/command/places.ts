/** Finding somewhere to stand. Ties go to the lowest tile. */
import { heldByEnemy, sideOf } from "../model/board.ts";
import { distance, type Grid, type Tile, tilesWithin } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";
import { RULES } from "../model/table.ts";
import type { KnownCity, KnownUnit, View } from "../view/view.ts";

/** How far from its goal a unit looks for room. Farther off than that it simply heads for the goal. */
const BERTHS = 5;

/** The tile nearest to a goal with room for a unit, which is its own if it is that near already. */
export function berth({ board, side }: View, unit: KnownUnit, goal: Tile, room: number = RULES.stack): Tile {
  const { grid } = board;
  const away = distance(grid, unit.tile, goal);
  if (away > BERTHS && STEP_COST[board.ground[goal]] > 0) return goal;
  const isFree = (tile: Tile): boolean =>
    STEP_COST[board.ground[tile]] > 0 && board.count[tile] < room && !heldByEnemy(board, side, tile);
  for (let ring = 0; ring <= BERTHS; ring++) {
    if (ring >= away && board.count[unit.tile] <= room) return unit.tile;
    const found = nearest(grid, unit.tile, tilesWithin(grid, goal, ring).filter(isFree));
    if (found !== undefined) return found;
  }
  return goal;
}

export function nearest(grid: Grid, to: Tile, tiles: Iterable<Tile>): Tile | undefined {
  let best: Tile | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const tile of tiles) {
    const rank = distance(grid, to, tile) * grid.size + tile;
    if (rank >= least) continue;
    least = rank;
    best = tile;
  }
  return best;
}

/** Known cities that could be taken. */
export function foreignCities({ board, side }: View): KnownCity[] {
  return [...board.cities.values()].filter(({ owner, size }) => size !== "ruins" && sideOf(board, owner) !== side);
}
