/** Mining a folder of records: threads read them, and one thread looks for what comes before the AI's losses. */
import { InputError } from "../../core/input-error.ts";
import { FEWEST_ALIKE } from "../statistics/repeats.ts";
import { type Range, shareOut } from "../threads/batches.ts";
import { longRun, type RunOptions } from "../threads/long-run.ts";
import { boutsOf, chooseAi } from "./bouts.ts";
import { listFolder, type Skipped } from "./folder.ts";
import { losersKinds, type RepeatedMistakes, repeatedMistakes } from "./mistakes.ts";
import { findPatterns, type Pattern } from "./patterns.ts";
import type { Lore, Read, Sketch } from "./sketch.ts";

export interface Mine {
  readonly folder: string;
  /** The file URL of the suite whose game is mined. Without it, the game that most of the records are of. */
  readonly suite?: string;
  /** Suites' file URLs by the names of their games, to be used if that game is one of them. */
  readonly known?: ReadonlyMap<string, string>;
  /** The agents that are the AI, by the names that the records give them. */
  readonly ai?: readonly string[];
}

export interface Findings {
  /** The agents that were examined, each with its distinct finished games. */
  readonly agents: readonly {
    readonly agent: string;
    readonly games: number;
    readonly losses: number;
    /** The losses to a copy of itself, which show only what winning looks like. */
    readonly lossesToItself: number;
  }[];
  /** Strongest first. */
  readonly patterns: readonly Pattern[];
  readonly repeatedMistakes: RepeatedMistakes;
}

export interface MineReport extends Findings {
  readonly game: string;
  /** Whether the game's suite was at hand. */
  readonly suite: boolean;
  /** Distinct finished games. */
  readonly games: number;
  readonly duplicates: number;
  readonly unfinished: number;
  /** Every file that was not mined, duplicates apart. */
  readonly skipped: readonly Skipped[];
}

export async function runMine({ folder, suite, known, ai }: Mine, options: RunOptions = {}): Promise<MineReport> {
  const { files, skipped } = listFolder(folder);
  if (files.length === 0) throw new InputError(`${folder} holds no records`);
  return longRun(options, files.length, async ({ pool, threads, resume }) => {
    const given = suite === undefined ? undefined : { url: suite, lore: await pool.run("openMine", suite) };
    const suites = new Map(given ? [[given.lore.game, given.url]] : known);
    const lores = await Promise.all([...suites.values()].map((url) => given?.lore ?? pool.run("openMine", url)));
    const fresh = { reads: [] as Read[], left: new Set<Range>([[0, files.length]]) };
    const { reads, left } = resume(["mine", files, [...suites], lores], fresh);
    const report = (): void => options.onProgress?.(reads.length, reads.length / files.length);
    report();
    await shareOut(
      left,
      threads,
      ([from, to]) => pool.run("sketchFiles", { files: files.slice(from, to), suites }),
      (part) => {
        for (const read of part) reads.push(read);
        report();
      },
    );
    const sorted = sortOut(folder, [...skipped, ...reads], given?.lore.game);
    const lore = lores.find(({ game }) => game === sorted.game);
    const { sketches, ...account } = sorted;
    return { ...account, suite: !!lore, games: sketches.length, ...examine(sketches, ai, lore) };
  });
}

export function examine(sketches: readonly Sketch[], ai?: readonly string[], lore?: Lore): Findings {
  const agents = chooseAi(sketches, ai, lore).map((agent) => ({ agent, bouts: boutsOf(sketches, agent) }));
  const searches = agents.flatMap(({ bouts }) =>
    [...new Set(bouts.map((bout) => bout.ai.role))].map((role) => [
      bouts.filter((bout) => bout.ai.role === role),
      bouts,
    ]),
  );
  // That others fall short of par against the strongest agent is no news, unless somebody asks about them.
  const outclassed = !ai?.length && agents.some(({ agent }) => agent === lore?.strongest);
  const patterns = searches
    .flatMap(([inRole, all]) => findPatterns(inRole, all, searches.length, !!ai?.length))
    .filter(({ agent, against }) => against === "games" || !outclassed || agent === lore?.strongest);
  const excess = ({ losses, games, expected }: Pattern): number => Math.round(losses - expected * games);
  return {
    agents: agents.map(({ agent, bouts }) => ({
      agent,
      games: bouts.length,
      losses: bouts.filter(({ victor }) => victor).length,
      lossesToItself: bouts.filter(({ ai: own, victor }) => victor?.build === own.build).length,
    })),
    patterns: patterns.sort((a, b) => excess(b) - excess(a) || a.turn - b.turn),
    repeatedMistakes: repeatedMistakes(
      agents.flatMap(({ bouts }) => bouts),
      lore?.mistakes ?? losersKinds(sketches),
    ),
  };
}

/** Keeps one record of each finished game of one kind, and accounts for the rest. */
function sortOut(
  folder: string,
  reads: Read[],
  wanted: string | undefined,
): { sketches: Sketch[] } & Pick<MineReport, "game" | "duplicates" | "unfinished" | "skipped"> {
  reads.sort((a, b) => (a.path < b.path ? -1 : 1));
  const records = new Map<string, number>();
  for (const read of reads) if ("game" in read) records.set(read.game, (records.get(read.game) ?? 0) + 1);
  const game = wanted ?? [...records].sort((a, b) => b[1] - a[1]).at(0)?.[0];
  const finished: Sketch[] = [];
  const skipped: Skipped[] = [];
  for (const read of reads) {
    if ("reason" in read) skipped.push({ path: read.path, reason: read.reason });
    else if (read.game !== game) skipped.push({ path: read.path, reason: `it is a game of ${read.game}, not ${game}` });
    else finished.push(read);
  }
  if (game === undefined || finished.length === 0) {
    throw new InputError(
      `${folder} holds no finished game that can be mined; ${skipped[0].path}: ${skipped[0].reason}`,
    );
  }
  const sketches = withoutDuplicates(finished);
  const unfinished = reads.filter((read) => "unfinished" in read).length;
  return {
    game,
    sketches,
    duplicates: (records.get(game) ?? 0) - sketches.length,
    unfinished,
    skipped,
  };
}

/**
 * A copy counts once. A game that went the same way on another seed counts again, since that is what an exploit looks
 * like, unless there are too few different games to hold it against.
 */
export function withoutDuplicates(sketches: readonly Sketch[]): Sketch[] {
  const varied = new Set(sketches.map(({ play }) => play)).size >= FEWEST_ALIKE;
  const kept = new Map<string, Sketch>();
  for (const sketch of sketches) {
    const key = varied ? `${sketch.play} ${sketch.deal}` : sketch.play;
    if (!kept.has(key)) kept.set(key, sketch);
  }
  return [...kept.values()];
}
