/**
 * A long turn that other seats play at the same time. Their plans and ours so far form a small matrix game. Round
 * after round, each side adds its best answer to the other's mixture, and the last solution says how to mix ours.
 */
import { makeDraw } from "../../core/draw.ts";
import { apportion } from "../apportion.ts";
import { drawIndex } from "../mixing.ts";
import { solveMatrix } from "../regret.ts";
import type { Future, Joint } from "./future.ts";
import { greedyTurn, type Judge, ordersOf, type Plan } from "./greed.ts";
import type { Lookahead } from "./lookahead.ts";
import type { Offer } from "./random.ts";
import { Reviser } from "./revise.ts";
import type { Survey } from "./survey.ts";

/** An imagined world, and what the other seats order in it. */
interface Scene {
  readonly future: Future;
  readonly others: Joint;
}

/** Worlds for each of the others' plans, when there is chance. */
const WORLDS = 2;
/** A mixture is answered by way of this many plans from it. */
const SAMPLE = 4;
/** A round is given at least this many steps for each choice on offer. */
const ROUND = 40;
const MAX_ROUNDS = 12;

export function mixedTurn(look: Lookahead, { length, width }: Survey): Plan {
  const { seat } = look;
  const worlds = look.certain ? 1 : WORLDS;
  const rounds = Math.max(1, Math.min(Math.floor(look.left / look.price / width / ROUND), MAX_ROUNDS));
  const worthIn = (orders: unknown, { future, others }: Scene): number =>
    look.worth(look.after(future, look.joint(seat, orders, others)), seat);
  const payoffOf = (plan: Plan, guess: readonly Scene[]): number =>
    guess.reduce((sum, scene) => sum + worthIn(ordersOf(plan), scene), 0);
  const plans: Plan[] = [];
  const guesses: Scene[][] = [];
  const payoffs: number[][] = [];
  const guess = (ours: readonly Plan[], work: number): void => {
    const first = guesses.length * worlds;
    const scenes = Array.from({ length: worlds }, (_, at) => sceneOf(look, first + at, ours, work / worlds, length));
    guesses.push(scenes);
    for (const [row, plan] of plans.entries()) payoffs[row].push(payoffOf(plan, scenes));
  };

  guess([[]], look.left / (2 * rounds + 1));
  for (let round = 0; round < rounds; round++) {
    const work = look.left / (rounds === 1 ? 1 : 2 * (rounds - round));
    const scenes = (round === 0 ? guesses : sampleOf(guesses, solveMatrix(payoffs).columns)).flat();
    const plan = bestTurn(look, look.own, (orders, at) => worthIn(orders, scenes[at]), scenes.length, work, length);
    if (rounds === 1) return plan;
    plans.push(plan);
    payoffs.push(guesses.map((scenes) => payoffOf(plan, scenes)));
    guess(sampleOf(plans, solveMatrix(payoffs).rows), work);
  }
  return plans[drawIndex(solveMatrix(payoffs).rows, makeDraw(look.salt), [0, 0, "plan"])];
}

/** The main items of a mixture, each once, the latest first. */
function sampleOf<Item>(items: readonly Item[], mixture: readonly number[]): Item[] {
  const counts = apportion(SAMPLE, mixture);
  return items.filter((_, at) => counts[at] > 0).reverse();
}

/** Each other seat answers our plans, and the orders that are already in. */
function sceneOf(look: Lookahead, world: number, ours: readonly Plan[], work: number, length: number): Scene {
  const future = look.world(world);
  const seats = look.toAct(future).filter((seat) => seat !== look.seat);
  let others: Joint = [];
  for (const seat of seats) {
    const joints = ours.map((plan) => look.joint(look.seat, ordersOf(plan), others));
    const judge: Judge = (orders, at) => look.worth(look.after(future, look.joint(seat, orders, joints[at])), seat);
    const orders = look.model
      ? look.model(future, seat, world)
      : ordersOf(bestTurn(look, look.offer(future, seat), judge, joints.length, work / seats.length, length));
    others = look.joint(seat, orders, others);
  }
  return { future, others };
}

function bestTurn(look: Lookahead, offer: Offer, judge: Judge, scenes: number, work: number, length: number): Plan {
  const reserve = look.left - work;
  const greedy = greedyTurn(look, offer, judge, scenes, work / 2, length);
  const reviser = new Reviser(look, offer, { quick: judge, full: judge, scenes, chancy: scenes > 1 });
  return reviser.climb(greedy, look.left - reserve);
}
