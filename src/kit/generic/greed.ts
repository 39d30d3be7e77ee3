/** A turn built one choice at a time, each the one after which the seat stands best if the turn ends there. */
import type { Thought } from "../../core/agent.ts";
import { drawFrom, type Salt } from "../../core/draw.ts";
import type { Choice } from "../../core/game.ts";
import type { Lookahead } from "./lookahead.ts";
import { type Placed, race } from "./race.ts";
import type { Offer } from "./random.ts";
import type { Answer } from "./viewer.ts";

/** A turn, as the choices that made it. */
export type Plan = readonly Placed<Choice<unknown>>[];

/** How a seat stands if it gives these orders in one of several scenes. It takes a step's work. */
export type Judge = (orders: unknown, scene: number) => number;

/** So few choices, if they change nothing, may be halves of decisions, such as which unit is to move. */
const FEW = 16;

export function ordersOf(plan: Plan): unknown {
  return plan.at(-1)?.option.orders;
}

export function answerWith(plan: Plan): Answer {
  const thoughts = plan.map(({ option, worth }): Thought => {
    return { goal: option.label, verdict: "chosen", score: Math.round(worth) };
  });
  return { orders: ordersOf(plan), thoughts };
}

/** Spends about `work` on a turn that is expected to take `length` choices. */
export function greedyTurn(
  look: Lookahead,
  offer: Offer,
  judge: Judge,
  scenes: number,
  work: number,
  length: number,
): Plan {
  const reserve = look.left - work;
  const plan: Placed<Choice<unknown>>[] = [];
  for (let choices = offer(undefined); choices.length > 0; choices = offer(ordersOf(plan))) {
    // The turn may prove longer than expected, so something is always kept back.
    const trials = (look.left - reserve) / look.price / Math.max(length - plan.length, 2);
    const options = shuffled(choices, look.salt, plan.length).slice(0, Math.max(trials, 2));
    let placed = race(options, trials, scenes, ({ orders }, scene) => judge(orders, scene));
    if (areHalves(placed.map(({ worth }) => worth)) && look.left - reserve > FEW * look.price) {
      placed = race(options, 0, 1, ({ orders }) => bestAfter(offer, orders, (next) => judge(next, 0)));
    }
    plan.push(placed[0]);
  }
  return plan;
}

/** Whether choices of these worths are better told apart by what can follow them. */
export function areHalves(worths: readonly number[]): boolean {
  return worths.length > 1 && worths.length <= FEW && worths.every((worth) => worth === worths[0]);
}

/** The worth of the best choice that can follow some orders, or their own if none can. */
export function bestAfter(offer: Offer, orders: unknown, judge: (orders: unknown) => number): number {
  const choices = offer(orders);
  return choices.length === 0 ? judge(orders) : choices.reduce((most, next) => Math.max(most, judge(next.orders)), 0);
}

/** So that the order in which a game lists its choices settles no tie. */
export function shuffled<Item>(items: readonly Item[], salt: Salt, place: number): Item[] {
  const list = [...items];
  for (let at = list.length - 1; at > 0; at--) {
    const other = drawFrom(salt, place, at, "shuffle", at + 1);
    [list[at], list[other]] = [list[other], list[at]];
  }
  return list;
}
