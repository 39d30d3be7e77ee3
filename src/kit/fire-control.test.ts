import { expect, test } from "vitest";
import { chooseAim, isDangerClose, mustCheckFire } from "./fire-control.ts";

/** Places are metres along a line. */
const line = {
  distance: (a, b) => Math.abs(a - b),
  centre: (places) => places.reduce((sum, place) => sum + place, 0) / places.length,
};
const mortar = { blast: 24, scatter: 0, cluster: 35 };
const choose = (enemies, friends = [], canLay = (_) => true, geometry = line) =>
  chooseAim(geometry, mortar, { enemies, friends, canLay });

test("it aims at the middle of the densest cluster, and the earlier of equals", () => {
  expect(choose([100, 110, 500, 510, 520])).toEqual({ verdict: "fire", aim: 510, targets: 3 });
  expect(choose([500, 510, 100, 110])).toMatchObject({ aim: 505 });
  expect(choose([100, 135])).toMatchObject({ targets: 2 });
  expect(choose([100, 136])).toMatchObject({ aim: 100, targets: 1 });
});

test("it tries the next cluster when the densest is unsafe or out of range, and withholds when all are unsafe", () => {
  const enemies = [100, 110, 500, 510, 520];
  expect(choose(enemies, [460])).toMatchObject({ verdict: "fire", aim: 105 });
  expect(choose(enemies, [], (aim) => aim < 400)).toMatchObject({ verdict: "fire", aim: 105 });
  expect(choose(enemies, [460, 150])).toEqual({ verdict: "withheld", aim: 510 });
});

test("with nobody in sight or in range there is no target", () => {
  expect(choose([])).toEqual({ verdict: "no target" });
  expect(choose([100], [100], () => false)).toEqual({ verdict: "no target" });
});

test("it judges the place that will really be hit", () => {
  const snapped = { ...line, centre: (places) => 20 * Math.round(line.centre(places) / 20) };
  expect(choose([109], [45])).toMatchObject({ verdict: "fire" });
  expect(choose([109], [45], undefined, snapped)).toEqual({ verdict: "withheld", aim: 100 });
});

test("a friend within 2.5 blasts withholds a mission, and one within 1.3 of where it can fall checks it", () => {
  expect([60, 60.1].map((friend) => isDangerClose(line, mortar, 0, [friend]))).toEqual([true, false]);
  expect([31.1, 31.3].map((friend) => mustCheckFire(line, mortar, 0, [friend]))).toEqual([true, false]);
  const wild = { ...mortar, scatter: 50 };
  expect([81.1, 81.3].map((friend) => mustCheckFire(line, wild, 0, [friend]))).toEqual([true, false]);
  expect([81.1, 81.3].map((friend) => isDangerClose(line, wild, 0, [friend]))).toEqual([true, false]);
});
