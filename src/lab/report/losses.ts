/**
 * The worst losses of a whole run, with their records. Recording every game would slow the run for the sake of a
 * few, so those few are played again afterwards: play repeats exactly.
 */
import type { Contest } from "../matches/contest.ts";
import { prepareReplays, writeReplay } from "../matches/replays.ts";
import type { MatchResult } from "../matches/result.ts";
import { longRun, type RunOptions } from "../threads/long-run.ts";
import type { Pool } from "../threads/pool.ts";

export interface Heard {
  readonly contest: Contest;
  readonly result: Pick<MatchResult, "game" | "agents" | "score" | "worstLosses">;
}

/** It has no `record` if the game went another way when it was played again. */
export type KeptLoss = MatchResult["worstLosses"][number] & { readonly agents: readonly string[] };

const MOST_LOSSES = 8;

/** Each series gives its worst loss before any gives a second, and those with the lowest scores come first. */
export function keepWorstLosses(series: readonly Heard[], folder: string, options: RunOptions): Promise<KeptLoss[]> {
  const picked = [...series]
    .sort((a, b) => a.result.score - b.result.score)
    .flatMap((heard) => heard.result.worstLosses.map((loss, rank) => ({ ...heard, loss, rank })))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_LOSSES);
  const { threads, timeout, signal } = options;
  return longRun({ threads, timeout, signal }, Math.max(1, picked.length), ({ pool }) =>
    Promise.all(
      picked.map(async ({ contest, result, loss }) => {
        const file = loss.record ? undefined : await playAgain(pool, { ...contest, replays: folder }, loss);
        if (file) prepareReplays(folder);
        const record = file ? writeReplay(folder, `${result.game}-${loss.seed}`, file) : loss.record;
        return { ...loss, agents: result.agents, record };
      }),
    ),
  );
}

async function playAgain(
  pool: Pool,
  contest: Contest,
  loss: Omit<KeptLoss, "agents">,
): Promise<Uint8Array | undefined> {
  const from = Number(loss.seed.slice(contest.seeds.length + 1));
  const { seeds } = await pool.run("playSeeds", { contest, from, to: from + 1 });
  const game = seeds[0]?.games.find(
    ({ seats, points, turns }) => seats[0] === loss.seats[0] && points === loss.points && turns === loss.turns,
  );
  return game?.papers && Buffer.from(game.papers.file, "base64");
}
