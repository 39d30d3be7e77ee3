/** What a procedure hears of each seed that it asked for. */
import type { Seat } from "../../core/game.ts";
import type { Failure } from "../../core/match.ts";
import type { Reading } from "../suite/antagonist.ts";

/** One agent's failures of one kind, with the earliest as an example. */
export interface Fault {
  readonly agent: number;
  /** A stray is a promise that the agent left to reject, or a timer that it left to throw. */
  readonly kind: Failure["kind"] | "stray";
  count: number;
  readonly turn: number;
  readonly message: string;
}

export interface GameResult {
  /** The first agent's, per mille. */
  readonly points: number;
  readonly standing: "wins" | "draws" | "losses";
  readonly faults?: readonly Fault[];
  readonly seats: readonly Seat[];
  readonly decided: boolean;
  readonly reason: string;
  readonly turns: number;
  /** For each agent, its traces' counts, added up. */
  readonly counts: readonly Readonly<Record<string, number>>[];
  /** For each tripwire that the contest names. */
  readonly readings?: Readonly<Record<string, Reading>>;
  /** The path of its record, if the contest keeps records. */
  readonly record?: string;
}

/** One seed through every rotation of the seats: the unit of all the statistics. */
export interface SeedResult {
  readonly index: number;
  readonly seed: string;
  /** The first agent's share of the points, 0 to 1. */
  readonly score: number;
  /** Whether an earlier seed of the series went exactly the same way. A repeat is no new evidence. */
  readonly repeat: boolean;
  readonly games: readonly GameResult[];
}
