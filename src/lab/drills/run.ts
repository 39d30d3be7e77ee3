/** Drills on many threads. A drill passes only if every one of its games does. */
import { prepareReplays } from "../matches/replays.ts";
import { type Range, shareOut } from "../threads/batches.ts";
import { longRun, type RunOptions } from "../threads/long-run.ts";
import type { Miss } from "./game.ts";
import type { DrillGame, Drilling, Syllabus } from "./seeds.ts";

export interface DrillFailure extends Miss, Omit<DrillGame, "misses"> {}

export interface DrillRow {
  readonly name: string;
  readonly file: string;
  readonly task: string;
  readonly games: number;
  /** The games in which every expectation was met. */
  readonly passed: number;
  /** Each expectation that was missed, in each game that missed it. */
  readonly failures: readonly DrillFailure[];
  readonly pass: boolean;
}

export interface DrillReport {
  readonly game: string;
  readonly agent: string;
  readonly seeds: string;
  readonly rows: readonly DrillRow[];
  readonly pass: boolean;
}

/** Plays `games` games of each drill, or without that each drill's own number. */
export function runDrills(drilling: Drilling, games?: number, options: RunOptions = {}): Promise<DrillReport> {
  return longRun(options, Infinity, async ({ pool, threads, resume }) => {
    const syllabus = await pool.run("openDrills", drilling);
    if (drilling.replays) prepareReplays(drilling.replays);
    // Each drill has a range of the run's games, and a batch never spans two ranges.
    const ranges: Range[] = [];
    let total = 0;
    for (const drill of syllabus.drills) {
      ranges.push([total, total + (games ?? drill.games)]);
      total += games ?? drill.games;
    }
    const fresh = { played: new Map<number, DrillGame>(), left: new Set(ranges) };
    const { played, left } = resume([drilling, total, syllabus], fresh);
    const report = (): void => options.onProgress?.(played.size, played.size / total);
    const play = async ([from, to]: Range): Promise<[number, DrillGame[]]> => {
      const index = ranges.findIndex(([, end]) => from < end);
      const [[first], file] = [ranges[index], syllabus.drills[index]];
      return [from, await pool.run("playDrill", { drilling, file, from: from - first, to: to - first })];
    };
    report();
    await shareOut(left, threads, play, ([from, batch]) => {
      for (const [offset, game] of batch.entries()) played.set(from + offset, game);
      report();
    });
    const all = [...played].sort(([a], [b]) => a - b).map(([, game]) => game);
    const rows = syllabus.drills.map((drill, index) => rowOf(drill, all.slice(...ranges[index])));
    return {
      game: syllabus.game,
      agent: syllabus.agent,
      seeds: drilling.seeds,
      rows,
      pass: rows.every(({ pass }) => pass),
    };
  });
}

function rowOf({ name, file, task }: Syllabus["drills"][number], games: readonly DrillGame[]): DrillRow {
  const failures = games.flatMap(({ misses, ...game }) => misses.map((miss) => ({ ...miss, ...game })));
  const passed = games.filter(({ misses }) => misses.length === 0).length;
  return { name, file, task, games: games.length, passed, failures, pass: passed === games.length };
}
