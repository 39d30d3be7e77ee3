import { describe, expect, test } from "vitest";
import {
  clusterContacts,
  expectedStrength,
  extendTrend,
  Fog,
  followTrails,
  slopeOf,
  spreadUnaccounted,
  turnsUntil,
  unaccountedStrength,
} from "../index.ts";

/** A road of places: a digit is the cost of a hidden one, and `o` is in sight. */
function road(text) {
  const graph = {
    size: text.length,
    neighbours: (place) => [place - 1, place + 1].filter((next) => next >= 0 && next < text.length),
    cost: (place) => (text[place] === "o" ? 1 : Number(text[place])),
  };
  return { graph, fog: new Fog(text.length, (place) => text[place] === "o") };
}

const raider = { id: 1, place: 5, strength: 10, move: 2 };
const sighted = [{ contact: raider, age: 0, places: [5] }];

function follow(trails, text, seen = []) {
  const { graph, fog } = road(text);
  return followTrails(JSON.parse(JSON.stringify(trails)), { fog, seen, cap: 2, graphOf: () => graph });
}

const placesAfter = (...turns) =>
  turns.reduce((trails, text) => follow(trails, text), sighted)[0]?.places.toSorted((a, b) => a - b);

describe("a trail", () => {
  const open = "111111111111";

  test("spreads by one move a turn, up to the cap", () => {
    expect(placesAfter(open)).toEqual([3, 4, 5, 6, 7]);
    expect(placesAfter(open, open)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(placesAfter(open, open, open)).toEqual(placesAfter(open, open));
  });

  test("pays for the ground, and never enters sight or what is impassable", () => {
    expect(placesAfter("111101211111")).toEqual([5, 6]);
    expect(placesAfter("1111oo111111")).toEqual([6, 7]);
    expect(placesAfter("1111oo111111", "11111o111111")).toEqual([6, 7, 8, 9]);
  });

  test("shrinks as it is searched, and ends with nowhere left", () => {
    expect(placesAfter(open, open, "ooooooo11111")).toEqual([7, 8, 9]);
    expect(placesAfter(open, open, "1ooooooooo11")).toBeUndefined();
  });

  test("starts afresh when its contact is seen", () => {
    const again = { ...raider, place: 7 };
    expect(follow(follow(sighted, open), "1111111o1111", [again])).toEqual([{ contact: again, age: 0, places: [7] }]);
  });
});

test("expected strength loses nothing to rounding", () => {
  const trails = [...sighted, { contact: raider, age: 1, places: [3, 4, 5] }];
  expect([...expectedStrength(6, trails)]).toEqual([0, 0, 0, 3334, 3333, 13333]);
  expect([50, 20].map((built) => unaccountedStrength(built, 5, trails))).toEqual([25, 0]);
});

test("unaccounted strength thins away from its sources, and does not pass a picket", () => {
  const { graph, fog } = road("11111o11");
  const field = new Int32Array(8);
  expect(spreadUnaccounted(field, fog, graph, { strength: 10, sources: [3, 3], range: 3 })).toBe(true);
  expect([...field]).toEqual([769, 1539, 2308, 3077, 2307, 0, 0, 0]);
  expect(spreadUnaccounted(field, fog, graph, { strength: 10, sources: [5], range: 0 })).toBe(false);
});

describe("clusters", () => {
  const distance = (a, b) => Math.abs(a - b);
  const armies = [10, 11, 12, 60, 61].map((place) => ({ place, strength: 100 }));
  const summary = (contacts, most) =>
    clusterContacts(contacts, { distance, radius: 3, most }).map(({ centre, strength }) => [centre, strength]);

  test("are no more than the contacts need", () => {
    expect(summary(armies, 8)).toEqual([
      [10, 300],
      [61, 200],
    ]);
    expect(summary([], 8)).toEqual([]);
  });

  test("stay bounded in a flood of decoys, and stay on the armies", () => {
    const decoys = Array.from({ length: 200 }, (_, place) => ({ place, strength: 1 }));
    expect(summary([...decoys, ...armies], 2)).toEqual([
      [61, 364],
      [10, 336],
    ]);
  });
});

test("a trend forgets what is outside its window", () => {
  const trend = [900, 10, 12, 14, 16].reduce((so, reading) => extendTrend(so, reading, 4), []);
  expect([slopeOf(trend), turnsUntil(trend, 21), turnsUntil(trend, 16)]).toEqual([2000, 3, 0]);
  expect([slopeOf([5]), slopeOf([9, 8, 7, 6, 5, 9]) < 0, turnsUntil([3, 2], 4), turnsUntil([], 4)]).toEqual([
    0,
    true,
    undefined,
    undefined,
  ]);
});
