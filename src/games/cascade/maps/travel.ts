/** Cheapest ways over bare ground, for laying a map out and for checking it. */
import FlatQueue from "flatqueue";
import { distance, type Grid, type Tile } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";

export const UNREACHED = 0xffff;

/** The cost of getting from `start` to each tile. `prices` is by ground, with 0 where nothing can go. */
export function travelCosts(grid: Grid, ground: Uint8Array, start: Tile, prices = STEP_COST): Int32Array {
  const costs = new Int32Array(grid.size).fill(UNREACHED);
  costs[start] = 0;
  const waiting: (Tile[] | undefined)[] = [[start]];
  for (let cost = 0; cost < waiting.length; cost++) {
    for (const from of waiting[cost] ?? []) {
      const around = grid.neighbours[from];
      for (let i = 0; i < around.length; i++) {
        const tile = around[i];
        // A tile costs the same from every side, so the first way into it is the cheapest.
        if (costs[tile] !== UNREACHED || prices[ground[tile]] === 0) continue;
        const total = Math.min(UNREACHED - 1, cost + prices[ground[tile]]);
        costs[tile] = total;
        waiting[total] ??= [];
        waiting[total].push(tile);
      }
    }
  }
  return costs;
}

/** What a step costs, or 0 if it cannot be taken. */
export type StepPrice = (from: Tile, to: Tile, diagonal: boolean) => number;

/**
 * The tiles from `start` to `goal`, both included, by A*. Each step still to go is guessed at `usual`: a guess above
 * the cheapest step trades the very best way for speed. The prices must leave some way open.
 */
export function cheapWay(grid: Grid, start: Tile, goal: Tile, usual: number, price: StepPrice): Tile[] {
  const { x, y } = grid;
  const reached = new Map([[start, { cost: 0, from: start, settled: false }]]);
  const open = new FlatQueue<Tile>();
  for (let from: Tile | undefined = start; from !== undefined && from !== goal; from = open.pop()) {
    const here = reached.get(from);
    if (!here || here.settled) continue;
    here.settled = true;
    for (const tile of grid.neighbours[from]) {
      const step = price(from, tile, x[tile] !== x[from] && y[tile] !== y[from]);
      if (step === 0) continue;
      const cost = here.cost + step;
      const known = reached.get(tile);
      if (known && (known.settled || known.cost <= cost)) continue;
      reached.set(tile, { cost, from, settled: false });
      open.push(tile, (cost + usual * distance(grid, tile, goal)) * grid.size + tile);
    }
  }
  const way = [goal];
  for (let at = reached.get(goal); at && at.cost > 0; at = reached.get(at.from)) way.push(at.from);
  return way.reverse();
}
