/**
 * Other seats' greedy turns, made cheap enough to try against every option. One choice of ours leaves most of
 * theirs as good as they were, so what each label gained is remembered. Only new labels, which are the chances that
 * our choice has opened, are tried, and the best of the old ones again.
 */
import type { Seat } from "../../core/game.ts";
import type { Future } from "./future.ts";
import { areHalves, bestAfter } from "./greed.ts";
import type { Lookahead } from "./lookahead.ts";

/** The most old labels that are tried again for one choice. */
const RETRIES = 3;

export class Replies {
  private readonly look: Lookahead;
  /** By seat and the choice's number in the turn. */
  private readonly gains: Map<string, number>[] = [];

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

  turn(future: Future, seat: Seat): unknown {
    const { look } = this;
    const offer = look.offer(future, seat);
    const judge = (orders: unknown): number => look.worth(look.after(future, look.joint(seat, orders)), seat);
    let orders: unknown;
    let standing = judge(orders);
    for (let made = 0, choices = offer(orders); choices.length > 0; made++, choices = offer(orders)) {
      this.gains[made * look.seats + seat] ??= new Map();
      const known = this.gains[made * look.seats + seat];
      const tried = choices.map(({ label }) => !known.has(label));
      let gains = choices.map(({ label, orders }) => known.get(label) ?? judge(orders) - standing);
      const halves = !tried.includes(false) && areHalves(gains) && look.left > 0;
      if (halves) gains = choices.map(({ orders }) => bestAfter(offer, orders, judge) - standing);
      let best = greatest(gains);
      for (let retries = 0; !tried[best] && retries < RETRIES; retries++) {
        const gain = judge(choices[best].orders) - standing;
        tried[best] = true;
        if (gain === 0 && this.halved.has(known)) break;
        gains[best] = gain;
        best = greatest(gains);
      }
      for (let at = 0; at < choices.length; at++) if (tried[at]) known.set(choices[at].label, gains[at]);
      if (halves) this.halved.add(known);
      orders = choices[best].orders;
      if (!this.halved.has(known)) standing += gains[best];
    }
    return orders;
  }
  private readonly halved = new Set<unknown>();
}

function greatest(values: readonly number[]): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}
