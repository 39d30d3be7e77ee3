/** A match between two agents: many seeds, on many threads, with the same result as on one. */
import { availableParallelism } from "node:os";
import { InputError } from "../../core/input-error.ts";
import { inSession } from "../session.ts";
import type { RunOptions } from "../threads/long-run.ts";
import type { Contest } from "./contest.ts";
import type { MatchResult } from "./result.ts";
import { type Hypotheses, type SequentialResult, SequentialTest } from "./sequential.ts";

export interface MatchOptions extends RunOptions {
  /** Stops the match as soon as the sequential test can choose between these. */
  readonly sprt?: Hypotheses;
}

export interface MatchReport extends MatchResult {
  readonly sprt?: SequentialResult;
}

/** Plays at least `games` games, unless the sequential test stops it: whole rotations, one for each seed. */
export function runMatch(contest: Contest, games: number, options: MatchOptions = {}): Promise<MatchReport> {
  const threads = Math.min(options.threads ?? availableParallelism(), games);
  return inSession({ ...options, threads }, async (session) => {
    const { gamesPerSeed, par } = await session.open(contest);
    const seeds = Math.ceil(games / gamesPerSeed);
    if (!options.sprt) return session.series(contest, seeds);
    if (par === undefined) throw new InputError("the sequential test needs equal seats: with roles, no score is par");
    const test = new SequentialTest(options.sprt, { gamesPerSeed, par });
    const result = await session.series(contest, seeds, test.hear);
    // A sample that was stopped for looking good or bad overstates its lead.
    return { ...result, provisional: true, sprt: test.result };
  });
}
