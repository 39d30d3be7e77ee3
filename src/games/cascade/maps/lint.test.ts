import { expect, test } from "vitest";
import { RULES } from "../model/table.ts";
import { lintSetup, MAP_CLASS_NAMES, MAP_CLASSES, makeMap, parseSetup, theatreOf } from "./index.ts";

const lint = (input) => lintSetup(parseSetup(input).value);
const texts = (input, about) => lint(input).flatMap((finding) => (finding.about === about ? [finding.text] : []));

const FAIR = {
  rows: "@ . . @ . @ . @ . . @",
  west: "city West 0,0 metropolis seat 0 capital",
  spire: "city Spire 3,0 landmark",
  middle: "city Middle 5,0",
  tower: "city Tower 7,0 landmark",
  east: "city East 10,0 metropolis seat 1 capital",
};
const custom = (changes) => ({ map: { text: Object.values({ ...FAIR, ...changes }).join("\n") } });
const PLAIN = { spire: "city Spire 3,0", tower: "city Tower 7,0" };
const { ascendancy, greatWork } = RULES;

test.each(MAP_CLASS_NAMES)("nothing is said of a %s map with equal sides, nor of one saved as a file", (map) => {
  for (let seats = 2; seats <= MAP_CLASSES[map].seats.most; seats++) {
    expect(lint({ map, sides: Array.from({ length: seats }, (_, seat) => seat) })).toEqual([]);
  }
  expect(lint({ map: { text: makeMap(theatreOf(parseSetup({ map }).value)) } })).toEqual([]);
});

test("a generated map is judged without its seed", () => {
  const { seed: _seed, ...setup } = parseSetup({ map: "grand", sides: [0, 0, 0, 1, 2] }).value;
  expect(lintSetup(setup)).toEqual([
    { severity: "warning", about: "unfair", text: "The teams are uneven, with 3 seats against 1 and 1." },
  ]);
});

test("nothing is said of a fair map file", () => expect(lint(custom({}))).toEqual([]));

const TALLIES = Math.ceil(ascendancy.points / ascendancy.lit) * ascendancy.every;
const BUILDING = Math.ceil(greatWork.works / greatWork.rate);

test.each([
  [{ ...PLAIN, on: "ascendancy on" }, "Ascendancy cannot be won: the map has no Landmark"],
  [{ tower: PLAIN.tower, on: `ascendancy on\nhorizon ${TALLIES}\ngreatwork off` }, "with so few Landmarks"],
  [{ on: `horizon ${TALLIES - 1}\ngreatwork off` }, `can be had by turn ${TALLIES - 1}`],
  [{ ...PLAIN, on: "greatwork on" }, "The Great Work cannot be won: the map has no Landmark"],
  [{ on: `horizon ${BUILDING - 1}\nascendancy off` }, `it takes at least ${BUILDING} turns to build`],
  [{ on: "horizon 60\ndominion vigil 61" }, "its Vigil of 61 turns is longer than the game's 60"],
  [{ ...PLAIN, on: "horizon 10" }, "No Warrant will be posted"],
  [
    {
      rows: "@ . @",
      west: "city W 0,0 seat 0 landmark",
      east: "city E 2,0 seat 1",
      spire: "",
      tower: "",
      middle: `horizon ${BUILDING}`,
    },
    `it costs ${greatWork.works} Works, and all the cities together make`,
  ],
])("unreachable Track %# is named", (changes, text) => {
  expect(texts(custom(changes), "unreachable")).toEqual([expect.stringContaining(text)]);
});

test("a Track that can just be won, or that is off, is not called unreachable", () => {
  expect(lint(custom({ on: `horizon ${TALLIES}\ngreatwork off` }))).toEqual([]);
  expect(lint(custom({ on: `horizon ${BUILDING}\nascendancy off` }))).toEqual([]);
  expect(lint({ ...custom({ on: "horizon 20" }), ascendancy: false, greatWork: false })).toEqual([]);
});

test("a side that starts at or near a win is named", () => {
  const held = { spire: `${FAIR.spire} seat 0`, tower: `${FAIR.tower} seat 0` };
  expect(texts(custom({ ...held, on: "dominion share 600 vigil 3" }), "instant")).toEqual([
    "The side that holds West starts with 66% of all Standing, and wins by Dominion on turn 3 unless it loses a city.",
    `The side that holds West starts with every Landmark, and wins by Ascendancy on turn ${TALLIES} unless it loses one.`,
  ]);
  expect(texts(custom({ spire: held.spire, on: "dominion share 505" }), "instant")).toEqual([
    "The side that holds West starts with 45% of all Standing, close to the 51% that Dominion asks for.",
  ]);
  expect(texts({ ...custom(held), dominion: false, ascendancy: false }, "instant")).toEqual([]);
});

test.each([
  [{ spire: `${FAIR.spire} seat 1` }, "The side that holds East starts with 550 Standing, and another with 300."],
  [{ west: "city West 0,0 town seat 0 capital" }, "The side that holds East starts with 32 Works a turn"],
  [{ east: `${FAIR.east} integration 0` }, "The side that holds West starts with 32 Works a turn"],
  [
    { army: "unit armour 1,0 seat 0\nunit militia 9,0 seat 1" },
    "starts with an army worth 100 Works, and another with 24.",
  ],
  [{ tower: PLAIN.tower }, "One capital is much farther from the Landmarks"],
])("unequal start %# is named", (changes, text) => {
  expect(texts(custom(changes), "unfair")).toContainEqual(expect.stringContaining(text));
});

test("extreme lengths are named, warnings before notes", () => {
  const off = { dominion: false, ascendancy: false, greatWork: false };
  expect(lint(off)).toMatchObject([{ severity: "note", about: "length" }]);
  expect(lint({ ...off, map: "grand" })).toMatchObject([{ severity: "warning", about: "length" }]);
  expect(texts(custom({ on: "horizon 1000" }), "length")).toEqual([expect.stringContaining("about 650 turns")]);
  expect(lint(custom({ ...PLAIN, on: "horizon 3" }))).toMatchObject([
    { severity: "warning", text: "The game ends on turn 3, and Infantry needs 5 turns to reach a rival's city." },
    { severity: "note", about: "unreachable" },
  ]);
});
