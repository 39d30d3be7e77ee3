/**
 * A long turn that others will answer: the greedy turn, revised with each alternative judged after their replies.
 *
 * One change at a time cannot call off an attack in which everything takes part. So if there is work enough, a first
 * pass judges each choice as if the turn ended there.
 */
import type { Future } from "./future.ts";
import { greedyTurn, type Judge, ordersOf, type Plan } from "./greed.ts";
import type { Lookahead } from "./lookahead.ts";
import { Replies } from "./replies.ts";
import { Reviser } from "./revise.ts";
import type { Survey } from "./survey.ts";

const WORLDS = 12;
/** Steps for each choice on offer: what the greedy turn is given, and what must remain for one pass and for three. */
const STEPS = { greedy: 3, onePass: 3, threePasses: 30 };
/** Worlds in which a turn is played to see whether its gain is left to chance. */
const SOUNDINGS = 4;

/** `caution` is the weight, per mille, of the position after the replies against the one before them. */
export function improvedTurn(look: Lookahead, { length, width }: Survey, caution: number): Plan {
  const { seat } = look;
  const scenes = look.certain ? 1 : WORLDS;
  const workOf = (steps: number): number => steps * width * look.price;
  const played = (orders: unknown, world: number): Future => look.after(look.world(world), look.joint(seat, orders));
  const quick: Judge = (orders, world) => look.worth(played(orders, world), seat);
  if (caution <= 0 || look.left < workOf(STEPS.greedy + STEPS.onePass)) {
    return greedyTurn(look, look.own, quick, scenes, look.left, length);
  }

  const replies = new Replies(look);
  const full: Judge = (orders, world) => {
    const future = played(orders, world);
    const before = look.worth(future, seat);
    replies.answer(future, world);
    return before + ((look.worth(future, seat) - before) * caution) / 1000;
  };
  let plan = greedyTurn(look, look.own, quick, scenes, Math.max(look.left / 16, workOf(STEPS.greedy)), length);
  const reviser = new Reviser(look, look.own, { quick, full, scenes, chancy: scenes > 1 && isChancy(plan, quick) });
  if (look.left >= workOf(STEPS.threePasses)) {
    plan = reviser.pass(plan, look.left / 3, false);
    plan = reviser.pass(plan, look.left / 2, true);
  }
  return reviser.climb(plan, look.left);
}

/** Whether what a turn gains over a pass differs between worlds by more than a quarter. */
function isChancy(plan: Plan, judge: Judge): boolean {
  const gains = Array.from({ length: SOUNDINGS }, (_, world) => judge(ordersOf(plan), world) - judge(undefined, world));
  const most = Math.max(...gains);
  return 4 * (most - Math.min(...gains)) > Math.abs(most);
}
