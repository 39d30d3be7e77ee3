/** How a tripwire reads a game: turn by turn, as one seat saw it. */
import type { Trace } from "../../../../core/agent.ts";
import type { Seat } from "../../../../core/game.ts";
import type { Played, Reading, Tripwire } from "../../../../lab/suite/antagonist.ts";
import type { Setup } from "../../maps/index.ts";
import type { Orders } from "../../model/orders.ts";
import { absorb, type Update } from "../../view/update.ts";
import type { View } from "../../view/view.ts";

export type CascadeTripwire = Tripwire<Setup, Update, Orders>;

export interface Turn {
  /** What the seat knew when it gave its orders. It is good only until the next turn is asked for. */
  readonly view: View;
  /** What came of them. */
  readonly update: Update;
  /** Why it gave them, if it says. */
  readonly trace?: Trace | null;
}

export function* turnsOf({ steps }: Played<Setup>, seat: Seat): Generator<Turn> {
  let view = absorb(undefined, JSON.parse(steps[0].updates[seat]));
  for (const step of steps.slice(1)) {
    const update: Update = JSON.parse(step.updates[seat]);
    yield { view, update, trace: step.traces?.[seat] };
    view = absorb(view, update);
  }
}

/** A tripwire's `read`, from something that yields one value for each opportunity that one of the agent's seats had. */
export function reading(cases: (turns: Iterable<Turn>) => Iterable<number>): (game: Played<Setup>) => Reading {
  return (game) => readingOf(game.seats.flatMap((seat) => [...cases(turnsOf(game, seat))]));
}

/** From one value for each opportunity. */
export function readingOf(values: readonly number[]): Reading {
  return { sum: values.reduce((sum, value) => sum + value, 0), cases: values.length };
}
