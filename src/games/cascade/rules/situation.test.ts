import { expect, test } from "vitest";
import { saltFromText } from "../../../core/secrets.ts";
import { cascade } from "../game.ts";
import { makeMap, parseMap } from "../maps/index.ts";
import { UNEXPLORED } from "../model/ground.ts";
import { REMEMBERED } from "../view/view.ts";

const MAP = `@ . . . . . . . . . @ . . @ o @
city Home 0,0 seat 0
city Spire 10,0 metropolis seat 1 landmark greatwork 880
city Far 13,0 seat 1 landmark
city Isle 15,0 isolated
unit armour 8,0 seat 1 known
unit infantry 9,0 seat 1
turn 30
seat 0 works 55 tenure 9 ascendancy 4 explored
tally 36 13,0`;

const start = (setup = {}) =>
  cascade.start(cascade.parseSetup({ map: { text: MAP }, ...setup }).value, saltFromText("s"));

test("a map in mid-course survives being written out", () => {
  expect(parseMap(makeMap(parseMap(MAP).value))).toEqual(parseMap(MAP));
});

test("a game starts with the turn, scores, Tallies and knowledge that its map gives", () => {
  const world = start();
  const [own, rival] = [0, 1].map((seat) => cascade.absorb(undefined, cascade.report(world, seat)));
  expect(own).toMatchObject({ turn: 30, works: 55, manpower: 60 });
  expect(own.scores).toMatchObject([
    { tenure: 9, ascendancy: 4 },
    { tenure: 29 * 500, site: 10, sunk: 880 },
  ]);
  expect(own.gazette.tallies).toMatchObject([{ turn: 36, lit: [13] }, { turn: 48 }]);
  expect(own.gazette.alarms).toMatchObject([{ side: 1, rung: 29 }]);
  expect(own.board.units.filter(Boolean)).toMatchObject([{ tile: 8, sight: REMEMBERED, since: 30 }]);
  expect([own, rival].map(({ board }) => [board.cities.size, board.ground.includes(UNEXPLORED)])).toEqual([
    [4, false],
    [3, true],
  ]);
});

test("its Great Work goes on, unless the setup turns that Track off", () => {
  const reasons = [true, false].map((greatWork) => {
    const world = start({ greatWork });
    cascade.resolve(world, []);
    return world.outcome?.reason;
  });
  expect(reasons).toEqual(["greatWork", undefined]);
});

test.each([
  ["turn 30", "turn 91", "line 8: turn must be a whole number from 1 to 90"],
  ["seat 0 works", "seat 2 works", "line 9: seat must be a whole number from 0 to 1"],
  ["turn 30", "seat 0 led 3", "line 9: seat 0 is given twice"],
  ["tally 36", "tally 35", "line 10: a tally falls on every 12th turn"],
  ["tally 36", "tally 60", "line 10: a tally's turn must be a whole number from 30 to 54"],
  ["36 13,0", "36 0,0", "line 10: there is no landmark at 0,0"],
  ["landmark greatwork", "greatwork", "line 3: a Great Work needs a seat's landmark"],
  ["13,0 seat 1 landmark", "13,0 seat 1 landmark greatwork 1", "line 4: a side can have only one Great Work"],
  [" isolated", "", 'line 5: "Isle" cannot be reached'],
])("with %j as %j it is refused", (sound, faulty, cause) => {
  expect(parseMap(MAP.replace(sound, faulty)).reason).toContain(cause);
});
