/** A match between two agents: many seeds, on many threads, with the same result as on one. */
import { type Range, shareOut } from "../threads/batches.ts";
import { longRun, type RunOptions } from "../threads/long-run.ts";
import { prepareReplays } from "./replays.ts";
import { type MatchResult, resultOf } from "./result.ts";
import type { Contest } from "./seeds.ts";
import { addTally, makeTally } from "./tally.ts";

/** Plays at least `games` games: whole rotations, one for each seed. */
export function runMatch(contest: Contest, games: number, options: RunOptions = {}): Promise<MatchResult> {
  return longRun(options, games, async ({ pool, threads, resume }) => {
    const opening = await pool.run("openMatch", contest);
    if (contest.replays) prepareReplays(contest.replays);
    const seeds = Math.ceil(games / opening.gamesPerSeed);
    const fresh = { tally: makeTally(), left: new Set<Range>([[0, seeds]]) };
    const { tally, left } = resume([contest, seeds, opening.fingerprint], fresh);
    const report = (): void => options.onProgress?.(tally.games, tally.seeds / seeds);
    report();
    await shareOut(
      left,
      threads,
      ([from, to]) => pool.run("playSeeds", { contest, from, to }),
      (part) => {
        addTally(tally, part);
        report();
      },
    );
    return resultOf(contest, opening, tally);
  });
}
