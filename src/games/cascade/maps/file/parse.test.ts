import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { groundOf } from "../../model/ground.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { makeMap } from "./make.ts";
import { parseMap } from "./parse.ts";

const fileAt = (path) => readFileSync(new URL(`../../../../../${path}`, import.meta.url), "utf8");
const EXAMPLE = fileAt("examples/two-bridges.map");
const SMALL = ["@ f+~+. @", ". ^ : o .", ". m ~ h @", "city A 0,0 seat 0", "city B 4,0 seat 1", "city C 4,2"];

/** The small map with more lines, from line 7. */
const plus = (...lines) => [...SMALL, ...lines].join("\n");
const withLine = (number, line) => SMALL.with(number - 1, line).join("\n");

test("reads terrain, roads, cities, units and the schedule", () => {
  const { value } = parseMap(
    plus(
      "unit Anti-tank 1, 0 seat 1 strength 70 disorder 5 works 2 stance entrench",
      "unit militia 4,2 neutral",
      "horizon 12",
    ),
  );
  expect([value.width, value.height, value.sides]).toEqual([5, 3, [0, 1]]);
  expect([...value.ground.slice(1, 3)]).toEqual([groundOf("forest", true), groundOf("river", true)]);
  expect([...value.ground.slice(6, 9)]).toEqual(["mountain", "ford", "lake"].map((terrain) => groundOf(terrain)));
  expect(value.cities[2]).toEqual({
    tile: 14,
    name: "C",
    size: "town",
    landmark: false,
    capital: null,
    owner: NEUTRAL,
    industry: 1,
  });
  expect(value.units).toEqual([
    { kind: "antitank", owner: 1, tile: 1, strength: 70, disorder: 5, works: 2, stance: "entrench" },
    { kind: "militia", owner: NEUTRAL, tile: 14 },
  ]);
  expect(value.schedule).toMatchObject({ horizon: 12, dominion: { share: 750, ebbFrom: 4, vigil: 6 } });
});

const ECONOMY = [
  ...SMALL.with(3, "city A 0,0 seat 0 integration 0"),
  "unit depot 1,0 seat 0 fixed",
  "unit depot 1,0 seat 0",
  "unit bomber 0,0 seat 0",
  "unit rockets 0,1 seat 0 unsupplied 2",
  "unit flak 0,1 seat 0",
  "unit cadre 0,0 seat 0",
].join("\n");

test("reads Integration, fixed Depots and units without supply", () => {
  const { cities, units } = parseMap(ECONOMY).value;
  expect(cities.map(({ integration }) => integration)).toEqual([0, undefined, undefined]);
  expect(units.slice(0, 4)).toEqual([
    { kind: "depot", owner: 0, tile: 1, works: 1 },
    { kind: "depot", owner: 0, tile: 1 },
    { kind: "bomber", owner: 0, tile: 0 },
    { kind: "rockets", owner: 0, tile: 5, unsupplied: 2 },
  ]);
});

test.each([
  [0, "", [false, false, true]],
  [1, "", [false, true, true]],
  [2, "", [true, true, true]],
  [2, "Ascendancy OFF\nGreat Work off\nwarrants off", [false, false, false]],
  [0, "ascendancy\ngreat-work on", [true, true, true]],
])("with %i Landmarks and %j, Ascendancy, Great Work and Warrants are %j", (landmarks, lines, expected) => {
  const marked = SMALL.map((line, index) => (index >= SMALL.length - landmarks ? `${line} landmark` : line));
  const { ascendancy, greatWork, warrants } = parseMap([...marked, lines].join("\n")).value.schedule;
  expect([ascendancy, greatWork, warrants]).toEqual(expected);
});

test("a name keeps its spaces, digits, letter case and marks", () => {
  expect(parseMap(withLine(6, "city Côte <b> 304 4,2")).value.cities[2].name).toBe("Côte <b> 304");
});

test.each([
  EXAMPLE,
  ECONOMY,
  plus("dominion off", "ascendancy on", "warrants off"),
  /```text\n(.*?)```/s.exec(fileAt("docs/maps.md"))[1],
])("written map %# survives a round trip", (text) => {
  const parsed = parseMap(text);
  expect(parsed.reason).toBeUndefined();
  expect(parseMap(makeMap(parsed.value))).toEqual(parsed);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["blank lines and trailing spaces", (text) => text.replaceAll("\n", "  \n\n")],
  ["tabs", (text) => text.replaceAll(" ", "\t")],
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00A0")],
  ["indents and comments", (text) => text.replaceAll("\n", " # city 1,1\n    ")],
  ["capitals", (text) => text.replace(/\b[a-z]+/g, (word) => word.toUpperCase())],
])("a file with %s reads like a clean one", (_, change) => {
  expect(parseMap(change(EXAMPLE))).toEqual({ ok: true, value: parseMap(EXAMPLE).value });
});

test.each([
  ["", "the map has no rows of terrain"],
  ["@\0.\0", "the map is not plain text; save it as UTF-8"],
  [".".repeat(500_001), "a map can have at most 500000 characters"],
  [".".repeat(161), "line 1: a map can be at most 160 tiles wide"],
  [".\n".repeat(161), "line 161: a map can be at most 160 rows tall"],
  [plus("unit scout 0,0 seat 0\n".repeat(8001)), "line 8007: a map can have at most 8000 unit lines"],
  [withLine(1, "@ f+~+@"), "line 1: this row is 4 tiles wide, but others are 5"],
  [withLine(2, ". x : o ."), 'line 2: unknown character "x"'],
  [withLine(2, ". \u001b : o ."), 'line 2: unknown character "\\u{1b}"'],
  [withLine(2, "+ ^ : o ."), "line 2: each + must follow the terrain"],
  [withLine(2, ". ^+: o ."), "line 2: a mountain cannot have a road on it"],
  [withLine(2, ". ^ : o ^").replace("h @", "^ @").replace(": o", "~ o"), 'line 6: "C" cannot be reached from "A"'],
  [withLine(1, "@ ^ ~+. @").replace(". ^", "^ ^"), 'line 4: "A" cannot be reached from "B"'],
  [withLine(6, ""), "line 3: the @ at 4,2 has no city line"],
  [withLine(6, "city C 3,2"), "line 6: 3,2 is hill, not @"],
  [withLine(6, "city C 4,0"), 'line 6: "B" already stands at 4,0'],
  [withLine(6, "city b 4,2"), 'line 6: two cities are named "b"'],
  [withLine(6, "city 4,2"), "line 6: expected a name and then a column and row"],
  [withLine(6, `city ${"n".repeat(25)} 4,2`), "line 6: a city's name can have at most 24 characters"],
  [withLine(6, "city C\uFFFDte 4,2"), "is not readable text; save the file as UTF-8"],
  [withLine(6, "city C 4,2 village"), 'line 6: unknown word "village"'],
  [withLine(6, "city C 4,2 town city"), "line 6: size is given twice"],
  [withLine(6, "city C 4,2 capital"), "line 6: a capital needs a seat"],
  [withLine(6, "city C 4,2 build scout"), "line 6: a neutral city cannot build"],
  [withLine(6, "city C 4,2 seat 0 build armour"), "line 6: armour needs industry 2"],
  [withLine(6, "city C 4,2 seat 0 neutral"), "line 6: what belongs to a seat cannot be neutral too"],
  [withLine(6, "city C 4,2 seat 0 capital").replace("0,0", "0,0 capital"), "line 6: seat 0 already has a capital"],
  [withLine(5, "city B 4,0"), "seat 1 has no city"],
  [withLine(4, "city A 0,0 seat 2"), "line 4: seat 0 has no city; seats count from 0"],
  [plus("sides 0 1 1"), "line 7: seat 2 has no city"],
  [plus("sides 0 0"), "line 7: a game needs at least two sides"],
  [plus("sides 0, 1", "unit scout 0,1 seat 2"), "line 8: there is no seat 2"],
  [plus("units scout 0,1 seat 0"), 'line 7: unknown statement "units"'],
  [
    plus("unit tank 0,1 seat 0"),
    'line 7: a unit\'s kind must be one of scout, militia, infantry, antitank, armour, battery, rockets, bomber, flak, cadre, depot, not "tank"',
  ],
  [plus("unit scout 0,1"), "line 7: a unit needs an owner"],
  [plus("unit scout 0,1 seat 0 strength 0"), 'line 7: strength must be a whole number from 1 to 100, not "0"'],
  [plus("unit scout 0,1 seat 0 works"), "line 7: works must be a whole number from 0 to 2"],
  [plus("unit scout -1,1 seat 0"), "line 7: -1,1 is off the map"],
  [plus("unit scout 1,1 seat 0"), "line 7: no unit can stand on the mountain at 1,1"],
  [plus("unit scout 0,1 seat 0", "unit scout 0,1 seat 1"), "line 8: units of different sides cannot share 0,1"],
  [plus("unit scout 0,1 seat 0\n".repeat(5)), "line 11: more than 4 units are stacked at 0,1"],
  [plus("unit scout 4,0 seat 0"), 'line 7: "B" is not held by this unit\'s side'],
  [plus("unit militia 0,1 neutral"), "line 7: a neutral unit must garrison a city"],
  [plus("horizon 1.5"), 'line 7: horizon must be a whole number from 1 to 1000, not "1.5"'],
  [plus("horizon 5", "horizon 6"), "line 8: horizon is given twice"],
  [plus("horizon 5", "dominion ebb 6"), "line 8: ebb must be a whole number from 0 to 5"],
  [plus("ascendancy maybe"), 'line 7: ascendancy must be one of on, off, not "maybe"'],
  [plus("greatwork on", "great work off"), "line 8: greatwork is given twice"],
  [plus("warrant off"), 'line 7: unknown statement "warrant"'],
  [withLine(6, "city C 4,2 integration 50"), "line 6: a neutral city has no integration"],
  [withLine(5, "city B 4,0 seat 1 integration 101"), "line 5: integration must be a whole number from 0 to 100"],
  [plus("unit bomber 0,1 seat 0"), "line 7: a bomber must be based in a city of its side, and 0,1 has none"],
  [plus("unit bomber 4,0 seat 0"), 'line 7: "B" is not held by this unit\'s side'],
  [plus("unit infantry 0,1 seat 0 fixed"), "line 7: only a depot can be fixed"],
  [plus("unit depot 0,1 seat 0 works 1"), "line 7: a depot digs no works; write fixed"],
  [plus("unit cadre 0,1 seat 0 works 2"), "line 7: a cadre digs no works"],
  [plus("unit cadre 4,2 neutral"), "line 7: a cadre cannot garrison a neutral city"],
  [plus("unit militia 4,2 neutral unsupplied 1"), "line 7: a neutral unit needs no supply"],
  [plus("dominion share 70"), "line 7: share must be a whole number from 501 to 1000"],
])("fault %# is named", (text, reason) => {
  expect(parseMap(text).reason).toContain(reason);
});

test("stacks are checked against the teams that will play", () => {
  const text = `${withLine(6, "city C 4,2 seat 2")}\nunit scout 0,1 seat 0\nunit scout 0,1 seat 2`;
  expect(parseMap(text, [0, 1, 0]).ok).toBe(true);
  expect(parseMap(text, [0, 1, 1]).reason).toContain("different sides");
});

test("any slip of the pen gives a map that survives a round trip, or one line of reason", () => {
  const slip = fc.tuple(fc.nat(EXAMPLE.length), fc.nat(3), fc.string({ maxLength: 2 }));
  const check = ([at, cut, typed]) => {
    const parsed = parseMap(EXAMPLE.slice(0, at) + typed + EXAMPLE.slice(at + cut));
    if (parsed.ok) expect(parseMap(makeMap(parsed.value))).toEqual(parsed);
    else expect(parsed.reason).toMatch(/^line \d+: [^\n]+$/);
  };
  fc.assert(fc.property(slip, check), { seed: 1, numRuns: 300 });
});
