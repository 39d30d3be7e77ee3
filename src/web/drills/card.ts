import type { Seat } from "../../core/game.ts";
import type { DrillFile } from "../../lab/drills/drill.ts";

/** What the page shows of a drill before it is played. */
export interface DrillCard extends DrillFile {
  readonly name: string;
  readonly task: string;
  /** The one on trial. */
  readonly seat: Seat;
  readonly turns: number;
  /** As the game counts. */
  readonly lastTurn: number;
  /** Each expectation, in its author's words if it has any. */
  readonly goals: readonly string[];
  /** Its own agents for the seat on trial. */
  readonly agents: readonly string[];
}
