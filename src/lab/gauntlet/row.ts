/** One row of the gauntlet: the agent against an Antagonist, beside its mirror score and its score against the plain agent. */
import type { SeedResult } from "../session.ts";
import { BANDS, bandClaim, isSettled, lastVerdict } from "./bands.ts";
import { type Claim, type Path, together, type Verdict } from "./claim.ts";
import { type Bout, type Course, contestOf, seedsOn } from "./course.ts";
import { errorsIn, gamesOf, type Loss, type Showing, showingOf, total, worstLosses } from "./showing.ts";

export interface Line {
  /** The score that the row's is compared with, and the games behind it: none for a mirror known by symmetry. */
  readonly reference: number;
  readonly games: number;
  /** The least score that keeps to the line. */
  readonly least: number;
  /** The row's score less the reference, on the same seeds, with its 95% interval. */
  readonly gap: number;
  readonly interval: readonly [number, number];
  /** An agent that is this far beyond the line passes one time in twenty at most. */
  readonly margin: number;
  readonly verdict: Verdict;
  readonly path: Path;
}

export interface Row extends Showing {
  readonly antagonist: string;
  readonly trick: string;
  /** The name of the agent that it is built on. */
  readonly plain: string;
  readonly verdict: Verdict;
  readonly pass: boolean;
  /** Why, in one line. */
  readonly reason: string;
  /** An agent that cannot play the other role has no mirror. */
  readonly lines: { readonly mirror?: Line; readonly plain: Line };
  /** Whether every seed went the same way. */
  readonly exact: boolean;
  /** Whether the Antagonist failed so often that the row cannot pass. */
  readonly excused: boolean;
  /** How often the Antagonist really played its trick, and in how many of the games. */
  readonly tricks: number;
  readonly trickGames: number;
  readonly worstLosses: readonly Loss[];
}

/** An Antagonist that fails in more than this share of its games has not been beaten, only excused. */
const BROKEN = 0.1;

/** Resolves to the row, and the seeds against the Antagonist that it rests on. */
export async function playRow(course: Course, { row, contest }: Bout): Promise<[Row, SeedResult[]]> {
  const { antagonist, trick, plain, stage, par, mirrors } = row;
  const most = seedsOn(course, row);
  const contests = [contest, contestOf(course, plain, stage)];
  if (mirrors && par === undefined) contests.push(contestOf(course, course.ordeal.agent, stage));
  const claims = [bandClaim(BANDS.plain, most), ...(mirrors ? [bandClaim(BANDS.mirror, most, par)] : [])];
  const [seeds, ...references] = await course.docket.follow(contests, most, ([own, ...others]) => {
    for (const [index, claim] of claims.entries()) {
      const { score, repeat } = others[index] ?? { score: par ?? 0, repeat: true };
      claim.add(own.score - score, own.repeat && repeat);
    }
    return !course.fixed && isSettled(claims);
  });
  const fixed = course.fixed && seeds.length === most;
  const [plainLine, mirror] = claims.map((claim, index) => {
    const { score = par ?? 0, games = 0 } = references[index] ? showingOf(references[index]) : {};
    return lineOf(claim, score, games, fixed);
  });
  const lines = { mirror, plain: plainLine };
  const games = gamesOf(seeds);
  const byScore = together([plainLine.verdict, mirror?.verdict ?? "pass"]);
  const marred = games.filter((game) => errorsIn(game, 1) > 0);
  const excused = byScore === "pass" && marred.length > BROKEN * games.length;
  const verdict = excused ? "inconclusive" : byScore;
  const fault = marred[0]?.faults?.find(({ agent }) => agent === 1);
  const slip = games.flatMap(({ faults = [] }) => faults).find(({ agent }) => agent === 0);
  const slipped = slip && verdict !== "pass" ? `; the agent had errors, the first being: ${slip.message}` : "";
  const result: Row = {
    antagonist,
    trick,
    plain,
    ...showingOf(seeds),
    verdict,
    pass: verdict === "pass",
    reason: excused
      ? `${antagonist} itself failed in ${marred.length} of ${games.length} games: ${fault?.message}`
      : reasonFor(lines, plain, verdict, games.length) + slipped,
    lines,
    exact: claims[0].isExact(true),
    excused,
    tricks: total(games, ({ counts }) => counts[1].trick ?? 0),
    trickGames: games.filter(({ counts }) => counts[1].trick > 0).length,
    worstLosses: worstLosses(seeds),
  };
  return [result, seeds];
}

function lineOf(claim: Claim, reference: number, games: number, fixed: boolean): Line {
  const { terms, mean: gap, interval, path } = claim;
  const least = reference + terms.line;
  return {
    reference,
    games,
    least,
    gap,
    interval,
    margin: terms.line - terms.bad,
    verdict: lastVerdict(claim, fixed),
    path,
  };
}

function reasonFor(lines: Row["lines"], plain: string, verdict: Verdict, games: number): string {
  if (verdict === "pass") return "within its bands";
  if (games === 0) return "there was no time to play it";
  const words = { mirror: "its mirror score", plain: `its score against ${plain}` };
  const gaps = (["mirror", "plain"] as const).flatMap((name) => {
    const line = lines[name];
    if (line?.verdict !== verdict) return [];
    const side = line.gap > 0 ? "above" : "below";
    return `${points(Math.abs(line.gap))} points ${side} ${words[name]} (${points(BANDS[name])} below is allowed)`;
  });
  return `${verdict === "fail" ? "" : `undecided after ${games} games: `}${gaps.join(", and ")}`;
}

/** A score in hundredths. */
export function points(score: number): string {
  return String(Math.round(score * 1000) / 10);
}
