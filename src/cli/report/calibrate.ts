/** The report of `calibrate`. */
import { type CellLengths, FULL_CELL, type LengthTable } from "../../lab/calibrate/run.ts";
import { type Page, section, table } from "../../lab/report/page.ts";
import { rangePlot } from "../../lab/report/ranges.ts";
import { count, figure } from "../output.ts";
import { provisionalBadge } from "./parts.ts";

export function calibrationPage(
  { game, rulesVersion, agent, cells }: LengthTable,
  titleOf: (cell: CellLengths) => string,
): Page {
  const provisional = cells.some((cell) => cell.provisional);
  const total = (field: "games" | "agentErrors"): number => cells.reduce((sum, cell) => sum + cell[field], 0);
  const longest = Math.max(...cells.flatMap((cell) => [cell, ...cell.tracks]).map(({ p80 }) => p80));
  return {
    command: "calibrate",
    game,
    title: "How long games last",
    lead: [
      provisionalBadge(provisional),
      `Turns that ${agent} takes against itself, under rules version ${rulesVersion}.`,
    ],
    tiles: [
      { label: "Games", value: figure(total("games")), note: `in ${count(cells.length, "cell")}` },
      { label: "Agent errors", value: figure(total("agentErrors")) },
    ],
    sections: cells.map((cell) => {
      const rows = [{ ...cell, track: "any ending" }, ...cell.tracks];
      return section(
        titleOf(cell),
        `${count(cell.games, "game")}, by how they ended.`,
        rangePlot(
          rows.map(({ track, median, p20, p80 }) => ({ name: track, value: median, interval: [p20, p80] })),
          { label: "turns: median, 20th to 80th percentile", domain: [0, longest] },
        ),
        table(
          ["ending", "games", "20th", "median", "80th", "median's 95% interval"],
          rows.map(({ track, games, p20, median, p80, low, high }) => [
            track,
            ...[games, p20, median, p80].map(figure),
            `${low}–${high}`,
          ]),
        ),
      );
    }),
    footer: provisional && `Provisional: fewer than ${figure(FULL_CELL)} games a cell.`,
  };
}
