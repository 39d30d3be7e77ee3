/** The cost of a step, and what follows from it: where a unit can get to this turn, and how far along a route. */
import { type Board, heldByEnemy, inEnemyZone, isHelpless, sideBit } from "./board.ts";
import { anyWithin, type Tile } from "./grid.ts";
import { STEP_COST } from "./ground.ts";
import { isMobile, type Unit } from "./pieces.ts";
import { canAttack, RULES, UNITS } from "./table.ts";

/** What `pointsAfter` gives for a step that cannot be taken now. */
export const BARRED = -1;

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
  const cost = STEP_COST[board.ground[tile]];
  if (cost === 0 || points === 0 || lacksEscort(board, unit, tile)) return BARRED;
  if (heldByEnemy(board, unit.side, tile) ? !canOverrun(board, unit, tile) : isFull(board, tile)) return BARRED;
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
  const best = new Map([[unit.tile, allowance(unit)]]);
  const open = [unit.tile];
  for (const from of open) {
    const points = best.get(from) ?? 0;
    if (points === 0 || (from !== unit.tile && inEnemyZone(board, unit.side, from))) continue;
    for (const tile of board.grid.neighbours[from]) {
      const left = pointsAfter(board, unit, points, tile);
      if (left <= (best.get(tile) ?? BARRED)) continue;
      best.set(tile, left);
      open.push(tile);
    }
  }
  return best;
}
