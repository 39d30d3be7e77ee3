import { expect, test } from "vitest";
import { makeDraw, saltFromText } from "../core/index.ts";
import { bandAfter, drawIndex, extendStreak, mix, offsetThresholds, shortlist } from "./index.ts";

const itself = (score) => score;

test.each([
  [[949, 950, 1000, 980], 50, { 950: 1, 1000: 51, 980: 31 }],
  [[-111, -110, -100], 100, { "-110": 1, "-100": 11 }],
  [[0, -1], 50, { 0: 1 }],
  [[7, 6], 0, { 7: 1 }],
  [[], 50, {}],
])("the shortlist of %j in a band of %i", (scores, band, weights) => {
  expect(Object.fromEntries(shortlist(scores, itself, band).map((kept) => [kept.option, kept.weight]))).toEqual(
    weights,
  );
});

test("each option takes as many of the possible draws as its weight", () => {
  const drawn = [0, 1, 2, 3].map((roll) => mix([98, 50, 100], itself, 20, () => roll, [3, 1, "plan"]));
  expect(drawn).toEqual([98, 100, 100, 100]);
  const asked = [];
  mix([98, 50, 100], itself, 20, (...address) => asked.push(address), [3, 1, "plan"]);
  expect(asked).toEqual([[3, 1, "plan", 4]]);
  expect(mix([], itself, 50, () => 0, [0, 0, "plan"])).toBeUndefined();
  expect(drawIndex([0, 1000], () => 0, [0, 0, "plan"])).toBe(1);
});

test("the band widens from the second loss in a row and narrows with wins, within limits", () => {
  let streak = 0;
  const bands = [..."LLLLWWWL"].map((result) => {
    streak = extendStreak(streak, result === "W");
    return bandAfter(streak, { usual: 50, least: 20, most: 100, step: 20 });
  });
  expect(bands).toEqual([50, 70, 90, 100, 30, 20, 20, 50]);
});

test("offsets cover their spread, hold for a game and are each their own", () => {
  const offsets = (game) =>
    offsetThresholds({ attack: 600, flee: 600, fixed: 5 }, { attack: 2, flee: 2 }, makeDraw(saltFromText(`${game}`)));
  const games = Array.from({ length: 60 }, (_, game) => offsets(game));
  expect([...new Set(games.map(({ attack }) => attack))].sort()).toEqual([598, 599, 600, 601, 602]);
  expect(games.some(({ attack, flee }) => attack !== flee)).toBe(true);
  expect(games.every(({ fixed }) => fixed === 5)).toBe(true);
  expect(offsets(0)).toEqual(games[0]);
});
