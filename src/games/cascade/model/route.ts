/**
 * The cheapest way between two tiles, by A*.
 *
 * Only terrain makes a place unreachable. An enemy, its zone or a full stack costs a turn's movement instead, so a
 * route goes round when that is quick, and otherwise walks up to the obstacle. Unexplored ground is taken as open.
 */
import FlatQueue from "flatqueue";
import { type Board, heldByEnemy, inEnemyZone, sideBit } from "./board.ts";
import { distance, type Tile } from "./grid.ts";
import { STEP_COST, UNEXPLORED } from "./ground.ts";
import { allowance, isFull } from "./movement.ts";
import type { Unit } from "./pieces.ts";
import { RULES } from "./table.ts";

/** Costs are scaled so that a diagonal's extra 1 straightens routes without outweighing a movement point. */
const SCALE = 8;
const CHEAPEST = RULES.movement.road * SCALE;
const OPEN = STEP_COST[UNEXPLORED] * SCALE;
/** From unexplored ground it hopes for roads only this near the goal, so a search runs straight across the unknown. */
const NEAR = 8;

const open = new FlatQueue<Tile>();
let costs = new Int32Array(0);
let cameFrom = new Int32Array(0);
/** A tile is reached when its mark is `search` and settled at `search + 1`, so nothing is cleared between searches. */
let marks = new Float64Array(0);
let search = 0;

/** How a search differs from the usual one. */
export interface Search {
  /** The turns that a tile is taken to cost, in place of those for what stands on it and beside it. */
  readonly toll?: (tile: Tile) => number;
  /** It gives up after looking at this many tiles. */
  readonly effort?: number;
  /** It settles for the most promising start, as soon as that is this far along. */
  readonly horizon?: number;
}

const USUAL: Search = {};

/** The tiles to step on, ending with `goal`; nothing if the known terrain allows no way there. */
export function findRoute(board: Board, unit: Unit, start: Tile, goal: Tile, how: Search = USUAL): Tile[] | undefined {
  const { grid, ground } = board;
  if (start === goal) return [];
  if (STEP_COST[ground[goal]] === 0) return undefined;
  if (distance(grid, start, goal) === 1) return [goal];

  beginSearch(grid.size, start);
  const { x, y } = grid;
  const { toll, horizon = 0 } = how;
  let { effort = grid.size } = how;
  const delay = (allowance(unit) + 1) * SCALE;
  // Every way to an enemy who holds ground ends in its zone. Counting that at once saves looking for one that does not.
  const lastStep = !toll && board.control[goal] & ~sideBit(unit.side) ? delay : 0;
  for (let from = open.pop(); from !== undefined; from = open.pop()) {
    if (from === goal || (horizon > 0 && distance(grid, start, from) >= horizon)) return trace(start, from);
    if (marks[from] > search) continue;
    if (effort-- === 0) break;
    marks[from] = search + 1;
    const sofar = costs[from] + (from === start ? 0 : delay * (toll ? toll(from) : obstacles(board, unit.side, from)));
    const rim = grid.edge[from] ? grid.neighbours[from] : undefined;
    for (let i = rim ? rim.length - 1 : 7; i >= 0; i--) {
      const tile = rim ? rim[i] : from + grid.steps[i];
      const step = STEP_COST[ground[tile]];
      if (step === 0 || marks[tile] > search) continue;
      const cost = sofar + step * SCALE + (x[tile] !== x[from] && y[tile] !== y[from] ? 1 : 0);
      if (marks[tile] >= search && costs[tile] <= cost) continue;
      marks[tile] = search;
      costs[tile] = cost;
      cameFrom[tile] = from;
      const across = Math.abs(x[tile] - x[goal]);
      const down = Math.abs(y[tile] - y[goal]);
      const far = Math.max(across, down);
      const blind = ground[tile] === UNEXPLORED && far > NEAR ? (OPEN - CHEAPEST) * (far - NEAR) : 0;
      const ahead = CHEAPEST * far + Math.min(across, down) + blind + (far > 0 ? lastStep : 0);
      open.push(tile, (cost + ahead) * grid.size + tile);
    }
  }
  return undefined;
}

function obstacles(board: Board, side: number, tile: Tile): number {
  if (heldByEnemy(board, side, tile)) return 2;
  return (isFull(board, tile) ? 1 : 0) + (inEnemyZone(board, side, tile) ? 1 : 0);
}

function beginSearch(size: number, start: Tile): void {
  if (costs.length < size) {
    costs = new Int32Array(size);
    cameFrom = new Int32Array(size);
    marks = new Float64Array(size);
  }
  search += 2;
  marks[start] = search;
  costs[start] = 0;
  open.clear();
  open.push(start, 0);
}

function trace(start: Tile, goal: Tile): Tile[] {
  const route: Tile[] = [];
  for (let tile = goal; tile !== start; tile = cameFrom[tile]) route.push(tile);
  return route.reverse();
}
