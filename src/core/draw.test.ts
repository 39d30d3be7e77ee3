import { describe, expect, test } from "vitest";
import { childSalt, commitment, drawFrom, makeDraw, makeSecrets, saltFromText } from "./index.ts";

const salt = saltFromText("dice");
const SAMPLES = 40_000;

/** How many standard deviations the χ² of some draws lies from what chance would give. */
function surprise(cells, cellOf) {
  const counts = new Array(cells).fill(0);
  for (let i = 0; i < SAMPLES; i++) counts[cellOf(i)]++;
  const expected = SAMPLES / cells;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquared - (cells - 1)) / Math.sqrt(2 * (cells - 1));
}

test("the yardstick tells a counter and a loaded die from chance", () => {
  expect(surprise(100, (i) => i % 100)).toBeGreaterThan(4);
  expect(surprise(100, (i) => drawFrom(salt, i, 0, "x", 101) % 100)).toBeGreaterThan(4);
});

describe.each([
  ["turns", (i, below) => drawFrom(salt, i, 7, "clash", below)],
  ["subjects", (i, below) => drawFrom(salt, 7, i, "clash", below)],
  ["purposes", (i, below) => drawFrom(salt, 7, 7, `clash ${i}`, below)],
  ["salts one apart", (i, below) => drawFrom([i, 0, 0, 0], 7, 7, "clash", below)],
  ["child salts", (i, below) => drawFrom(childSalt(salt, "seat", i), 7, 7, "clash", below)],
])("draws along %s", (_, draw) => {
  test("are uniform", () => {
    for (const below of [6, 1000]) expect(surprise(below, (i) => draw(i, below))).toBeLessThan(4);
  });

  test("say nothing about the next", () => {
    expect(surprise(400, (i) => 20 * draw(2 * i, 20) + draw(2 * i + 1, 20))).toBeLessThan(4);
  });
});

test("a turn and a subject are not interchangeable", () => {
  const pair = (i) => 20 * drawFrom(salt, i + 1, 0, "clash", 20) + drawFrom(salt, 0, i + 1, "clash", 20);
  expect(surprise(400, pair)).toBeLessThan(4);
});

test("a draw does not depend on those before it", () => {
  const draw = makeDraw(salt);
  const turns = [0, 1, 2, 3, 4, 5];
  const forwards = turns.map((turn) => draw(turn, -1, "clash", 1000));
  expect(turns.toReversed().map((turn) => draw(turn, -1, "clash", 1000))).toEqual(forwards.toReversed());
});

test("every salt of a game is its own, and the commitment covers each", () => {
  const secrets = makeSecrets(salt, 6);
  expect(new Set([salt, secrets.dice, ...secrets.seats].map(String)).size).toBe(8);
  const others = [
    { ...secrets, dice: salt },
    ...secrets.seats.map((_, seat) => ({ ...secrets, seats: secrets.seats.with(seat, salt) })),
  ];
  expect(new Set([secrets, ...others].map(commitment)).size).toBe(8);
});
