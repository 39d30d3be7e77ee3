/**
 * A long turn that other seats play at the same time. They answer our latest plan and we answer all of theirs, round
 * after round. The plans that this finds form a small matrix game, and its solution says how to mix ours.
 */
import { makeDraw } from "../../core/draw.ts";
import { drawIndex } from "../mixing.ts";
import { solveMatrix } from "../regret.ts";
import type { Future, Joint } from "./future.ts";
import { greedyTurn, type Judge, ordersOf, type Plan } from "./greed.ts";
import type { Lookahead } from "./lookahead.ts";

/** An imagined world, and what the other seats order in it. */
interface Scene {
  readonly future: Future;
  readonly others: Joint;
}

/** Worlds for each round, when there is chance. */
const WORLDS = 2;
/** A round is given at least this many steps for each choice of a turn. */
const ROUND = 120;
const MAX_ROUNDS = 8;

export function mixedTurn(look: Lookahead, length: number): Plan {
  const { seat } = look;
  const worlds = look.certain ? 1 : WORLDS;
  const rounds = Math.max(1, Math.min(Math.floor(look.left / look.price / length / ROUND), MAX_ROUNDS));
  const worthIn = (orders: unknown, { future, others }: Scene): number =>
    look.worth(look.after(future, look.joint(seat, orders, others)), seat);
  const plans: Plan[] = [];
  const guesses: Scene[][] = [];
  for (let round = 0; round < rounds; round++) {
    // One share is kept for the matrix.
    const work = look.left / (rounds - round + 0.5) / 2;
    const ours = look.joint(seat, ordersOf(plans.at(-1) ?? []));
    guesses.push(
      Array.from({ length: worlds }, (_, at) => sceneOf(look, round * worlds + at, ours, work / worlds, length)),
    );
    const scenes = guesses.flat().reverse();
    const judge: Judge = (orders, scene) => worthIn(orders, scenes[scene]);
    plans.push(greedyTurn(look, look.own, judge, scenes.length, work, length));
  }
  const payoffs = plans.map((plan) =>
    guesses.map((scenes) => scenes.reduce((sum, scene) => sum + worthIn(ordersOf(plan), scene), 0)),
  );
  return plans[drawIndex(solveMatrix(payoffs).rows, makeDraw(look.salt), [0, 0, "plan"])];
}

/** Each other seat answers the orders that are already in. */
function sceneOf(look: Lookahead, world: number, ours: Joint, work: number, length: number): Scene {
  const future = look.world(world);
  const seats = look.toAct(future).filter((seat) => seat !== look.seat);
  let others = ours;
  for (const seat of seats) {
    const judge: Judge = (orders) => look.worth(look.after(future, look.joint(seat, orders, others)), seat);
    const orders = look.model
      ? look.model(future, seat, world)
      : ordersOf(greedyTurn(look, look.offer(future, seat), judge, 1, work / seats.length, length));
    others = look.joint(seat, orders, others);
  }
  return { future, others };
}
