/** `fairfoe mine`. */
import type { Pattern } from "../lab/mine/patterns.ts";
import { type MineReport, runMine } from "../lab/mine/run.ts";
import { BUILT_IN, suiteUrl } from "./games.ts";
import { count, figure, percent, show, table } from "./output.ts";
import { reported } from "./report.ts";
import { running } from "./running.ts";

interface Flags {
  readonly ai?: readonly string[];
  readonly game?: string;
  readonly threads?: number;
  readonly report?: string;
  readonly json?: boolean;
}

/** Lists are cut to this length for a person. `--json` has all of them. */
const SHOWN = 15;

export async function mine(folder: string, flags: Flags): Promise<void> {
  // A record names a game but never a module: opening a file must not run code of its choosing.
  const job = {
    folder,
    ai: flags.ai,
    known: BUILT_IN,
    suite: flags.game === undefined ? undefined : suiteUrl(flags.game),
  };
  const report = await running(
    { ...flags, seeds: "" },
    [],
    reported(
      flags,
      (options) => runMine(job, options),
      (pages) => pages.minePage,
    ),
  );
  const { game, games, duplicates, agents, patterns, skipped } = report;
  show(flags.json, report, [
    [
      `${game}: ${count(games, "game")}${duplicates > 0 ? `, without ${count(duplicates, "duplicate")}` : ""}`,
      ...agents.map(
        (each) => `The AI is ${each.agent}, which lost ${figure(each.losses)} of ${count(each.games, "game")}.`,
      ),
    ],
    ...agents.flatMap(({ agent, losses, lossesToItself }) =>
      losses > 0 && lossesToItself === losses
        ? [[`${agent} lost only to itself, where a trick cannot be told from winning. Add games against others.`]]
        : patternLines(
            agent,
            patterns.filter((pattern) => pattern.agent === agent),
          ),
    ),
    mistakeLines(report),
    cut(skipped.map(({ path, reason }) => `Skipped ${path}: ${reason}`)),
    [
      ...(flags.ai ? [] : ["Name an agent with --ai to examine it alone, and to see more of its opponents' habits."]),
      ...(report.suite ? [] : ["For the game's own kinds of move and its teams, give its module with --game."]),
    ],
  ]);
}

function patternLines(agent: string, patterns: readonly Pattern[]): string[][] {
  if (patterns.length === 0) return [[`No pattern is followed by unusually many of ${agent}'s losses.`]];
  const rows = patterns.map(({ moves, turn, games, lossRate, interval, expected, against, p }) => [
    moves.map(({ by, kind }) => `${by === "ai" ? "AI" : "opponent"} ${kind}`).join(" → "),
    turn,
    games,
    percent(lossRate),
    interval.map(percent).join("–"),
    `${against === "par" ? "par " : ""}${percent(expected)}`,
    p.toExponential(0),
  ]);
  const heading = [`before ${agent}'s losses`, "turn", "games", "lost", "95% interval", "expected", "p"];
  const byPar =
    "A pattern that is held against par is in nearly every game. Add other opponents' games to single one out.";
  return [
    cut(table(heading, rows)),
    [
      `To see the first, open ${patterns[0].records[0]}`,
      ...(patterns.some((each) => each.against === "par") ? [byPar] : []),
    ],
  ];
}

function mistakeLines({ agents, repeatedMistakes: { losses, share, interval, kinds } }: MineReport): string[] {
  const all = agents.reduce((sum, agent) => sum + agent.losses, 0);
  if (all === 0) return [];
  return cut([
    `The winner repeated a mistake in ${figure(losses)} of ${count(all, "lost game")}: ${percent(share)} (${interval.map(percent).join("–")}).`,
    ...kinds.map((row) => `  ${row.kind}: ${figure(row.losses)}`),
  ]);
}

function cut(lines: string[]): string[] {
  return lines.length > SHOWN + 1
    ? [...lines.slice(0, SHOWN), `… and ${lines.length - SHOWN} more, which --json lists`]
    : lines;
}
