/** What the gates' commands all print. */
import type { Verdict } from "../../lab/gauntlet/claim.ts";
import type { Line } from "../../lab/gauntlet/row.ts";
import type { GauntletResult } from "../../lab/gauntlet.ts";
import { scoreRange } from "../match/words.ts";
import { describeLimit, figure, table } from "../output.ts";

export const MARKS: Readonly<Record<Verdict, string>> = { pass: "pass", fail: "FAIL", inconclusive: "inconclusive" };
const VERDICTS: Readonly<Record<Verdict, string>> = { pass: "Passed", fail: "Failed", inconclusive: "Inconclusive" };

export function decimals(value: number | undefined): string {
  return value !== undefined && Number.isFinite(value) ? value.toFixed(3) : "–";
}

/** The rows, the tripwires, and what a reader of them should know. */
export function gauntletTables(result: GauntletResult): string[][] {
  const { rows, tripwires } = result;
  const reference = (line: Line | undefined): string => decimals(line?.reference);
  return [
    table(
      [
        "Antagonist",
        "games",
        "score",
        "95% interval",
        "mirror",
        "v. plain",
        "needs",
        "tricks",
        "in games",
        "errors",
        "",
      ],
      rows.map(({ antagonist, games, score, interval, lines, tricks, trickGames, agentErrors, verdict }) => [
        antagonist,
        games,
        decimals(score),
        scoreRange(interval),
        reference(lines.mirror),
        reference(lines.plain),
        decimals(Math.max(lines.plain.least, lines.mirror?.least ?? 0)),
        tricks,
        trickGames,
        agentErrors,
        MARKS[verdict],
      ]),
    ),
    table(
      ["tripwire", "value", "95% interval", "out of", "games", "limit", ""],
      tripwires.map(({ name, value, interval, cases, of, games, stagedGames, limit, verdict }) => [
        name,
        decimals(value),
        interval?.map(decimals).join(interval[0] < 0 ? " to " : "–") ?? "",
        `${figure(cases)} ${of}`,
        `${figure(games)}${stagedGames > 0 ? ` (${figure(stagedGames)} staged)` : ""}`,
        describeLimit(limit),
        MARKS[verdict],
      ]),
    ),
    notes(result),
  ];
}

function notes({ rows }: GauntletResult): string[] {
  return rows.flatMap(({ antagonist, games, trickGames, opponentErrors, exact }) =>
    [
      2 * trickGames < games &&
        `${antagonist} played its trick in only ${figure(trickGames)} of ${figure(games)} games.`,
      opponentErrors > 0 && `${antagonist} had errors of its own: ${figure(opponentErrors)}.`,
      exact && `Every seed against ${antagonist} went the same way, so its score is taken as exact.`,
    ].flatMap((note) => note || []),
  );
}

/** Sets the exit status too. */
export function conclude(verdict: Verdict, reasons: readonly string[] = []): string[] {
  if (verdict !== "pass") process.exitCode = 1;
  return [`${VERDICTS[verdict]}${reasons.length > 0 ? ":" : ""}`, ...reasons.map((reason) => `  ${reason}`)];
}
