/** What every long run has in common: threads, a watchdog, progress, and carrying on after an interruption. */
import { availableParallelism } from "node:os";
import { checkpointPath, leaveCheckpoint, takeCheckpoint } from "./checkpoint.ts";
import { Pool, type PoolOptions } from "./pool.ts";

export interface RunOptions extends Partial<PoolOptions> {
  /** Interrupts the run, which then rejects with an Interruption. */
  readonly signal?: AbortSignal;
  /** A folder in which an interrupted run leaves its progress, for the same run to carry on from. */
  readonly checkpoints?: string;
  /** Called before the first game, with what was resumed, and then as games end. `share` runs from 0 to 1. */
  readonly onProgress?: (games: number, share: number) => void;
}

export class Interruption extends Error {
  override readonly name = "Interruption";
}

export interface LongRun {
  readonly pool: Pool;
  readonly threads: number;
  /** What an interrupted run with this code and these options left, or else `fresh`. The run changes it in place. */
  resume<State>(codeAndOptions: unknown, fresh: State): State;
}

/** `pieces` is the most threads that the work could keep busy. */
export async function longRun<T>(options: RunOptions, pieces: number, work: (run: LongRun) => Promise<T>): Promise<T> {
  const { signal, checkpoints, timeout, onHang } = options;
  const threads = Math.min(options.threads ?? availableParallelism(), pieces);
  const pool = new Pool({ threads, timeout, onHang });
  let keep = (): boolean => false;

  function resume<State>(codeAndOptions: unknown, fresh: State): State {
    if (!checkpoints) return fresh;
    const path = checkpointPath(checkpoints, [codeAndOptions, timeout]);
    const state = takeCheckpoint<State>(path) ?? fresh;
    keep = () => leaveCheckpoint(path, state);
    return state;
  }

  const stop = (): unknown => pool.close();
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    return await work({ pool, threads, resume });
  } catch (error) {
    if (!signal?.aborted) throw error;
    throw new Interruption(keep() ? "interrupted; the same command carries on from here" : "interrupted");
  } finally {
    signal?.removeEventListener("abort", stop);
    await pool.close();
  }
}
