import { expect, test } from "vitest";
import { lengthsOf } from "./lengths.ts";
import { mergeTables, runCalibrate } from "./run.ts";

test("percentiles are lengths that were played, and the median's interval is by ranks", () => {
  const hundred = new Map(Array.from({ length: 100 }, (_, game) => [100 - game, 1]));
  expect(lengthsOf(hundred)).toEqual({ games: 100, p20: 20, median: 50, p80: 80, low: 40, high: 61 });
  expect(lengthsOf(new Map([[7, 1]]))).toEqual({ games: 1, p20: 7, median: 7, p80: 7, low: 7, high: 7 });
});

test("random tic-tac-toe has its known lengths, by how it ends", async () => {
  const suite = new URL("../../games/tictactoe/suite.ts", import.meta.url).href;
  const { cells, ...table } = await runCalibrate({ suite, agent: "random", seeds: "test" }, { threads: 1 });
  expect(table).toEqual({ game: "tictactoe", rulesVersion: 1, agent: "random" });
  expect(cells).toMatchObject([{ games: 2000, provisional: false, median: 8, p80: 9 }]);
  const [won, drawn] = cells[0].tracks;
  expect(drawn).toMatchObject({ track: "draw", p20: 9, games: 2000 - won.games });
  // Random play draws 8 games in 63.
  expect(Math.abs(drawn.games / 2000 - 8 / 63)).toBeLessThan(0.025);
});

test("a table keeps the cells that were not played again, unless the rules have moved on", () => {
  const table = (rulesVersion, ...cells) => ({ game: "war", agent: "ai", rulesVersion, cells });
  const [small, large, again] = [
    { map: "small", games: 1 },
    { map: "large", games: 1 },
    { map: "small", games: 2 },
  ];
  expect(mergeTables(table(1, small, large), table(1, again)).cells).toEqual([again, large]);
  expect(mergeTables(table(1, small, large), table(2, again)).cells).toEqual([again]);
});
