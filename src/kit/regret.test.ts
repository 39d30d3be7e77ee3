import { expect, test } from "vitest";
import { makeDraw, saltFromText } from "../core/index.ts";
import { solveMatrix } from "./index.ts";

const sum = (list) => list.reduce((total, each) => total + each, 0);

/** What the two sides together would gain by their best replies. It is 0 only at an equilibrium. */
function gap(payoffs, { rows, columns }) {
  const best = Math.max(...payoffs.map((row) => sum(row.map((payoff, c) => payoff * columns[c]))));
  const worst = Math.min(...columns.map((_, c) => sum(payoffs.map((row, r) => row[c] * rows[r]))));
  return (best - worst) / 1000;
}

test("rock, paper and scissors, where rock wins double, is played a quarter, a half and a quarter", () => {
  const { rows, columns, value } = solveMatrix([
    [0, -100, 200],
    [100, 0, -100],
    [-200, 100, 0],
  ]);
  for (const mixture of [rows, columns])
    for (const [i, share] of [250, 500, 250].entries()) expect(Math.abs(mixture[i] - share)).toBeLessThan(10);
  expect(value).toBe(0);
});

test("a game that needs no mixing is solved exactly", () => {
  expect(
    solveMatrix([
      [-3, -1],
      [-4, 9],
    ]),
  ).toEqual({ rows: [1000, 0], columns: [1000, 0], value: -3 });
  expect(solveMatrix([[5], [5]])).toEqual({ rows: [500, 500], columns: [1000], value: 5 });
});

test("random games of six by four are left with little to exploit, and less after more rounds", () => {
  const draw = makeDraw(saltFromText("matrix"));
  const games = Array.from({ length: 200 }, (_, game) =>
    [0, 1, 2, 3, 4, 5].map((r) => [0, 1, 2, 3].map((c) => draw(game, 4 * r + c, "payoff", 1001) - 500)),
  );
  const gaps = (rounds) => games.map((payoffs) => gap(payoffs, solveMatrix(payoffs, rounds)));
  expect(sum(gaps()) / games.length).toBeLessThan(5);
  expect(Math.max(...gaps())).toBeLessThan(30);
  expect(Math.max(...gaps(500))).toBeLessThan(4);
  for (const { rows, columns } of games.map((game) => solveMatrix(game)))
    expect([sum(rows), sum(columns)]).toEqual([1000, 1000]);
});

test.each([[[]], [[[]]], [[[1, 2], [3]]]])("%j is no game", (payoffs) => {
  expect(() => solveMatrix(payoffs)).toThrow("rows of one length");
});
