/**
 * Other seats' greedy turns, made cheap enough to try against every option. One choice of ours leaves most of
 * theirs as good as they were, so what each label gained is remembered. Only new labels, which are the chances that
 * our choice has opened, are tried, and the most promising of the old ones again.
 */
import type { Choice, Seat } from "../../core/game.ts";
import type { Future } from "./future.ts";
import { areHalves, bestAfter } from "./greed.ts";
import type { Lookahead } from "./lookahead.ts";

/** What is known of one seat's choices at one place in its turn. */
interface Habit {
  readonly gains: Map<string, number>;
  /** Whether they are judged by what can follow them. */
  halves: boolean;
}

/** The most old labels that are tried again for one choice. */
const RETRIES = 4;
/** The share of its earlier promise that a label keeps when it disappoints, since it may pay again elsewhere. */
const HOPE = 0.75;

export class Replies {
  private readonly look: Lookahead;
  private readonly habits: Habit[] = [];

  constructor(look: Lookahead) {
    this.look = look;
  }

  /** Plays on until the agent is to act again, or every other seat has had its chance. */
  answer(future: Future, sample: number): void {
    const { look } = this;
    for (let step = 1; step < look.seats; step++) {
      const seats = look.toAct(future);
      if (seats.length === 0 || seats.includes(look.seat)) return;
      const orders = look.joint(look.seat, undefined);
      for (const seat of seats) orders[seat] = look.model ? look.model(future, seat, sample) : this.turn(future, seat);
      look.play(future, orders);
    }
  }

  private turn(future: Future, seat: Seat): unknown {
    const { look, habits } = this;
    const offer = look.offer(future, seat);
    const judge = (orders: unknown): number => look.worth(look.after(future, look.joint(seat, orders)), seat);
    let orders: unknown;
    let standing = judge(orders);
    for (let at = seat, choices = offer(orders); choices.length > 0; at += look.seats, choices = offer(orders)) {
      habits[at] ??= { gains: new Map(), halves: false };
      const habit = habits[at];
      const gainOf = ({ orders }: Choice<unknown>): number =>
        (habit.halves ? bestAfter(offer, orders, judge) : judge(orders)) - standing;
      const untried = habit.gains.size === 0;
      let pick = bestOf(choices, habit.gains, gainOf);
      if (untried && areHalves([...habit.gains.values()])) {
        habit.halves = true;
        habit.gains.clear();
        pick = bestOf(choices, habit.gains, gainOf);
      }
      orders = pick.orders;
      standing = habit.halves ? judge(orders) : standing + pick.gain;
    }
    return orders;
  }
}

function bestOf(
  choices: readonly Choice<unknown>[],
  known: Map<string, number>,
  gainOf: (choice: Choice<unknown>) => number,
): { orders: unknown; gain: number } {
  const promises = choices.map(({ label }) => known.get(label) ?? Infinity);
  let best = { orders: choices[0].orders, gain: -Infinity };
  for (let retries = 0; retries < RETRIES; ) {
    let at = 0;
    for (let other = 1; other < promises.length; other++) if (promises[other] > promises[at]) at = other;
    const promise = promises[at];
    if (promise <= best.gain) break;
    const gain = gainOf(choices[at]);
    if (gain > best.gain) best = { orders: choices[at].orders, gain };
    if (promise < Infinity) retries++;
    known.set(choices[at].label, promise < Infinity ? gain + Math.max(0, promise - gain) * HOPE : gain);
    promises[at] = -Infinity;
  }
  return best;
}
