/** What several commands' reports have in common. */
import { basename } from "node:path";
import type { Verdict } from "../../lab/gauntlet/claim.ts";
import type { Contest } from "../../lab/matches/contest.ts";
import type { Heard, KeptLoss } from "../../lab/report/losses.ts";
import { badge, type Content, link, section, type Tile, type Tone, table } from "../../lab/report/page.ts";
import type { RunOptions } from "../../lab/threads/long-run.ts";
import { scoreRange } from "../match/words.ts";
import { count, figure } from "../output.ts";

/** What a page has to hand, besides its command's result. */
export interface Desk {
  /** Of the series that the run played, in order. */
  readonly contests: readonly Contest[];
  /** For playing a few games again, and for the records of those. */
  readonly options: RunOptions;
  readonly folder: string;
  losses(series: readonly Heard[]): Promise<KeptLoss[]>;
  /** From the report to a file. */
  href(path: string): string;
}

export const TONES: Record<Verdict, Tone> = { pass: "good", fail: "bad", inconclusive: "warn" };
export const SCORE_AXIS = { label: "score, with its 95% interval", domain: [0, 1] } as const;

export function verdictBadge(verdict: Verdict | boolean): Content {
  const word = verdict === true ? "pass" : verdict === false ? "fail" : verdict;
  return badge(word, TONES[word]);
}

export function provisionalBadge(provisional: boolean): Content {
  return provisional && badge("provisional", "warn");
}

export function scoreText(score: number): string {
  return Number.isFinite(score) ? score.toFixed(3) : "–";
}

export function valueText(value: number | undefined): string {
  return value !== undefined && Number.isFinite(value) ? figure(value) : "–";
}

export function scoreTile(label: string, of: { score: number; interval: readonly number[]; games: number }): Tile {
  return { label, value: scoreText(of.score), note: `${scoreRange(of.interval)} in ${count(of.games, "game")}` };
}

export function passedTile(label: string, parts: readonly { readonly pass: boolean }[]): Tile | false {
  return parts.length > 0 && { label, value: `${parts.filter(({ pass }) => pass).length} of ${parts.length}` };
}

export function verdictTable(
  noun: string,
  parts: readonly { name: string; verdict: Verdict; reason: string }[],
): Content {
  return table(
    [noun, "", "why"],
    parts.map(({ name, verdict, reason }) => [name, verdictBadge(verdict), reason]),
    [2],
  );
}

export function recordLink(desk: Desk, record: string): Content {
  return link(basename(record), desk.href(record));
}

export async function lossSection(desk: Desk, series: readonly Heard[]): Promise<Content> {
  const losses = await desk.losses(series);
  const rows = losses.map(({ agents, seed, seats, turns, reason, record }) => [
    `${agents[0]} to ${agents[1]}`,
    seed,
    seats.join(", "),
    figure(turns),
    String(reason),
    record ? recordLink(desk, record) : "none: it went another way when played again",
  ]);
  return (
    rows.length > 0 &&
    section(
      "Worst losses",
      "Fewest points first, and then the quickest. Open a record in the app, or give it to fairfoe replay.",
      table(["lost by", "seed", "seat", "turns", "ending", "record"], rows, [5]),
    )
  );
}
