/**
 * The order in which units act, frozen when the Cascade starts.
 *
 * Tied units that are in contact alternate between seats, unit by unit. Tied units out of contact follow them in
 * map order instead: alternating those too would let a seat count the enemy's unseen units from where the seen
 * ones fall between its own. With three sides or more, a seat cannot see every contact, so all ties go in map
 * order. Map order, and the seat that leads, turn about each turn.
 */
import { type Board, inEnemyZone, sideBit } from "./board.ts";
import { anyWithin } from "./grid.ts";
import type { Order } from "./orders.ts";
import { NEUTRAL, type Unit } from "./pieces.ts";
import { RULES } from "./table.ts";

/** Sort keys are packed into one number: Initiative, then place within the tie, then place on the map. */
const PLACES = 1 << 22;
const UNITS = 1 << 20;
const TOP_INITIATIVE = 127;

export function initiativeOf(board: Board, unit: Unit, turn: number, marching: boolean): number {
  const { march, formingUpTurns, formingUpPerTurn } = RULES.initiative;
  const bonus = marching && !inEnemyZone(board, unit.side, unit.tile) ? march : 0;
  return unit.type.initiative + bonus - formingUpPerTurn * Math.max(0, unit.fielded + formingUpTurns - turn);
}

/** Every seat's units on the board, first to act first. */
export function activationOrder<U extends Unit>(board: Board<U>, turn: number, marching: (unit: U) => boolean): U[] {
  const units = inMapOrder(board, turn % 2 === 0);
  const seats = board.sides.length;
  const twoSided = board.sides.every((side) => side < 2);
  const queued = new Map<number, number>();
  const keys = new Float64Array(units.length);
  for (let index = 0; index < units.length; index++) {
    const unit = units[index];
    const initiative = initiativeOf(board, unit, turn, marching(unit));
    const enemies = ~sideBit(unit.side) & ~sideBit(NEUTRAL);
    let place = PLACES - 1;
    if (twoSided && anyWithin(board.grid, board.holder, unit.tile, RULES.sight.mutual, enemies)) {
      const queue = initiative * seats + unit.owner;
      const ahead = queued.get(queue) ?? 0;
      queued.set(queue, ahead + 1);
      place = ahead * seats + ((unit.owner + turn) % seats);
    }
    keys[index] = ((TOP_INITIATIVE - initiative) * PLACES + place) * UNITS + index;
  }
  keys.sort();
  return units.map((_, rank) => units[keys[rank] % UNITS]);
}

/** It sorts the stacks and never scans the map, so a few units cost little on a map of any size. */
function inMapOrder<U extends Unit>({ first, units }: Board<U>, backwards: boolean): U[] {
  const held: number[] = [];
  for (const unit of units) if (unit && first[unit.tile] === unit.id) held.push(unit.tile);
  const tiles = new Int32Array(held).sort();
  const found: U[] = [];
  for (let step = 0; step < tiles.length; step++) {
    const id = first[tiles[backwards ? tiles.length - 1 - step : step]];
    for (let unit = units[id]; unit; unit = units[unit.next]) if (unit.owner !== NEUTRAL) found.push(unit);
  }
  return found;
}

/** Whether a Task earns the March bonus. A move that may turn into an attack does not, or every attack would be one. */
export function isMarch(order: Order | null): boolean {
  const instead = order?.alternative?.action.do ?? "move";
  return order?.do === "move" && (instead === "move" || instead === "stand");
}
