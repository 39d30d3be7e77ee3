/** Ways to finish an imagined game, for when no `evaluate` can judge it unfinished. Both stop when the work runs out. */
import type { Salt } from "../../core/draw.ts";
import type { Future } from "./future.ts";
import type { Lookahead } from "./lookahead.ts";
import { randomTurn } from "./random.ts";

/** Steps of random play after which `evaluate`, if there is one, is asked in place of the outcome. */
const HORIZON = 60;

export function playOut(look: Lookahead, future: Future, salt: Salt): void {
  const steps = look.game.evaluate ? HORIZON : Infinity;
  for (let step = 0, seats = look.toAct(future); seats.length > 0 && step < steps && look.left > 0; step++) {
    const orders = look.joint(look.seat, undefined);
    for (const seat of seats) orders[seat] = randomTurn(look.offer(future, seat), salt, step * look.seats + seat);
    look.play(future, orders);
    seats = look.toAct(future);
  }
}

/** Everybody passes, which shows who wins as things stand. No report is taken, so the future has no views afterwards. */
export function passOut(look: Lookahead, { world }: Future): void {
  const passes = look.joint(look.seat, undefined);
  while (look.left > 0 && !look.game.outcome(world)) {
    look.budget.spent += look.price;
    look.game.resolve(world, passes);
  }
}
