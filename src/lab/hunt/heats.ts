/** Successive halving: all play the same seeds, the worse half drops out, and the rest play more. */

export interface Standing<Runner> {
  readonly runner: Runner;
  /** Over all the seeds that it played. */
  readonly score: number;
  readonly seeds: number;
}

/** A runner's mean score over some seeds of a round. */
export type Heat<Runner> = (runner: Runner, round: number, seeds: number) => Promise<number>;

/**
 * Best first, by how long each lasted and then by score. It plays at most `seeds` seeds in all, and runners that
 * would not get even one are left out from the end.
 */
export async function heats<Runner>(
  runners: readonly Runner[],
  seeds: number,
  play: Heat<Runner>,
): Promise<Standing<Runner>[]> {
  let running = runners.slice(0, Math.max(1, seeds)).map((runner) => ({ runner, score: 0, seeds: 0 }));
  const out: Standing<Runner>[] = [];
  for (let round = 0, left = seeds; running.length > 1 && left >= running.length; round++) {
    const each = Math.max(1, Math.floor(left / Math.ceil(Math.log2(running.length)) / running.length));
    left -= each * running.length;
    running = await Promise.all(
      running.map(async ({ runner, score, seeds: played }) => ({
        runner,
        score: (score * played + (await play(runner, round, each)) * each) / (played + each),
        seeds: played + each,
      })),
    );
    running.sort((a, b) => b.score - a.score);
    out.unshift(...running.splice(Math.ceil(running.length / 2)));
  }
  return [...running, ...out];
}
