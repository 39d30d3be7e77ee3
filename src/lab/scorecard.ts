import type { Seat } from "../core/game.ts";
import type { Step } from "../core/match.ts";
import type { AnySuite } from "./suite.ts";

/** A seat's figures for a game. A field that is not a finite number is one that the seat did not have. */
export function scorecardOf(suite: AnySuite, steps: readonly Step[], seat: Seat): Record<string, number> {
  const fields = suite.scorecard?.(steps.map((step) => JSON.parse(step.updates[seat]))) ?? {};
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => Number.isFinite(value)));
}
