import { expect, test } from "vitest";
import { drawFrom, saltFromText } from "../../core/index.ts";
import { meanInterval } from "./interval.ts";

test("on wins and losses it is the Agresti–Coull interval", () => {
  // (81 + z²/2) / (263 + z²) = 0.31075, and z √(0.31075 × 0.68925 / 266.84) = 0.05553.
  expect(meanInterval(81 / 263, 81 / 263, 263)).toEqual([expect.closeTo(0.2552, 4), expect.closeTo(0.3663, 4)]);
});

/** A pair of games scores 0, ¼, ½, ¾ or 1; these are the chances of each, in hundredths. */
test.each([
  ["even", [20, 10, 40, 10, 20]],
  ["mostly level", [2, 3, 90, 3, 2]],
  ["all or nothing", [70, 0, 0, 0, 30]],
  ["one-sided", [1, 0, 6, 3, 90]],
  ["nearly a sweep", [3, 0, 0, 0, 97]],
])("it covers the true score of %s pairs", (name, chances) => {
  const salt = saltFromText(name);
  const scores = chances.flatMap((chance, bin) => Array(chance).fill(bin / 4));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const truth = mean(scores);
  const runs = 2000;
  for (const pairs of [1, 5, 10, 50, 200]) {
    let covered = 0;
    for (let run = 0; run < runs; run++) {
      const sample = Array.from({ length: pairs }, (_, pair) => scores[drawFrom(salt, run, pair, "pair", 100)]);
      const [low, high] = meanInterval(mean(sample), mean(sample.map((score) => score * score)), pairs);
      if (low <= truth && truth <= high) covered++;
    }
    expect(covered / runs).toBeGreaterThan(0.93);
    if (pairs === 200 && name === "even") expect(covered / runs).toBeLessThan(0.97);
  }
});
