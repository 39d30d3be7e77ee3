import type { MineReport } from "../../lab/mine/run.ts";
import { badge, detailed, type Page, section, table } from "../../lab/report/page.ts";
import { rangePlot } from "../../lab/report/ranges.ts";
import { count, figure, percent } from "../output.ts";
import { type Desk, recordLink } from "./parts.ts";

const MOST_SHOWN = 15;

export function minePage(report: MineReport, desk: Desk): Page {
  const { game, games, agents, patterns, repeatedMistakes: mistakes, skipped } = report;
  const shown = patterns.slice(0, MOST_SHOWN);
  const range = (interval: readonly number[]): string => interval.map(percent).join("–");
  const lost = agents.reduce((sum, { losses }) => sum + losses, 0);
  return {
    command: "mine",
    game,
    title: `What comes before the losses of ${agents.map(({ agent }) => agent).join(", ")}`,
    lead:
      patterns.length > 0
        ? [badge(count(patterns.length, "pattern"), "bad"), "Some runs of moves are followed by unusually many losses."]
        : [badge("no pattern", "good"), "No run of moves is followed by unusually many losses."],
    tiles: [
      {
        label: "Games",
        value: figure(games),
        note: report.duplicates > 0 ? `without ${count(report.duplicates, "duplicate")}` : "",
      },
      { label: "Lost by the AI", value: figure(lost) },
      lost > 0 && {
        label: "Winner repeated a mistake",
        value: percent(mistakes.share),
        note: `${range(mistakes.interval)} of the losses`,
      },
    ],
    sections: [
      shown.length > 0 &&
        section(
          "Patterns",
          "The share of games lost after each of the strongest (●), beside the share that was to be expected (◇).",
          rangePlot(
            shown.map(({ lossRate, interval, expected }, at) => ({
              name: `${at + 1}`,
              value: lossRate,
              interval,
              tone: "bad",
              beside: [{ value: expected, symbol: "diamond" }],
            })),
            { label: "share lost, with its 95% interval", domain: [0, 1] },
          ),
          table(
            ["pattern", "lost", "expected", "corrected p", "shortest loss"],
            shown.map(({ agent, moves, turn, games: cases, lossRate, interval, expected, p, records }, at) => [
              detailed(
                `${at + 1}. ${moves.map(({ by, kind }) => `${by === "ai" ? agent : "opponent"} ${kind}`).join(" → ")}`,
                `about turn ${turn}`,
              ),
              detailed(percent(lossRate), range(interval), count(cases, "game")),
              percent(expected),
              p.toExponential(0),
              records.slice(0, 1).map((record) => recordLink(desk, record)),
            ]),
            [4],
          ),
        ),
      mistakes.kinds.length > 0 &&
        section(
          "Repeated mistakes",
          "The AI lost these games although its opponent made the same mistake on two turns or more.",
          table(
            ["mistake", "losses"],
            mistakes.kinds.map(({ kind, losses }) => [kind, figure(losses)]),
          ),
        ),
    ],
    footer:
      skipped.length > 0 &&
      `${count(skipped.length, "file")} could not be mined, such as ${skipped[0].path}: ${skipped[0].reason}`,
  };
}
