/**
 * A long turn that others will answer. The greedy turn is improved choice by choice: each alternative is put in its
 * place, the rest of the turn is kept as far as it can be, and the whole is judged after the others' replies.
 */
import type { Weights } from "../../core/agent.ts";
import type { Choice } from "../../core/game.ts";
import { greedyTurn, type Judge, ordersOf, type Plan, shuffled } from "./greed.ts";
import type { Lookahead } from "./lookahead.ts";
import { type Placed, race } from "./race.ts";
import { Replies } from "./replies.ts";

export function improvedTurn(look: Lookahead, length: number, P: Weights): Plan {
  const { seat } = look;
  const worlds = look.certain ? 1 : P.worlds;
  const played = (orders: unknown, world: number) => look.after(look.world(world), look.joint(seat, orders));
  const atOnce: Judge = (orders, world) => look.worth(played(orders, world), seat);
  const work = P.caution > 0 ? Math.max(look.left / 8, Math.min(look.left, 400 * look.price)) : look.left;
  let plan: Plan = greedyTurn(look, look.own, atOnce, look.certain ? 1 : 16, work, length);
  if (P.caution <= 0 || look.left <= 0) return plan;

  const replies = new Replies(look);
  let spent = 0;
  let count = 0;
  let offset = 0;
  const answered: Judge = (orders, world) => {
    const before = look.left;
    const future = played(orders, world + offset);
    const first = look.worth(future, seat);
    replies.answer(future, world);
    const second = look.worth(future, seat);
    let third = 0;
    if (P.riposte > 0) {
      if (look.toAct(future).includes(seat)) look.play(future, look.joint(seat, replies.turn(future, seat)));
      third = ((look.worth(future, seat) - second) * P.riposte) / 1000;
    }
    spent += before - look.left;
    count++;
    return first + ((second - first) * P.caution) / 1000 + third;
  };
  const finish = (head: Plan, tail: Plan): Plan => {
    const whole = [...head];
    for (let choices = look.own(ordersOf(whole)); choices.length > 0; choices = look.own(ordersOf(whole))) {
      const labels = [tail[whole.length], ...tail.slice(head.length - 1)].map((kept) => kept?.option.label);
      const kept = labels.reduce<Choice<unknown> | undefined>(
        (found, label) => found ?? choices.find((choice) => choice.label === label),
        undefined,
      );
      whole.push(
        kept ? { option: kept, worth: 0 } : race(choices, choices.length, 1, ({ orders }) => atOnce(orders, 0))[0],
      );
    }
    return whole;
  };
  answered(ordersOf(plan), 0);
  spent = 60 * look.price;
  for (let pass = 0; pass < P.passes; pass++) {
    for (let at = 0; at < plan.length && look.left > 0; at++) {
      const head = plan.slice(0, at);
      const share = look.left / (plan.length * (P.passes - pass) - at);
      const before = look.left;
      const choices = shuffled(look.own(ordersOf(head)), look.salt, at + 100 * pass);
      const rivals = choices.filter(({ label }) => label !== plan[at].option.label);
      if (rivals.length === 0) continue;
      const ranked = race(rivals, rivals.length, 1, ({ orders }) => atOnce(orders, 0)).map(({ option }) => option);
      const mixed = new Set([plan[at].option]);
      for (let i = 0; i < ranked.length; i++) {
        mixed.add(ranked[i]);
        if (P.stray && i % P.stray === 0) mixed.add(rivals[i]);
      }
      const plans = new Map<Choice<unknown>, Plan>([[plan[at].option, plan]]);
      const old = plan;
      const planOf = (option: Choice<unknown>): Plan => {
        const b = look.left;
        const whole = plans.get(option) ?? finish([...head, { option, worth: 0 }], old);
        spent += b - look.left;
        plans.set(option, whole);
        return whole;
      };
      offset = P.rotate ? (at + pass) % P.rotate : 0;
      const trials = (share - before + look.left) / (spent / count);
      const bare = pass < P.bare;
      const [best]: Placed<Choice<unknown>>[] = race([...mixed], trials, worlds, (option, world) =>
        answered(bare ? option.orders : ordersOf(planOf(option)), world),
      );
      plan = planOf(best.option).map((placed, i) => (i === at ? best : placed));
    }
  }
  return plan;
}
