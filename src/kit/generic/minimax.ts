/**
 * Alpha-beta search, one step deeper each time, for two seats that take turns with nothing hidden and no dice.
 * There it sees further than sampling does, and what it proves is certain.
 */
import type { Choice, Seat } from "../../core/game.ts";
import type { Future } from "./future.ts";
import type { Lookahead } from "./lookahead.ts";
import type { Offer } from "./random.ts";

/** The turns that did best at the greatest depth that the work allowed. */
export interface Finding {
  readonly best: readonly Choice<unknown>[];
  readonly worth: number;
  readonly depth: number;
  /** Whether every line was followed to the end of the game, or to a forced win or loss. */
  readonly proved: boolean;
}

/** One seat's turn, somewhere in the search. */
interface Ply {
  readonly future: Future;
  readonly depth: number;
  readonly seat: Seat;
  readonly offer: Offer;
}

/** A win or a loss lies beyond any evaluation by this much, less its distance: win soon, and lose late. */
const DECISIVE = 10_000;

/** Searches until only `reserve` work is left. With `ties` it finds every best turn, and not just one. */
export function minimax(look: Lookahead, turns: readonly Choice<unknown>[], reserve: number, ties: boolean): Finding {
  /** How much each seat's choices have refuted. Those are tried first. */
  const refutations = [new Map<string, number>(), new Map<string, number>()];
  let horizon = 0;
  let unfinished = false;

  function worthOf(future: Future, depth: number, alpha: number, beta: number): number {
    const seats = look.toAct(future);
    if (seats.length === 1 && depth < horizon) {
      const ply = { future, depth, seat: seats[0], offer: look.offer(future, seats[0]) };
      return bestFrom(ply, undefined, alpha, beta);
    }
    const worth = look.worth(future, look.seat);
    unfinished ||= seats.length > 0;
    return seats.length > 0 || worth % 1000 > 0 ? worth : worth + Math.sign(worth - 500) * (DECISIVE - depth);
  }

  function bestFrom(ply: Ply, soFar: unknown, alpha: number, beta: number): number {
    const { future, depth, seat } = ply;
    const choices = ply.offer(soFar);
    if (choices.length === 0) return worthOf(look.after(future, look.joint(seat, soFar)), depth + 1, alpha, beta);
    const ours = seat === look.seat;
    const ranked = choices.map((choice) => ({ choice, rank: refutations[seat].get(choice.label) ?? 0 }));
    let best = ours ? -Infinity : Infinity;
    for (const { choice, rank } of ranked.sort((a, b) => b.rank - a.rank)) {
      if (look.left <= reserve) break;
      if (ours) best = Math.max(best, bestFrom(ply, choice.orders, Math.max(alpha, best), beta));
      else best = Math.min(best, bestFrom(ply, choice.orders, alpha, Math.min(beta, best)));
      if (ours ? best < beta : best > alpha) continue;
      refutations[seat].set(choice.label, rank + (horizon - depth) * (horizon - depth));
      break;
    }
    return best;
  }

  let finding: Finding = { best: turns, worth: 500, depth: 0, proved: false };
  while (!finding.proved && look.left > reserve) {
    horizon++;
    unfinished = false;
    let best: Choice<unknown>[] = [];
    let worth = -Infinity;
    for (const turn of new Set([...finding.best, ...turns])) {
      const next = look.after(look.world(0), look.joint(look.seat, turn.orders));
      const found = worthOf(next, 1, ties ? worth - 1 : worth, Infinity);
      // A depth cut short still counts if it has judged the old best and found better.
      if (look.left <= reserve) return ties || best.length === 0 ? finding : { ...finding, best };
      if (found > worth) [best, worth] = [[turn], found];
      else if (ties && found === worth) best.push(turn);
    }
    const forced = worth > 1000 || worth < 0;
    finding = { best, worth: Math.max(0, Math.min(worth, 1000)), depth: horizon, proved: forced || !unfinished };
  }
  return finding;
}
