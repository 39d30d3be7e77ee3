/**
 * Improving a whole turn choice by choice. Each alternative is raced against the present choice with the rest of the
 * turn kept in place. That stops where no single change helps, so spare work goes on climbing from random turns.
 */
import { childSalt } from "../../core/draw.ts";
import type { Choice } from "../../core/game.ts";
import { type Judge, ordersOf, type Plan, shuffled } from "./greed.ts";
import type { Lookahead } from "./lookahead.ts";
import { race } from "./race.ts";
import { type Offer, randomChoices } from "./random.ts";

export interface Judges {
  /** Costs one step. It orders the alternatives, and fills gaps in a changed turn. */
  readonly quick: Judge;
  readonly full: Judge;
  readonly scenes: number;
  /** Whether one scene says so little that fewer alternatives had better meet more of them. */
  readonly chancy: boolean;
}

const MAX_CLIMBS = 8;

export class Reviser {
  private readonly look: Lookahead;
  private readonly offer: Offer;
  private readonly judges: Judges;
  /** What trials have cost, to tell how many more there can be. */
  private trials = 0;
  private work = 0;

  constructor(look: Lookahead, offer: Offer, judges: Judges) {
    this.look = look;
    this.offer = offer;
    this.judges = judges;
  }

  /** One pass over the plan, and as many fresh starts as the rest of the work allows. */
  climb(start: Plan, work: number): Plan {
    const { look, judges } = this;
    const reserve = look.left - work;
    const plans = [this.pass(start, work, true)];
    const cost = reserve + work - look.left;
    while (plans.length < MAX_CLIMBS && look.left - reserve > 3 * cost) {
      const choices = randomChoices(this.offer, childSalt(look.salt, "climb", look.budget.spent), 0);
      const drawn = choices.map((option) => ({ option, worth: 0 }));
      plans.push(this.pass(this.pass(drawn, cost, true), cost, true));
    }
    if (plans.length === 1) return plans[0];
    const trials = this.trialsIn(look.left - reserve);
    return race(plans, trials, judges.scenes, (plan, scene) => judges.full(ordersOf(plan), scene))[0].option;
  }

  /** Races the alternatives to each choice in turn. Unless `whole`, each is judged as if the turn ended with it. */
  pass(start: Plan, work: number, whole: boolean): Plan {
    const { look } = this;
    const { full, scenes, chancy } = this.judges;
    const reserve = look.left - work;
    let plan = start;
    for (let at = 0; at < plan.length && look.left > reserve; at++) {
      const options = this.alternatives(plan, at);
      if (options.length === 1 || this.trialsIn(look.left - reserve) < 2) continue;
      const plans = new Map([[options[0], plan]]);
      const planWith = (option: Choice<unknown>): Plan => {
        const changed = plans.get(option) ?? this.changed(plan, at, option);
        plans.set(option, changed);
        return changed;
      };
      const trials = this.trialsIn(look.left - reserve) / (plan.length - at);
      const field = options.slice(0, Math.max(2, chancy ? trials / 3 : trials));
      const [best] = race(field, trials, scenes, (option, scene) => {
        const before = look.left;
        // Each choice starts from another scene, so that the turn is not fitted to one of them.
        const worth = full(whole ? ordersOf(planWith(option)) : option.orders, (at + scene) % scenes);
        this.trials++;
        this.work += before - look.left;
        return worth;
      });
      plan = planWith(best.option).with(at, best);
    }
    return plan;
  }

  /** Before any trial has shown its cost, just enough for one race of two. */
  private trialsIn(work: number): number {
    return this.trials > 0 ? (work * this.trials) / this.work : 2;
  }

  /** The present choice, then those that gain most at once by turns with any at all: the safe one may gain least. */
  private alternatives(plan: Plan, at: number): Choice<unknown>[] {
    const { quick, scenes } = this.judges;
    const present = plan[at].option;
    const offered = this.offer(plan[at - 1]?.option.orders).filter(({ label }) => label !== present.label);
    const others = shuffled(offered, this.look.salt, this.look.budget.spent);
    const ranked = race(others, 0, 1, ({ orders }) => quick(orders, at % scenes));
    return [...new Set([present, ...ranked.flatMap(({ option }, place) => [option, others[place]])])];
  }

  /** A plan with one choice changed. Its later choices are kept where they are still on offer, and else made greedily. */
  private changed(plan: Plan, at: number, option: Choice<unknown>): Plan {
    const turn = [...plan.slice(0, at), { option, worth: plan[at].worth }];
    for (let choices = this.offer(option.orders); choices.length > 0; choices = this.offer(ordersOf(turn))) {
      const old = plan[turn.length];
      const kept = old && choices.find(({ label }) => label === old.option.label);
      if (kept) turn.push({ option: kept, worth: old.worth });
      else turn.push(race(choices, 0, 1, ({ orders }) => this.judges.quick(orders, 0))[0]);
    }
    return turn;
  }
}
