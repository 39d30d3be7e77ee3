/**
 * Where a unit can get to this turn. The model's `reach` answers that for the board as it stands; this answers it for
 * the board as planned, where friends have made room, and for every unit on both sides each turn, so it allocates little.
 */
import type { Board } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { STEP_COST } from "../../model/ground.ts";
import { allowance } from "../../model/movement.ts";
import type { Unit } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";

/** What a tile does to a mover, as a layer's values. */
export const OPEN = 0;
export const HALTS = 1;
export const SHUT = 2;

/** By tile: one more than the points left there, or 0 if the latest flood did not get there. */
let left = new Uint8Array(0);
let reached: Tile[] = [];

/** The tiles that a unit can end on, its own first. `pointsLeft` is good for them until the next call. */
export function flood({ grid, ground }: Board, unit: Unit, going: Uint8Array, crowd?: Uint8Array): readonly Tile[] {
  if (left.length < grid.size) left = new Uint8Array(grid.size);
  for (const tile of reached) left[tile] = 0;
  reached = [unit.tile];
  const open = [unit.tile];
  left[unit.tile] = allowance(unit) + 1;
  for (let next = 0; next < open.length; next++) {
    const from = open[next];
    const around = grid.neighbours[from];
    for (let i = 0; i < around.length; i++) {
      const tile = around[i];
      const cost = STEP_COST[ground[tile]];
      const after = next === 0 ? Math.max(1, left[from] - cost) : left[from] - cost;
      if (after <= left[tile] || cost === 0 || going[tile] === SHUT) continue;
      if (crowd && crowd[tile] >= RULES.stack) continue;
      if (left[tile] === 0) reached.push(tile);
      left[tile] = after;
      if (after > 2 && going[tile] === OPEN) open.push(tile);
    }
  }
  return reached;
}

export function pointsLeft(tile: Tile): number {
  return left[tile] - 1;
}
