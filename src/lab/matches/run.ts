/** A match between two agents: many seeds, on many threads, with the same result as on one. */
import { availableParallelism } from "node:os";
import { inSession } from "../session.ts";
import type { RunOptions } from "../threads/long-run.ts";
import type { Contest } from "./contest.ts";
import type { MatchResult } from "./result.ts";

/** Plays at least `games` games: whole rotations, one for each seed. */
export function runMatch(contest: Contest, games: number, options: RunOptions = {}): Promise<MatchResult> {
  const threads = Math.min(options.threads ?? availableParallelism(), games);
  return inSession({ ...options, threads }, async (session) => {
    const { gamesPerSeed } = await session.open(contest);
    return session.series(contest, Math.ceil(games / gamesPerSeed));
  });
}
