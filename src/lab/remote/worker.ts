/** Plays games for every run that is posted in a Redis. */
import { availableParallelism, hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../core/input-error.ts";
import { openRuns } from "./board.ts";
import { BEAT_MILLISECONDS } from "./messages.ts";
import { connect } from "./redis.ts";
import { type Post, Shift } from "./shift.ts";

const LOOK_MILLISECONDS = 200;

export interface WorkerOptions {
  readonly redis: string;
  /** The file URLs of the games and agents that it may load, and the `exec:COMMAND` of each bot that it may run. */
  readonly offers: readonly string[];
  readonly threads?: number;
  /** Ends it, once it has handed back the jobs that it holds. */
  readonly signal?: AbortSignal;
  readonly onNote?: (message: string) => void;
}

/** Rejects with an InputError if Redis cannot be reached or is lost. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const { offers, signal, threads = availableParallelism(), onNote: note = () => {} } = options;
  const link = await connect(options.redis);
  const post: Post = { link, name: `${hostname()}/${process.pid}`, threads, offers, note };
  const shifts = new Map<string, Shift>();
  const clock = setInterval(() => {
    for (const shift of shifts.values()) shift.beat();
  }, BEAT_MILLISECONDS);
  note(`worker ${post.name} is ready at ${link.place}, with --threads ${threads}`);
  try {
    while (!signal?.aborted) {
      await follow(post, shifts, await openRuns(link.redis));
      await sleep(LOOK_MILLISECONDS);
    }
    await follow(post, shifts, []);
  } catch (error) {
    throw new InputError(link.lost(error));
  } finally {
    clearInterval(clock);
    link.redis.disconnect();
    await Promise.all([...shifts.values()].map((shift) => shift.abandon()));
  }
}

/** A shift that was refused is kept until its run ends, so that it is not begun again. */
async function follow(post: Post, shifts: Map<string, Shift>, runs: readonly string[]): Promise<void> {
  for (const run of runs) if (!shifts.has(run)) shifts.set(run, new Shift(post, run));
  for (const [run, shift] of shifts) {
    if (runs.includes(run)) continue;
    await shift.leave();
    shifts.delete(run);
  }
}
