/** Somewhere that plays a range of seeds. Jobs and results are plain JSON, and playing a job twice does no harm. */
import type { PlayedSeeds, SeedJob } from "../matches/seeds.ts";
import type { LongRun } from "../threads/long-run.ts";

export interface Venue {
  /** How many jobs to have under way at once. It is read again whenever one ends. */
  readonly lanes: number;
  /** Answers as the worker's task `playSeeds` does. `agents` are the contest's, for the watchdog. */
  play(job: SeedJob, agents: readonly string[]): Promise<PlayedSeeds>;
}

export function onThreads({ pool, threads }: LongRun): Venue {
  return { lanes: threads, play: async (job, agents) => JSON.parse(await pool.run("playSeedsAsText", job, agents)) };
}
