/** Benchmarks one after another, each on a new thread, so that none inherits code that was compiled for another. */
import { InputError } from "../../core/input-error.ts";
import { longRun } from "../threads/long-run.ts";
import type { Pool } from "../threads/pool.ts";
import type { BenchRow, Listing } from "./measure.ts";

export interface BenchReport {
  readonly rows: readonly BenchRow[];
  /** Changes when a game or one of its agents behaves differently, whichever benchmarks were run. */
  readonly signature: string;
}

/** `suites` are file URLs. With no names it runs every benchmark. */
export async function runBench(
  suites: readonly string[],
  names: readonly string[] = [],
  onStart?: (name: string, index: number, total: number) => void,
): Promise<BenchReport> {
  const chosen = choose(await onNewThread((pool) => pool.run("listBenchmarks", suites)), names);
  const rows: BenchRow[] = [];
  for (const listing of chosen) {
    onStart?.(listing.name, rows.length, chosen.length);
    rows.push(await onNewThread((pool) => pool.run("timeBenchmark", listing)));
  }
  return { rows, signature: await onNewThread((pool) => pool.run("signBehaviour", suites)) };
}

function onNewThread<T>(work: (pool: Pool) => Promise<T>): Promise<T> {
  return longRun({}, 1, ({ pool }) => work(pool));
}

/** A whole name picks one benchmark. Anything else picks all those whose names begin with those words. */
function choose(known: readonly Listing[], names: readonly string[]): readonly Listing[] {
  const chosen = names.flatMap((wanted) => {
    const exact = known.filter(({ name }) => name === wanted);
    const found = exact.length > 0 ? exact : known.filter(({ name }) => name.startsWith(`${wanted}.`));
    if (found.length > 0) return found;
    const list = known.map(({ name }) => name).join(", ") || "none";
    throw new InputError(`unknown benchmark "${wanted}": the known ones are ${list}`);
  });
  return names.length > 0 ? [...new Set(chosen)] : known;
}
