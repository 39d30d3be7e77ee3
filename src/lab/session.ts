/**
 * What the lab's procedures are written against. A gauntlet or a search asks a session for series of games and
 * never learns where they were played, so it comes to the same result on one thread or many machines. After an
 * interruption it is simply run again, and the session answers from what it had kept.
 */
import type { Seat } from "../core/game.ts";
import type { MatchResult } from "./matches/result.ts";
import type { Contest, Opening } from "./matches/seeds.ts";
import type { Reading } from "./suite/antagonist.ts";
import type { Pool } from "./threads/pool.ts";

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

export interface Session {
  /** Loads and checks everything that a contest needs, and plays nothing. */
  open(contest: Contest): Promise<Opening>;
  /**
   * Plays up to `seeds` seeds. `hear` is given each in order, and ends the series by returning true; the result
   * covers exactly the seeds that were heard. Several series may run at once, and share the threads.
   */
  series(contest: Contest, seeds: number, hear?: (seed: SeedResult) => boolean | undefined): Promise<MatchResult>;
  /** Any other task of a worker thread, on this machine. */
  readonly run: Pool["run"];
  /** How many games the procedure now expects to play in all, for the time left. */
  expect(games: number): void;
}
