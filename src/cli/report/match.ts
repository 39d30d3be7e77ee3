/** The report of `match`. */
import type { MatchResult } from "../../lab/matches/result.ts";
import type { MatchReport } from "../../lab/matches/run.ts";
import type { SequentialResult } from "../../lab/matches/sequential.ts";
import { barChart, pathChart } from "../../lab/report/charts.ts";
import { type Content, detailed, note, type Page, section, type Tone, table } from "../../lab/report/page.ts";
import { rangePlot } from "../../lab/report/ranges.ts";
import { describeFaults, eloRange, signed } from "../match/words.ts";
import { count, figure, percent } from "../output.ts";
import {
  type Desk,
  lossSection,
  provisionalBadge,
  SCORE_AXIS,
  scoreText,
  scoreTile,
  TONES,
  verdictBadge,
} from "./parts.ts";

export async function matchPage(result: MatchReport, desk: Desk): Promise<Page> {
  const { game, agents, games, wins, draws, losses, score, interval, par, elo, eloInterval, sprt } = result;
  return {
    command: "match",
    game,
    title: agents.join(" against "),
    lead: [sprt && verdictBadge(sprt.verdict), provisionalBadge(result.provisional), standing(result)],
    tiles: [
      scoreTile("Score", result),
      elo !== undefined && eloInterval && { label: "Elo", value: signed(elo), note: eloRange(eloInterval) },
      { label: "Wins", value: figure(wins), note: `${count(draws, "draw")}, ${figure(losses)} lost` },
      { label: "Decided", value: percent(result.decided), note: `${figure(result.meanTurns)} turns a game` },
      { label: "Agent errors", value: figure(result.agentErrors), note: `in ${count(games, "game")}` },
    ],
    sections: [
      section(
        "Score",
        `The first agent's share of the points. ${par === undefined ? "With unequal seats, no score is par." : "The dashed line is par."}`,
        rangePlot([{ name: agents[0], value: score, interval }], { ...SCORE_AXIS, par }),
      ),
      binSection(result),
      sprt && testSection(sprt),
      scorecardSection(result),
      await lossSection(desk, [{ contest: desk.contests[0], result }]),
      faultSection([result]),
    ],
    footer: [
      result.provisional &&
        (sprt
          ? "Provisional: a run that may stop early overstates its score. "
          : "Provisional: fewer than 1,000 different games. "),
      `Signature ${result.signature}.`,
    ],
  };
}

function standing({ agents, interval: [low, high], par, score, games }: MatchResult): string {
  const scored = `${agents[0]} scored ${scoreText(score)} in ${count(games, "game")}`;
  if (par === undefined) return `${scored}.`;
  return `${scored}, ${low > par ? "clearly above" : high < par ? "clearly below" : "which cannot be told from"} par.`;
}

function binSection({ bins, par = 0.5, seeds, distinctSeeds }: MatchResult): Content {
  const even = par * (bins.length - 1);
  const toneOf = (bin: number): Tone => (bin > even + 1e-9 ? "good" : bin < even - 1e-9 ? "bad" : "plain");
  const bars = bins.map((value, bin) => ({ label: figure(bin / 2), value, text: figure(value), tone: toneOf(bin) }));
  const repeats =
    distinctSeeds < seeds ? ` They went ${count(distinctSeeds, "different way")}, and repeats count once.` : "";
  return section(
    bins.length === 5 ? "Pairs" : "Seeds",
    `${count(seeds, "seed")}, each through every rotation of the seats.${repeats}`,
    barChart(bars, "the first agent's points in a seed"),
  );
}

function testSection({ elo0, elo1, scale, verdict, llr, bounds, path }: SequentialResult): Content {
  return section(
    "Sequential test",
    `A lead of ${figure(elo1)} against one of ${figure(elo0)} ${scale} Elo. The ratio ended at ${llr.toFixed(2)}: ${verdict}.`,
    pathChart(
      [{ points: path.map((point) => [point.games, point.llr]), tone: TONES[verdict] }],
      [
        { value: bounds.upper, label: `pass at ${bounds.upper.toFixed(2)}`, tone: "good" },
        { value: bounds.lower, label: `fail at ${bounds.lower.toFixed(2)}`, tone: "bad" },
      ],
      { x: "games", y: "log likelihood ratio" },
    ),
  );
}

function scorecardSection({ agents, scorecards }: MatchResult): Content {
  const fields = [...new Set(scorecards.flatMap((card) => Object.keys(card)))].sort();
  const rows = fields.map((field) => [
    field,
    ...scorecards.map((card) =>
      Object.hasOwn(card, field) ? detailed(figure(card[field].mean), count(card[field].seats, "seat")) : "–",
    ),
  ]);
  const about = "Each field's mean over the seats that had it.";
  return rows.length > 0 && section("Scorecards", about, table(["field", ...agents], rows));
}

export function faultSection(results: readonly MatchResult[]): Content {
  const faults = results.flatMap(describeFaults);
  return faults.length > 0 && section("Agent errors", "A failed decision is a pass.", faults.map(note));
}
