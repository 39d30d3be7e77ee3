import type { MatrixResult } from "../../lab/matrix.ts";
import { type HeatCell, heatMap } from "../../lab/report/charts.ts";
import { type Content, type Page, section, table } from "../../lab/report/page.ts";
import { rangePlot } from "../../lab/report/ranges.ts";
import { MAX_ELO } from "../../lab/statistics/elo.ts";
import { eloRange, scoreRange, signed } from "../match/words.ts";
import { count, figure } from "../output.ts";
import { faultSection } from "./match.ts";
import { type Desk, lossSection, provisionalBadge, scoreText } from "./parts.ts";

export async function matrixPage(result: MatrixResult, desk: Desk): Promise<Page> {
  const { game, agents, roles, ratings, cells, games, provisional } = result;
  const rated = ratings.map((rating) => ({
    ...rating,
    name: rating.role ? `${rating.agent} as ${rating.role}` : rating.agent,
  }));
  const named = cells.map((cell, at) => ({ contest: desk.contests[at], result: cell }));
  const reach = Math.max(
    ...ratings.flatMap(({ elo, interval }) => [elo, ...interval].map(Math.abs)).filter((end) => end < MAX_ELO),
    10,
  );
  const shown = (end: number): number => Math.max(-1.2 * reach, Math.min(1.2 * reach, end));
  return {
    command: "matrix",
    game,
    title: `A round robin of ${count(agents.length, "agent")}`,
    lead: [provisionalBadge(provisional), `${rated[0].name} rates highest.`],
    tiles: [
      { label: "Highest Elo", value: signed(rated[0].elo), note: eloRange(rated[0].interval) },
      {
        label: "Games",
        value: figure(games),
        note: `${figure(cells[0].games)} in each of ${count(cells.length, "cell")}`,
      },
      { label: "Agent errors", value: figure(cells.reduce((sum, cell) => sum + cell.agentErrors, 0)) },
    ],
    sections: [
      section(
        "Ratings",
        "The ratings that explain all the scores best, about a mean of zero.",
        rangePlot(
          rated.map(({ name, elo, interval: [low, high] }) => ({
            name,
            value: shown(elo),
            interval: [shown(low), shown(high)],
          })),
          { label: "Elo, with its 95% interval", par: 0 },
        ),
        table(
          ["agent", "Elo", "95% interval", "games"],
          rated.map(({ name, elo, interval, games }) => [name, signed(elo), eloRange(interval), figure(games)]),
        ),
      ),
      section(
        "Scores",
        `Each row's score${roles ? ` as ${roles[0]}` : ""} against each column, with its 95% interval. Blue is ahead and red behind.`,
        heatOf(result),
        table(
          ["match", "score", "95% interval", "games"],
          cells.map(({ a, b, score, interval, games }) => [
            `${a} against ${b}`,
            scoreText(score),
            scoreRange(interval),
            figure(games),
          ]),
        ),
      ),
      await lossSection(desk, named),
      faultSection(cells),
    ],
    footer: provisional && "Provisional: fewer than 1,000 different games in a cell.",
  };
}

/** Strongest first. Between two equal seats one match gives both cells; otherwise each was played. */
function heatOf({ ratings, cells, roles }: MatrixResult): Content {
  const names = [...new Set(ratings.map(({ agent }) => agent))];
  const heat = new Map<string, HeatCell>();
  for (const { a, b, score, interval, games, par } of cells) {
    const put = (row: string, column: string, share: number, ends: readonly number[]): void => {
      const [detail, place] = [scoreRange(ends), { row: names.indexOf(row), column: names.indexOf(column) }];
      const title = `${row} against ${column}: ${scoreText(share)} (${detail}) in ${count(games, "game")}`;
      heat.set(`${place.row} ${place.column}`, { ...place, score: share, detail, title });
    };
    if (!roles && par === 0.5) put(b, a, 1 - score, [1 - interval[1], 1 - interval[0]]);
    put(a, b, score, interval);
  }
  return heatMap(names, [...heat.values()], cells[0].par ?? 0.5);
}
