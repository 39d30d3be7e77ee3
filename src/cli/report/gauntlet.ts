/** The report of `gauntlet`, whose sections are also in those of `promote` and `check`. */
import type { Path } from "../../lab/gauntlet/claim.ts";
import type { Line, Row } from "../../lab/gauntlet/row.ts";
import type { Showing } from "../../lab/gauntlet/showing.ts";
import type { Tooth } from "../../lab/gauntlet/teeth.ts";
import type { GauntletResult } from "../../lab/gauntlet.ts";
import { pathChart } from "../../lab/report/charts.ts";
import type { Heard } from "../../lab/report/losses.ts";
import { type Content, detailed, type Page, section, subheading, table } from "../../lab/report/page.ts";
import { type RangeRow, rangePlot } from "../../lab/report/ranges.ts";
import { type Entrant, specOf } from "../../lab/suite/entrant.ts";
import type { TripwireResult } from "../../lab/tripwires.ts";
import { scoreRange } from "../match/words.ts";
import { count, figure } from "../output.ts";
import { figureTable } from "./figures.ts";
import {
  type Desk,
  lossSection,
  passedTile,
  provisionalBadge,
  SCORE_AXIS,
  scoreText,
  TONES,
  verdictBadge,
} from "./parts.ts";

export const PROVISIONAL =
  "Provisional: a row may stop early, or has fewer than 1,000 games. Its verdict holds, but its score is not one to publish.";

export async function gauntletPage(result: GauntletResult, desk: Desk, entrant: Entrant): Promise<Page> {
  const { game, agent, rows, tripwires, teeth = [], verdict, provisional, cap } = result;
  const unmet = [
    ...rows.flatMap(({ antagonist, pass }) => (pass ? [] : antagonist)),
    ...tripwires.flatMap(({ name, pass }) => (pass ? [] : name)),
    ...teeth.flatMap(({ antagonist, pass }) => (pass ? [] : `the teeth of ${antagonist}`)),
  ];
  const otherwise =
    verdict === "pass" ? "Every row and tripwire keeps to its limit." : "There is no Antagonist to face.";
  const games = rows.reduce((sum, row) => sum + row.games, 0);
  return {
    command: "gauntlet",
    game,
    title: `${agent} in the gauntlet`,
    lead: [
      verdictBadge(verdict),
      provisionalBadge(provisional),
      unmet.length > 0 ? `Not passed: ${unmet.join(", ")}.` : otherwise,
    ],
    tiles: [
      passedTile("Rows passed", rows),
      passedTile("Tripwires quiet", tripwires),
      passedTile("Rows with teeth", teeth),
      { label: "Games against Antagonists", value: figure(games), note: `at most ${figure(cap)} a row` },
      { label: "Agent errors", value: figure(result.agentErrors) },
    ],
    sections: [
      rowSection(rows),
      tripwireSection(tripwires),
      teethSection(teeth),
      await lossSection(desk, boutsIn(desk, entrant, result)),
      pathSection(rows),
    ],
    footer: provisional && PROVISIONAL,
  };
}

/** Each row with its contest: the latest in which this very entrant met that Antagonist with the row's tripwires read. */
export function boutsIn({ contests }: Desk, entrant: Entrant, { game, agent, rows }: GauntletResult): Heard[] {
  return rows.flatMap((row) => {
    const contest = contests.findLast(
      ({ agents, tripwires, stage = {} }) =>
        agents[0] === entrant && tripwires && specOf(agents[1]).agent === row.antagonist && !("tripwire" in stage),
    );
    return contest ? { contest, result: { ...row, game, agents: [agent, row.antagonist] } } : [];
  });
}

export function rowSection(rows: readonly Row[]): Content {
  const reference = (line: Line | undefined): Content =>
    line ? detailed(scoreText(line.reference), line.games > 0 ? count(line.games, "game") : "by symmetry") : "–";
  return (
    rows.length > 0 &&
    section(
      "Antagonists",
      "The agent's score against each (●), beside its mirror score (◇) and its score against the plain agent that the Antagonist is built on (□). A score in the shaded band fails.",
      rangePlot(rows.map(rangeOf), SCORE_AXIS),
      table(
        ["Antagonist", "score", "mirror", "plain", "tricks", "verdict"],
        rows.map((row) => [
          detailed(row.antagonist, row.trick),
          showingCell(row),
          reference(row.lines.mirror),
          reference(row.lines.plain),
          detailed(figure(row.tricks), `in ${count(row.trickGames, "game")}`),
          detailed(verdictBadge(row.verdict), row.reason),
        ]),
        [5],
      ),
    )
  );
}

export function tripwireSection(tripwires: readonly TripwireResult[], before: readonly TripwireResult[] = []): Content {
  const rows = tripwires.map((tripwire) => ({
    ...tripwire,
    about: tripwire.measure,
    count: tripwire.cases,
    before: before.find(({ name }) => name === tripwire.name)?.value,
  }));
  const about = "Measures of behaviour. What a limit forbids is shaded red.";
  return rows.length > 0 && section("Tripwires", about, figureTable(rows, "incumbent"));
}

export function pathSection(rows: readonly Row[]): Content {
  const charts = rows.flatMap(({ antagonist, games, lines: { mirror, plain }, verdict }) => {
    // The line that decided the row, or the higher one if both did.
    const [line] = [plain, ...(mirror ? [mirror] : [])].sort(
      (a, b) => Number(b.verdict === verdict) - Number(a.verdict === verdict) || b.least - a.least,
    );
    const title = `${antagonist}: is the score at least ${scoreText(line.least)}?`;
    return games > 0 ? [subheading(title), evidenceChart(line.path, games)] : [];
  });
  const about =
    "For the line that decided each row, evidence that it holds runs up and evidence against it runs down. Reaching a bound settles it.";
  return charts.length > 0 && section("Sequential tests", about, charts);
}

/** Each of the two ratios is drawn toward its own bound, for as long as it has any weight. */
export function evidenceChart({ pass, fail, bounds }: Path, games: number): Content {
  const points = (ratios: readonly number[], sign: number): [number, number][] =>
    [0, ...ratios].map((ratio, seed) => [(seed * games) / ratios.length, sign * Math.max(0, ratio)]);
  return pathChart(
    [
      { points: points(pass, 1), tone: "good" },
      { points: points(fail, -1), tone: "bad" },
    ],
    [
      { value: bounds.pass, label: "pass", tone: "good" },
      { value: -bounds.fail, label: "fail", tone: "bad" },
    ],
    { x: "games", y: "log likelihood ratio" },
  );
}

export function showingCell(showing: Showing | undefined): Content {
  if (!showing?.games) return "–";
  return detailed(scoreText(showing.score), scoreRange(showing.interval), count(showing.games, "game"));
}

function rangeOf({ antagonist, score, interval, verdict, lines: { mirror, plain } }: Row): RangeRow {
  return {
    name: antagonist,
    value: score,
    interval,
    tone: TONES[verdict],
    floor: Math.max(plain.least, mirror?.least ?? 0),
    beside: [
      { value: plain.reference, symbol: "square" },
      { value: mirror?.reference ?? Number.NaN, symbol: "diamond" },
    ],
  };
}

function teethSection(teeth: readonly Tooth[]): Content {
  const rows = teeth.map((tooth) => [
    detailed(tooth.antagonist, tooth.skill),
    showingCell(tooth.with),
    showingCell(tooth.without),
    detailed(verdictBadge(tooth.verdict), tooth.reason),
  ]);
  const about = "With the skill that answers it switched off, a row's score must drop or its tripwire fire.";
  return (
    rows.length > 0 && section("Teeth", about, table(["Antagonist", "with the skill", "without", "verdict"], rows, [3]))
  );
}
