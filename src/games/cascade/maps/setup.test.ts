import { expect, test } from "vitest";
import { MAP_CLASSES, parseSetup, theatreOf } from "./index.ts";

const THREE = "@.@.@\ncity A 0,0 seat 0\ncity B 2,0 seat 1\ncity C 4,0 seat 2";

test("an empty setup is a duel for two", () => {
  const value = {
    map: "duel",
    seed: "fairfoe",
    sides: [0, 1],
    dominion: true,
    ascendancy: true,
    greatWork: true,
    warrants: true,
  };
  expect(parseSetup({})).toEqual({ ok: true, value });
  expect(parseSetup(value)).toEqual({ ok: true, value });
});

test("a custom map brings its own seats, which a setup can team up", () => {
  expect(parseSetup({ map: { text: THREE } }).value.sides).toEqual([0, 1, 2]);
  expect(theatreOf(parseSetup({ map: { text: THREE }, sides: [0, 1, 0] }).value).sides).toEqual([0, 1, 0]);
});

test.each([
  ["dominion", null],
  ["ascendancy", false],
  ["greatWork", false],
  ["warrants", false],
])("%s can be turned off, and the rest stay as they were", (track, off) => {
  const scheduleOf = (on) => theatreOf(parseSetup({ [track]: on }).value).schedule;
  expect(scheduleOf(true)).toEqual(MAP_CLASSES.duel.schedule);
  expect(scheduleOf(true)[track]).toBeTruthy();
  expect(scheduleOf(false)).toEqual({ ...MAP_CLASSES.duel.schedule, [track]: off });
});

test("a setup does not turn on what its map has off", () => {
  const { schedule } = theatreOf(parseSetup({ map: { text: `${THREE}\nwarrants off` }, warrants: true }).value);
  expect(schedule.warrants).toBe(false);
});

test.each([
  [null, "a setup must be an object"],
  [{ teams: true }, 'a setup has no "teams", only map, seed, sides, dominion, ascendancy, greatWork and warrants'],
  [{ map: "huge" }, "the map must be battle, duel, standard, grand or the text of a map file"],
  [{ map: { text: 5 } }, "the map must be battle, duel, standard, grand or the text of a map file"],
  [{ seed: 7 }, "the seed must be text of at most 200 characters"],
  [{ seed: "x".repeat(201) }, "the seed must be text of at most 200 characters"],
  [{ dominion: "yes" }, "dominion must be true or false"],
  [{ greatWork: 1 }, "greatWork must be true or false"],
  [{ sides: [0, 0.5] }, "the sides must be a list with a whole number for each seat"],
  [{ sides: [0] }, "a game has 2 to 6 seats, not 1"],
  [{ map: "grand", sides: [0, 1, 2, 3, 4, 5, 6] }, "a game has 2 to 6 seats, not 7"],
  [{ sides: [0, 0] }, "a game needs at least two sides"],
  [{ sides: [0, 2] }, "sides must be numbered from 0, with no gaps"],
  [{ sides: [0, 1, 2] }, "a duel map has at most 2 seats; 3 need a standard map"],
  [{ map: "standard", sides: [0, 1, 0, 1, 0] }, "a standard map has at most 4 seats; 5 need a grand map"],
  [{ map: { text: THREE }, sides: [0, 1] }, "the map has 3 seats, not 2"],
  [{ map: { text: `${THREE}\nunit scout 9,0 seat 0` } }, "line 5: 9,0 is off the map, which runs from 0,0 to 4,0"],
])("refuses %j", (input, reason) => {
  expect(parseSetup(input)).toEqual({ ok: false, reason });
});
