/** What every long run has in common: threads, a watchdog, progress, and carrying on after an interruption. */
import { availableParallelism } from "node:os";
import type { Contest } from "../matches/contest.ts";
import { Checkpoint } from "./checkpoint.ts";
import { keyOf, stampOf } from "./fingerprint.ts";
import { Pool, type PoolOptions } from "./pool.ts";

export interface RunOptions extends Partial<Omit<PoolOptions, "onScripts">> {
  /** Interrupts the run, which then rejects with an Interruption. */
  readonly signal?: AbortSignal;
  /** A folder in which an interrupted run leaves its progress, for the same run to carry on from. */
  readonly checkpoints?: string;
  /** The URL of a Redis whose workers are to play the series of games, in place of threads here. */
  readonly redis?: string;
  /** Hears of each series of games, in the order in which a procedure asks for them. */
  readonly onSeries?: (contest: Contest) => void;
  /** Called before the first game, with what was resumed, and then as games end. `share` runs from 0 to 1. */
  readonly onProgress?: (games: number, share: number) => void;
}

export class Interruption extends Error {
  override readonly name = "Interruption";
}

export interface LongRun {
  readonly pool: Pool;
  readonly threads: number;
  /** The run's checkpoint, if it keeps one. The options given in the first call are those that name it. */
  checkpoint(options: unknown): Checkpoint | undefined;
  /** What an interrupted run with this code and these options left, or else `fresh`. The run changes it in place. */
  resume<State>(options: unknown, fresh: State): State;
}

/** `pieces` is the most threads that the work could keep busy. */
export async function longRun<T>(options: RunOptions, pieces: number, work: (run: LongRun) => Promise<T>): Promise<T> {
  const { signal, checkpoints, timeout, onHang, onNote } = options;
  const threads = Math.min(options.threads ?? availableParallelism(), pieces);
  const stamps = new Map<string, string>();
  const onScripts = (urls: readonly string[]): void => {
    for (const url of urls) if (!stamps.has(url)) stamps.set(url, stampOf(url));
  };
  const pool = new Pool({ threads, timeout, onHang, onNote, onScripts: checkpoints ? onScripts : undefined });
  const states = new Map<string, unknown>();
  let kept: Checkpoint | undefined;

  function checkpoint(name: unknown): Checkpoint | undefined {
    if (checkpoints) kept ??= new Checkpoint(checkpoints, keyOf([name, timeout]));
    return kept;
  }

  function resume<State>(name: unknown, fresh: State): State {
    const key = keyOf(name);
    const state = checkpoint(name)?.read<State>(key) ?? fresh;
    states.set(key, state);
    return state;
  }

  const stop = (): unknown => pool.close();
  signal?.addEventListener("abort", stop);
  try {
    signal?.throwIfAborted();
    return await work({ pool, threads, checkpoint, resume });
  } catch (error) {
    if (!signal?.aborted) throw error;
    for (const [key, state] of states) kept?.write(key, state);
    throw new Interruption(kept?.leave(stamps) ? "interrupted; the same command carries on from here" : "interrupted");
  } finally {
    signal?.removeEventListener("abort", stop);
    kept?.close();
    await pool.close();
  }
}
