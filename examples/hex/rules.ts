/**
 * The rules. In its turn a side orders its units one after another: each may move, and then strike.
 *
 * Fights have no dice, so playing orders on a view gives exactly what they will do in the world. One implementation
 * therefore serves `validate`, `resolve`, `choices` and the script.
 */
import type { Outcome, Seat } from "fairfoe";
import { type Board, distance, isLand, KINDS, moverOf, STEPS, type Tile, type Unit, WOOD } from "./board.ts";

export interface Order {
  readonly unit: number;
  /** Where it ends its move, which may be where it stands. */
  readonly to: Tile;
  /** The enemy that it then strikes. */
  readonly target?: number;
}

export type Orders = readonly Order[];

export const WINNING_SCORE = 8;
export const TURN_LIMIT = 80;
const COVER = 1;

/** Where a unit may end its move, its own tile first. It passes friends but not enemies, and stops in a wood. */
export function destinations({ ground, units }: Board, unit: Unit): Tile[] {
  const { move } = KINDS[unit.kind];
  const near = units.filter((other) => other !== unit && distance(other.at, unit.at) <= move);
  const reached = [unit.at];
  for (let step = 0, next = 0; step < move; step++) {
    for (const end = reached.length; next < end; next++) {
      if (step > 0 && ground[reached[next]] === WOOD) continue;
      for (const offset of STEPS) {
        const tile = reached[next] + offset;
        if (!isLand(ground, tile) || reached.includes(tile)) continue;
        if (!near.some((other) => other.at === tile && other.seat !== unit.seat)) reached.push(tile);
      }
    }
  }
  return reached.filter((tile) => !near.some((other) => other.at === tile));
}

export function targets({ units }: Board, unit: Unit, from: Tile): Unit[] {
  return units.filter((other) => other.seat !== unit.seat && distance(from, other.at) <= KINDS[unit.kind].range);
}

/** Whether a unit could strike a tile next turn, were nothing in its way. */
export const threatens = ({ kind, at }: Unit, tile: Tile): boolean =>
  distance(at, tile) <= KINDS[kind].move + KINDS[kind].range;

export function damage(ground: string, striker: Unit, tile: Tile): number {
  return KINDS[striker.kind].damage - (ground[tile] === WOOD ? COVER : 0);
}

/** Every order that a unit could be given now. The first is to stay and do nothing. */
export function ordersFor(board: Board, unit: Unit): Order[] {
  const orders: Order[] = [];
  for (const to of destinations(board, unit)) {
    orders.push({ unit: unit.id, to });
    for (const { id } of targets(board, unit, to)) orders.push({ unit: unit.id, to, target: id });
  }
  return orders;
}

export const strikesIn = (orders: Orders): number => orders.filter(({ target }) => target !== undefined).length;

/** Carries out an order that is known to be legal. */
export function obey(board: Board, order: Order): void {
  const unit = board.units.find(({ id }) => id === order.unit) as Unit;
  unit.at = order.to;
  for (const flag of board.flags) if (flag.at === unit.at) flag.holder = unit.seat;
  const target = order.target === undefined ? undefined : board.units.find(({ id }) => id === order.target);
  if (!target) return;
  target.health -= damage(board.ground, unit, target.at);
  if (target.health <= 0) board.units = board.units.filter((other) => other !== target);
}

/** How many more flags a seat holds than its enemy. */
export function flagLead({ flags }: Board, seat: Seat): number {
  return flags.reduce((lead, { holder }) => lead + (holder === null ? 0 : holder === seat ? 1 : -1), 0);
}

/** A side scores its lead in flags as its turn begins, so only flags that outlast the enemy's answer count. */
export function endTurn(board: Board): void {
  board.turn++;
  board.score[moverOf(board)] += Math.max(0, flagLead(board, moverOf(board)));
}

export function outcome({ units, score, turn }: Board): Outcome | undefined {
  for (let seat = 0; seat < 2; seat++) {
    const routed = units.every((unit) => unit.seat === seat);
    if (!routed && score[seat] < WINNING_SCORE) continue;
    return { points: seat === 0 ? [1000, 0] : [0, 1000], decided: true, reason: routed ? "rout" : "flags" };
  }
  return turn >= TURN_LIMIT ? { points: [500, 500], decided: false, reason: "turn limit" } : undefined;
}
