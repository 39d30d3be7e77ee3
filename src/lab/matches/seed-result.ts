/** What a procedure hears of each seed that it asked for. */
import type { Seat } from "../../core/game.ts";
import type { Reading } from "../suite/antagonist.ts";

export interface GameResult {
  /** The first agent's, per mille. */
  readonly points: number;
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
