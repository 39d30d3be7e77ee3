/** Finding somewhere to stand. Ties go to the lowest tile. */
import { foreignCity, heldByEnemy } from "../model/board.ts";
import { distance, type Grid, type Tile } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";
import { RULES } from "../model/table.ts";
import type { KnownCity, KnownUnit, View } from "../view/view.ts";

/** How far from its goal a unit looks for room. Farther off than that it simply heads for the goal. */
const BERTHS = 5;
/** Automated units leave a place free in each stack, so that others can pass through them. */
const ROOM = RULES.stack - 1;

let marks = new Float64Array(0);
let search = 0;

/**
 * The tile fewest steps from a goal with room for a unit, which is its own if it is that near already, or if there is
 * none. It is never an enemy's tile or city. For a goal that nothing can enter, the steps start from its shore.
 */
export function berth(view: View, unit: KnownUnit, goal: Tile, room: number = ROOM): Tile {
  const { board, side } = view;
  const { grid, ground, count } = board;
  let ashore = STEP_COST[ground[goal]] > 0;
  if (ashore && distance(grid, unit.tile, goal) > BERTHS) return goal;
  if (marks.length < grid.size) marks = new Float64Array(grid.size);
  marks[goal] = ++search;
  const open = [goal];
  const isFree = (tile: Tile): boolean =>
    count[tile] < room && STEP_COST[ground[tile]] > 0 && !heldByEnemy(board, side, tile) && !isForeignCity(view, tile);
  for (let ring = 0, start = 0; start < open.length && (ring <= BERTHS || !ashore); ring++) {
    if (marks[unit.tile] === search && count[unit.tile] <= room) break;
    const tiles = open.slice(start);
    const found = nearest(grid, unit.tile, tiles.filter(isFree));
    if (found !== undefined) return found;
    ashore ||= tiles.some((tile) => STEP_COST[ground[tile]] > 0);
    start = open.length;
    for (const from of tiles) {
      for (const tile of grid.neighbours[from]) {
        if (marks[tile] === search || (ashore && STEP_COST[ground[tile]] === 0)) continue;
        marks[tile] = search;
        open.push(tile);
      }
    }
  }
  return unit.tile;
}

export function nearest(grid: Grid, to: Tile, tiles: Iterable<Tile>): Tile | undefined {
  return bestTile(tiles, (tile) => -distance(grid, to, tile));
}

export function bestTile(tiles: Iterable<Tile>, score: (tile: Tile) => number): Tile | undefined {
  let best: Tile | undefined;
  let most = 0;
  for (const tile of tiles) {
    const value = score(tile);
    if (best !== undefined && (value < most || (value === most && tile > best))) continue;
    most = value;
    best = tile;
  }
  return best;
}

/** Known cities that could be taken. */
export function foreignCities(view: View): KnownCity[] {
  return [...view.board.cities.values()].filter(({ tile }) => isForeignCity(view, tile));
}

export function isForeignCity({ board, side }: View, tile: Tile): boolean {
  return foreignCity(board, side, tile) !== undefined;
}
