import { describe, expect, test } from "vitest";
import { drawFrom, saltFromText } from "../../core/index.ts";
import { elo, eloFromScore, MAX_ELO, normalisedElo, PAIR, scoreFromElo, tValue } from "./elo.ts";
import { decide, llrOfMean, llrOfNormalisedElo, waldBounds } from "./gsprt.ts";
import { bradleyTerry } from "./ratings.ts";
import { moments, multinomial, sampleOf } from "./sample.ts";

/** Set RUNS for a longer simulation. */
const RUNS = Number(process.env.RUNS ?? 300);

/** Draws bins with these chances, in thousandths. */
function die(name, chances) {
  const faces = chances.flatMap((chance, bin) => Array(chance).fill(bin));
  const salt = saltFromText(name);
  return (run, seed) => faces[drawFrom(salt, run, seed, "seed", faces.length)];
}

/** The share of tests that accept `wrong`. */
function errorRate(chances, llrOf, wrong) {
  const [roll, bounds] = [die(`${chances}`, chances), waldBounds(0.05, 0.05)];
  let errors = 0;
  for (let run = 0; run < RUNS; run++) {
    const counts = chances.map(() => 0);
    let decision = "inconclusive";
    for (let seed = 0; decision === "inconclusive"; seed++) {
      counts[roll(run, seed)]++;
      decision = decide(llrOf(sampleOf(counts)), bounds);
    }
    if (decision === wrong) errors++;
  }
  if (process.env.RUNS) console.log(chances, wrong, errors / RUNS);
  return errors / RUNS;
}

const MOST_ERRORS = 0.05 + 2 * Math.sqrt((0.05 * 0.95) / RUNS);

describe("the sequential test", () => {
  test.each([
    [[1721, 77704, 208246, 77189, 1732], -1.75, 0.25, 3.19],
    [[172, 2752, 5656, 2885, 227], 0, 3, 2.9],
  ])("gives the published ratio for %j", (counts, elo0, elo1, llr) => {
    expect(llrOfNormalisedElo(sampleOf(counts), elo0, elo1)).toBeCloseTo(llr, 2);
  });

  test("on wins and losses it is Wald's own", () => {
    const wald = 30 * Math.log(0.6 / 0.5) + 20 * Math.log(0.4 / 0.5);
    expect(llrOfMean(sampleOf([20, 30]), 0.5, 0.6)).toBeCloseTo(wald, 3);
    const differences = [-1, 1].map((value, bin) => ({ value, count: [20, 30][bin] }));
    expect(llrOfMean(differences, 0, 0.2, [-1, 1])).toBeCloseTo(wald, 3);
    expect(waldBounds(0.05, 0.1)).toEqual({ lower: expect.closeTo(-2.251, 3), upper: expect.closeTo(2.89, 3) });
  });

  test.each([5, 50, 200])("without variance it moves the right way, and never by a leap (0 to %i)", (elo1) => {
    for (const [bin, sign] of [-1, -1, -1, 1, 1].entries()) {
      const llrOf = (count) => llrOfNormalisedElo([{ value: bin / 4, count }], 0, elo1);
      expect(Math.abs(llrOf(1))).toBeLessThan(1);
      expect(sign * llrOf(100_000)).toBeGreaterThan(3);
    }
  });

  test.each([
    ["level pairs", [60, 240, 400, 240, 60], [40, 180, 380, 300, 100]],
    ["drawish pairs", [0, 50, 900, 50, 0], [0, 20, 880, 100, 0]],
    ["all or nothing", [500, 0, 0, 0, 500], [380, 0, 0, 0, 620]],
  ])("its error rates hold on %s", (_, even, better) => {
    const { mean, variance } = moments(sampleOf(better));
    const elo1 = (mean - 0.5) / Math.sqrt(variance) / tValue(1, 2);
    const rates = [(sample) => llrOfNormalisedElo(sample, 0, elo1), (sample) => llrOfMean(sample, 0.5, mean)].flatMap(
      (llrOf) => [errorRate(even, llrOf, "H1"), errorRate(better, llrOf, "H0")],
    );
    expect(Math.max(...rates)).toBeLessThan(MOST_ERRORS);
    expect(Math.max(...rates)).toBeGreaterThan(0.02);
  });
});

test("seeds fall into bins of half a point", () => {
  expect(multinomial(sampleOf([1, 2, 3, 4, 5]), 2)).toEqual([1, 2, 3, 4, 5]);
  expect(
    multinomial(
      [0.333, 1].map((value) => ({ value, count: 2 })),
      3,
    ),
  ).toEqual([0, 0, 2, 0, 0, 0, 2]);
});

test("Elo is 0 at par, finite in a sweep, and narrows with games", () => {
  expect(eloFromScore(10 / 11)).toBeCloseTo(400);
  expect(eloFromScore(1 / 3, 1 / 3)).toBe(0);
  expect(scoreFromElo(eloFromScore(0.5, 0.25), 0.25)).toBeCloseTo(0.5);
  expect(elo(sampleOf([0, 0, 0, 0, 10]))).toEqual({
    value: expect.closeTo(645, 0),
    interval: [expect.closeTo(130, 0), MAX_ELO],
  });
  // A mean of 0.505196, and a standard deviation of 0.19650 over 11,692 pairs.
  const sample = sampleOf([172, 2752, 5656, 2885, 227]);
  expect(elo(sample)).toEqual({
    value: expect.closeTo(3.61, 2),
    interval: [expect.closeTo(1.14, 1), expect.closeTo(6.08, 1)],
  });
  expect(normalisedElo(sample)).toEqual({
    value: expect.closeTo(6.5, 1),
    interval: [expect.closeTo(2.05, 1), expect.closeTo(10.95, 1)],
  });
});

describe("ratings", () => {
  const meeting = (a, b, counts) => ({ a, b, scores: sampleOf(counts), ...PAIR });

  test("their intervals cover the true strengths", () => {
    const truth = [150, 0, -150];
    const salt = saltFromText("ratings");
    let covered = 0;
    for (let run = 0; run < 300; run++) {
      const meetings = [
        [0, 1],
        [0, 2],
        [1, 2],
      ].map(([a, b]) => {
        const won = (game) => drawFrom(salt, run, game, `${a} ${b}`, 1000) < 1000 * scoreFromElo(truth[a] - truth[b]);
        const counts = [0, 0, 0];
        for (let seed = 0; seed < 50; seed++) counts[Number(won(2 * seed)) + Number(won(2 * seed + 1))]++;
        return meeting(a, b, counts);
      });
      const ratings = bradleyTerry([0, 0, 0], meetings);
      covered += ratings.filter(({ interval: [low, high] }, at) => low <= truth[at] && truth[at] <= high).length;
    }
    expect(covered / 900).toBeGreaterThan(0.93);
    expect(covered / 900).toBeLessThan(0.985);
  });

  test("clean sweeps are finite and in order", () => {
    const sweep = [0, 0, 0, 0, 500];
    const [first, second, third] = bradleyTerry(
      [0, 0, 0],
      [meeting(0, 1, sweep), meeting(0, 2, sweep), meeting(1, 2, sweep)],
    );
    expect(second.value).toBeCloseTo(0);
    expect(first.value).toBeCloseTo(-third.value);
    expect(first.interval[0]).toBeGreaterThan(second.interval[1]);
    expect(first.interval[1]).toBeLessThan(3000);
  });
});
