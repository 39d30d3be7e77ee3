/** A probe on many threads. Samples are judged in the order of their seeds, so the threads leave no mark. */
import { type Range, shareOut } from "../threads/batches.ts";
import { longRun, type RunOptions } from "../threads/long-run.ts";
import { type Figure, passes } from "./figure.ts";
import type { Inquiry, Subject } from "./seeds.ts";

export interface ProbeReport {
  readonly game: string;
  readonly probe: string;
  readonly agent?: string;
  readonly seeds: string;
  /** The seeds that were sampled. A run of fewer than the probe's own number is provisional. */
  readonly games: number;
  readonly provisional: boolean;
  /** The value of each figure that had something to measure. */
  readonly metrics: Readonly<Record<string, number>>;
  /** Only a figure with a limit has `pass`. */
  readonly figures: readonly (Figure & { readonly pass?: boolean })[];
  readonly pass: boolean;
}

export interface ProbeOptions extends RunOptions {
  /** Hears what is to be measured, before any game. It may throw, to call the run off. */
  readonly onOpen?: (subject: Subject) => void;
}

/** Samples `games` seeds, or without that the probe's own number. */
export function runProbe(inquiry: Inquiry, games?: number, options: ProbeOptions = {}): Promise<ProbeReport> {
  return longRun(options, games ?? Infinity, async ({ pool, threads, resume }) => {
    const subject = await pool.run("openProbe", inquiry);
    options.onOpen?.(subject);
    const total = games ?? subject.games;
    const fresh = { taken: new Map<number, unknown>(), left: new Set<Range>([[0, total]]) };
    const { taken, left } = resume([inquiry, total, subject.fingerprint], fresh);
    const report = (): void => options.onProgress?.(taken.size, taken.size / total);
    report();
    await shareOut(
      left,
      threads,
      async ([from, to]) => ({ from, samples: await pool.run("sampleSeeds", { inquiry, from, to }) }),
      ({ from, samples }) => {
        for (const [offset, sample] of samples.entries()) taken.set(from + offset, sample);
        report();
      },
    );
    const samples = Array.from({ length: total }, (_, index) => taken.get(index));
    return reportOf(inquiry, subject, total, await pool.run("judgeSamples", { inquiry, samples }));
  });
}

function reportOf({ probe, seeds }: Inquiry, subject: Subject, games: number, figures: readonly Figure[]): ProbeReport {
  const measured = figures.filter(({ value }) => Number.isFinite(value));
  return {
    game: subject.game,
    probe,
    agent: subject.agent,
    seeds,
    games,
    provisional: games < subject.games,
    metrics: Object.fromEntries(measured.map(({ name, value }) => [name, value])),
    figures: figures.map((figure) => (figure.limit ? { ...figure, pass: passes(figure) } : figure)),
    pass: figures.every(passes),
  };
}
