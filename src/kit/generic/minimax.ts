/**
 * Alpha-beta search, one step deeper each time, for two seats that take turns with nothing hidden and no dice.
 * There it sees further than sampling does, and what it proves is certain.
 */
import type { Choice } from "../../core/game.ts";
import type { Future } from "./future.ts";
import type { Lookahead } from "./lookahead.ts";
import type { Offer } from "./random.ts";

/** The turns that did best at the greatest depth that the work allowed. */
export interface Finding {
  readonly best: readonly Choice<unknown>[];
  readonly worth: number;
  readonly depth: number;
  /** Whether every line was followed to the end of the game, or to a forced result. */
  readonly proved: boolean;
}

/** A finished game lies beyond any evaluation by this much, less its distance: win soon, and lose late. */
const DECISIVE = 1000;

/** Searches until only `reserve` work is left. With `ties` it finds every best turn, and not just one. */
export function minimax(look: Lookahead, turns: readonly Choice<unknown>[], reserve: number, ties: boolean): Finding {
  /** How often each seat's choices have refuted a line. Those are tried first. */
  const refutations = [new Map<string, number>(), new Map<string, number>()];
  let horizon = 0;
  let unfinished = false;

  function worthOf(future: Future, ply: number, alpha: number, beta: number): number {
    const seats = look.toAct(future);
    if (seats.length !== 1 || ply === horizon || look.left <= reserve) {
      const worth = look.worth(future, look.seat);
      unfinished ||= seats.length > 0;
      return seats.length > 0 ? worth : worth + Math.sign(worth - 500) * (DECISIVE - ply);
    }
    const [seat] = seats;
    const ours = seat === look.seat;
    const record = refutations[seat];
    const ranked = wholeTurns(look.offer(future, seat)).map((turn) => ({ turn, rank: record.get(turn.label) ?? 0 }));
    let best = ours ? -Infinity : Infinity;
    for (const { turn, rank } of ranked.sort((a, b) => b.rank - a.rank)) {
      const next = look.after(future, look.joint(seat, turn.orders));
      if (ours) best = Math.max(best, worthOf(next, ply + 1, Math.max(alpha, best), beta));
      else best = Math.min(best, worthOf(next, ply + 1, alpha, Math.min(beta, best)));
      if (ours ? best < beta : best > alpha) continue;
      record.set(turn.label, rank + (horizon - ply) * (horizon - ply));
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
      const found = worthOf(look.after(look.world(0), look.joint(look.seat, turn.orders)), 1, worth - +ties, Infinity);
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

/** Every way to finish a turn, each as one choice. A seat with no choices has one way, which is to pass. */
export function wholeTurns(offer: Offer, begun: Choice<unknown> = { label: "", orders: undefined }): Choice<unknown>[] {
  const choices = offer(begun.orders);
  if (choices.length === 0) return [begun];
  const turns: Choice<unknown>[] = [];
  for (const choice of choices) {
    const longer = begun.label ? { label: `${begun.label}; ${choice.label}`, orders: choice.orders } : choice;
    for (const turn of wholeTurns(offer, longer)) turns.push(turn);
  }
  return turns;
}
