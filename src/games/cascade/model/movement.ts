/** The cost of a step, and what follows from it: where a unit can get to this turn, and how far along a route. */
import { type Board, heldByEnemy, inEnemyZone, isHelpless, sideBit } from "./board.ts";
import { anyWithin, type Tile } from "./grid.ts";
import { STEP_COST } from "./ground.ts";
import { isMobile, type Unit } from "./pieces.ts";
import { canAttack, RULES, UNITS } from "./table.ts";

/** What `pointsAfter` gives for a step that cannot be taken now. */
export const BARRED = -1;
const CHEAPEST_STEP = Math.min(...STEP_COST.filter((cost) => cost > 0));

export function allowance(unit: Unit): number {
  return isMobile(unit) ? unit.type.move * RULES.movement.pointsPerMove + unit.banked : 0;
}

export function isFull(board: Board, tile: Tile): boolean {
  return board.count[tile] >= RULES.stack;
}

/** Whether a unit can simply enter an enemy's tile, destroying what is there. */
export function canOverrun(board: Board, unit: Unit, tile: Tile): boolean {
  return canAttack(unit.type) && isHelpless(board, tile);
}

/** A Cadre steps beside an enemy only onto a tile where a friend holds ground. */
export function lacksEscort(board: Board, { type, side }: Unit, tile: Tile): boolean {
  if (type !== UNITS.cadre || board.control[tile] === sideBit(side)) return false;
  return anyWithin(board.grid, board.holder, tile, 1, ~sideBit(side));
}

/** The movement points left after stepping onto a tile. A unit that has not moved can afford any one step. */
export function pointsAfter(board: Board, unit: Unit, points: number, tile: Tile): number {
  if (heldByEnemy(board, unit.side, tile) ? !canOverrun(board, unit, tile) : isFull(board, tile)) return BARRED;
  return lacksEscort(board, unit, tile) ? BARRED : pointsLeft(board, unit, points, tile);
}

/** As `pointsAfter`, by the ground alone. */
export function pointsLeft(board: Board, unit: Unit, points: number, tile: Tile): number {
  const cost = STEP_COST[board.ground[tile]];
  if (cost === 0 || points === 0) return BARRED;
  if (cost <= points) return points - cost;
  return points === allowance(unit) ? 0 : BARRED;
}

/** How many tiles of a route a unit covers this turn, and the points it then has. With any left, it can attack. */
export function stride(board: Board, unit: Unit, route: readonly Tile[]): { steps: number; points: number } {
  let points = allowance(unit);
  let steps = 0;
  for (const tile of route) {
    const left = pointsAfter(board, unit, points, tile);
    if (left === BARRED) break;
    points = left;
    steps++;
    if (inEnemyZone(board, unit.side, tile)) break;
  }
  return { steps, points };
}

/** Each tile on which a unit could end this turn, its own included, with the most points it could have left there. */
export function reach(board: Board, unit: Unit): Map<Tile, number> {
  const { tiles, points } = flood(board, unit);
  return new Map(tiles.map((tile) => [tile, points[tile]]));
}

/** A unit's reach in flat form. `points` is by tile, and BARRED beyond the reach. */
export interface Flood {
  tiles: Tile[];
  points: Int8Array;
}

const flooded: Flood = { tiles: [], points: new Int8Array(0) };

/** The result is good until the next call. It keeps off the tiles that are `shut`. */
export function flood(board: Board, unit: Unit, shut?: (tile: Tile) => boolean): Readonly<Flood> {
  if (flooded.points.length < board.grid.size) flooded.points = new Int8Array(board.grid.size).fill(BARRED);
  const { points } = flooded;
  for (const tile of flooded.tiles) points[tile] = BARRED;
  const tiles = [unit.tile];
  const open = [unit.tile];
  flooded.tiles = tiles;
  points[unit.tile] = allowance(unit);
  for (let next = 0; next < open.length; next++) {
    const from = open[next];
    if (next > 0 && inEnemyZone(board, unit.side, from)) continue;
    const around = board.grid.neighbours[from];
    for (let i = 0; i < around.length; i++) {
      const tile = around[i];
      if (next > 0 && points[from] - STEP_COST[board.ground[tile]] <= points[tile]) continue;
      const left = pointsAfter(board, unit, points[from], tile);
      if (left === BARRED || shut?.(tile)) continue;
      if (points[tile] === BARRED) tiles.push(tile);
      points[tile] = left;
      if (left >= CHEAPEST_STEP) open.push(tile);
    }
  }
  return flooded;
}
