/**
 * Times a suite's benchmarks in CPU time on this thread, and signs its behaviour.
 *
 * CPU time leaves out other processes, but still swells when they share a core's caches, so a figure is the median
 * of several samples.
 */
import type { AnyAgentKind } from "../../core/agent.ts";
import { drive } from "../../core/driver.ts";
import { digest } from "../../core/secrets.ts";
import { sit } from "../audit/sitting.ts";
import { blaming, loadSuite } from "../modules.ts";
import type { AnySuite, Batch, Benchmark } from "../suite.ts";

export interface BenchRow {
  readonly name: string;
  readonly value: number;
  readonly unit: Benchmark["unit"];
}

/** Where a benchmark is to be found. */
export interface Listing {
  readonly suite: string;
  readonly index: number;
  readonly name: string;
}

/** The compiler's own threads count as CPU time, and need this long to finish with a whole game's rules. */
const WARM_UP_MICROSECONDS = 2_000_000;
const SAMPLE_MICROSECONDS = 200_000;
const SAMPLES = 11;
/** A benchmark whose every batch is long takes no more samples after this. */
const PATIENCE_MICROSECONDS = 12_000_000;
/** Long enough for armies to meet, and short enough to be signed at every run. */
const SIGNED_STEPS = 40;

export async function listBenchmarks(urls: readonly string[]): Promise<Listing[]> {
  const suites = await Promise.all(urls.map(loadSuite));
  return suites.flatMap(({ benchmarks = [] }, at) =>
    benchmarks.map(({ name }, index) => ({ suite: urls[at], index, name })),
  );
}

export async function timeBenchmark({ suite, index, name }: Listing): Promise<BenchRow> {
  const { benchmarks = [] } = await loadSuite(suite);
  return blaming(`${name} failed`, () => measure(benchmarks[index]));
}

async function measure(benchmark: Benchmark): Promise<BenchRow> {
  const { name, unit } = benchmark;
  const batch = await benchmark.prepare();
  await microsecondsPerItem(batch, WARM_UP_MICROSECONDS);
  const samples: number[] = [];
  const start = cpuMicroseconds();
  while (samples.length < SAMPLES && cpuMicroseconds() - start < PATIENCE_MICROSECONDS)
    samples.push(await microsecondsPerItem(batch, SAMPLE_MICROSECONDS));
  const median = samples.sort((a, b) => a - b)[samples.length >> 1];
  const value = { µs: median, ms: median / 1e3, "per second": 1e6 / median }[unit];
  return { name, value: Number(value.toPrecision(4)), unit };
}

/** A hash of what crosses the wire when each agent plays itself. Speed and a world's layout do not come into it. */
export async function signBehaviour(urls: readonly string[]): Promise<string> {
  const games: string[] = [];
  for (const suite of await Promise.all(urls.map(loadSuite))) {
    const kinds = [...new Set(Object.values(suite.agents))].sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const kind of kinds) {
      const plays = suite.signatories?.includes(kind.name) ?? true;
      const sign = (): Promise<string> | string => (plays ? signGame(suite, kind) : JSON.stringify(kind.parameters));
      games.push(await blaming(`${suite.game.name} failed`, sign));
    }
  }
  return digest(games.join()).slice(0, 16);
}

async function signGame(suite: AnySuite, kind: AnyAgentKind): Promise<string> {
  const { match, players, opening } = sit(suite, { seed: "bench" }, kind);
  const wire: unknown[] = [opening.updates];
  await drive(match, players, {
    onStep: ({ orders, updates }) => wire.push(orders, updates),
    stop: () => match.turn >= SIGNED_STEPS,
  });
  return digest(JSON.stringify(wire));
}

async function microsecondsPerItem(batch: Batch, atLeast: number): Promise<number> {
  const start = cpuMicroseconds();
  let [items, spent, counted, leftOut] = [0, 0, 0, 0];
  const now = (): number => cpuMicroseconds() - start - leftOut;
  const untimed = (work: () => void): void => {
    const from = cpuMicroseconds();
    work();
    leftOut += cpuMicroseconds() - from;
  };
  while (spent < atLeast) {
    const marks = [spent];
    items += await batch(untimed, () => void marks.push(now()));
    spent = now();
    counted += marks.length > 1 ? Math.max(...marks.slice(1).map((mark, lap) => mark - marks[lap])) : spent - marks[0];
  }
  return counted / items;
}

function cpuMicroseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}
