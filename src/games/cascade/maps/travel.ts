/** Cheapest ways over bare ground, for laying a map out and for checking it. */
import FlatQueue from "flatqueue";
import { distance, type Grid, type Tile } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";

export const UNREACHED = 0x7fffffff;
/** More than any one step costs. */
const BUCKETS = 16;
const NONE = -1;

/**
 * The cost of getting from `start`, or the nearest of several, to each tile. `prices` is by ground, with 0 where nothing can go.
 * Steps are small integers, so tiles wait in a ring of linked lists, one for each cost, instead of a heap.
 */
export function travelCosts(
  { width, size }: Grid,
  ground: Uint8Array,
  start: Tile | readonly Tile[],
  prices = STEP_COST,
): Int32Array {
  // A closed border round the map spares every step a check of the edges.
  const pitch = width + 2;
  const padded = (tile: Tile): number => tile + 2 * Math.floor(tile / width) + pitch + 1;
  const steps = [-pitch - 1, -pitch, -pitch + 1, -1, 1, pitch - 1, pitch, pitch + 1];
  const entry = new Uint8Array(padded(size - 1) + pitch + 2);
  for (let row = 0; row < size; row += width) {
    for (let tile = row, at = padded(row); tile < row + width; tile++) entry[at++] = prices[ground[tile]];
  }

  const costs = new Int32Array(entry.length).fill(UNREACHED);
  const behind = new Int32Array(entry.length).fill(NONE);
  const heads = new Int32Array(BUCKETS).fill(NONE);
  for (const tile of new Set([start].flat())) {
    const at = padded(tile);
    [behind[at], heads[0], entry[at]] = [heads[0], at, 0];
  }
  for (let cost = 0, dearest = 0; cost <= dearest; cost++) {
    for (let from = heads[cost % BUCKETS]; from !== NONE; from = behind[from]) {
      costs[from] = cost;
      for (let i = 0; i < steps.length; i++) {
        const at = from + steps[i];
        if (entry[at] === 0) continue;
        const total = cost + entry[at];
        // A tile costs the same from every side, so the first way into it is the cheapest.
        entry[at] = 0;
        behind[at] = heads[total % BUCKETS];
        heads[total % BUCKETS] = at;
        dearest = Math.max(dearest, total);
      }
    }
    heads[cost % BUCKETS] = NONE;
  }
  for (let row = 0; row < size; row += width) costs.copyWithin(row, padded(row), padded(row) + width);
  return costs.subarray(0, size);
}

/** What a step costs, or 0 if it cannot be taken. */
export type StepPrice = (from: Tile, to: Tile, diagonal: boolean) => number;

/**
 * Gives a search for the tiles from `start` to `goal`, both included, by A*. Each step still to go is guessed at
 * `usual`: a guess above the cheapest step trades the very best way for speed. The prices must leave some way open.
 */
export function wayfinder(grid: Grid, usual: number, price: StepPrice): (start: Tile, goal: Tile) => Tile[] {
  const { x, y, size, neighbours } = grid;
  const costs = new Int32Array(size);
  const cameFrom = new Int32Array(size);
  const open = new FlatQueue<Tile>();
  return (start, goal) => {
    costs.fill(UNREACHED);
    costs[start] = 0;
    open.clear();
    for (let from: Tile | undefined = start; from !== undefined && from !== goal; from = open.pop()) {
      const sofar = costs[from];
      if (sofar === NONE) continue;
      costs[from] = NONE;
      for (const tile of neighbours[from]) {
        if (costs[tile] <= sofar) continue;
        const step = price(from, tile, x[tile] !== x[from] && y[tile] !== y[from]);
        if (step === 0 || costs[tile] <= sofar + step) continue;
        costs[tile] = sofar + step;
        cameFrom[tile] = from;
        open.push(tile, (sofar + step + usual * distance(grid, tile, goal)) * size + tile);
      }
    }
    const way = [goal];
    for (let tile = goal; tile !== start; tile = cameFrom[tile]) way.push(cameFrom[tile]);
    return way.reverse();
  };
}
