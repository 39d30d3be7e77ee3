/** How far a game at a table has got. */
import type { Outcome } from "../core/game.ts";

export interface Progress {
  /** Turns played. */
  readonly turn: number;
  readonly outcome?: Outcome;
  /** Whether play has been ended for good, with or without an outcome, as a drill's umpire ends it. */
  readonly closed?: boolean;
}

export function isOver({ outcome, closed = false }: Omit<Progress, "turn">): boolean {
  return outcome !== undefined || closed;
}
