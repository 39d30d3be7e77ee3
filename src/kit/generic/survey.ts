/** What kind of game this is, found by playing a few steps of it at random. The answer picks the search. */
import { childSalt, makeDraw } from "../../core/draw.ts";
import type { Choice } from "../../core/game.ts";
import type { Lookahead, Searchable } from "./lookahead.ts";
import { type Offer, randomTurn } from "./random.ts";
import type { Question } from "./viewer.ts";

export interface Survey {
  /** Whether some seat's turn has too many ways to be played for a tree to try them all. */
  readonly wide: boolean;
  /** Whether `evaluate` tells unfinished positions apart. */
  readonly guided: boolean;
  /** Whether two seats were ever to act at once. */
  readonly simultaneous: boolean;
  /** How many choices one turn of the agent's own took, and how many were on offer in all. */
  readonly length: number;
  readonly width: number;
}

/** A turn of several choices is wide if it can be played in more ways than this. */
const NARROW = 100;
/** Steps for which `evaluate` may stand still before it is taken to say nothing. */
const PATIENCE = 24;
/** The contract's limit on a game in which everybody passes. */
const MAX_PASSES = 20_000;

export function survey(look: Lookahead): Survey {
  const future = look.world(0).fork();
  const opening = look.worth(future, look.seat);
  const found = { wide: false, guided: false, simultaneous: false, length: 0, width: 0 };
  const share = look.left / 2;
  for (let step = 0, seats = look.toAct(future); seats.length > 0 && step < PATIENCE; step++) {
    if (step >= look.seats && (found.guided || !look.game.evaluate || look.left < share)) break;
    const orders = look.joint(look.seat, undefined);
    for (const seat of seats) {
      const offer = look.offer(future, seat);
      const widths: number[] = [];
      const measured = (soFar: unknown) => {
        const choices = offer(soFar);
        if (choices.length > 0) widths.push(choices.length);
        return choices;
      };
      orders[seat] = randomTurn(measured, childSalt(look.salt, "survey", seat), step);
      found.wide ||= widths.length > 1 && widths.reduce((ways, width) => ways * width) > NARROW;
      if (step > 0 || seat !== look.seat) continue;
      found.length = widths.length;
      found.width = widths.reduce((sum, width) => sum + width, 0);
    }
    found.simultaneous ||= seats.length > 1;
    look.play(future, orders);
    seats = look.toAct(future);
    found.guided ||= seats.length > 0 && look.worth(future, look.seat) !== opening;
  }
  return found;
}

/** Every way to play a turn, each as one choice; nothing if the turn is wide. With no choices, the one way is to pass. */
export function wholeTurns(offer: Offer): Choice<unknown>[] | undefined {
  const first = offer(undefined);
  const turns: Choice<unknown>[] = [];
  for (const begun = [...first]; begun.length > 0; ) {
    const turn = begun.pop() as Choice<unknown>;
    const choices = offer(turn.orders);
    if (choices.length === 0) turns.push(turn);
    for (const { label, orders } of choices) begun.push({ label: `${turn.label}; ${label}`, orders });
    if (turns.length + begun.length > Math.max(first.length, NARROW)) return undefined;
  }
  return turns.length > 0 ? turns : [{ label: "pass", orders: undefined }];
}

/** An agent is not told how many seats there are, but an outcome has points for each, and a game of passes has one. */
export function countSeats(game: Searchable, { view, salt }: Question): number {
  const world = game.imagine(view, makeDraw(childSalt(salt, "seats", 0)));
  for (let step = 0; step <= MAX_PASSES; step++) {
    const outcome = game.outcome(world);
    if (outcome) return outcome.points.length;
    game.resolve(world, []);
  }
  throw new Error(`an imagined game of ${game.name} in which everybody passes does not end`);
}
