/** A seat's figures for a game. A field that is not a finite number is one that the seat did not have. */
import type { Seat } from "../core/game.ts";
import type { Step } from "../core/match.ts";
import type { AnySuite } from "./suite.ts";

export type Figures = Readonly<Record<string, number>>;

export function scorecardOf(suite: AnySuite, steps: readonly Step[], seat: Seat): Figures {
  const stream = (): unknown[] => steps.map((step) => JSON.parse(step.updates[seat]));
  const keeper = suite.scorekeeper?.();
  if (!keeper) return finite(suite.scorecard?.(stream()));
  let view: unknown;
  for (const update of stream()) {
    keeper.hear(update, view);
    view = suite.game.absorb(view, update);
  }
  return finite(keeper.figures(view));
}

export function finite(figures: Figures | undefined): Figures {
  return Object.fromEntries(Object.entries(figures ?? {}).filter(([, value]) => Number.isFinite(value)));
}
