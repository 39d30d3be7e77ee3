import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { idle, parseDrill } from "../../../lab/drills/drill.ts";
import { readDrillFiles } from "../../../lab/drills/files.ts";
import { playExercise } from "../../../lab/drills/game.ts";
import { doctrine } from "../ai/doctrine.ts";
import suite from "./index.ts";

const parse = (text, file = "d.yaml") => parseDrill(suite, { file, text });

/** The misses of each game. `agent` is a kind, or the name of one of the drill's own. */
async function play(drill, agent, games = drill.games) {
  const results = [];
  for (const [index, rotation] of drill.rotations.slice(0, games).entries()) {
    const exercise = drill.stage(rotation);
    const opponent = drill.opponent && suite.agents[drill.opponent.text()];
    const deal = { seed: `test-${index}`, agent: exercise.agents[agent] ?? agent, opponent };
    results.push((await playExercise(suite.game, exercise, deal)).misses);
  }
  return results;
}

const PASSED_BY_DOCTRINE = /advance|choose|close|cross|ignore|play-on|resign|storm|unreachable|wait/;

describe.each(readDrillFiles(suite, []).map(({ file, text }) => [file.replace(/.*[/\\]/, ""), text]))(
  "%s",
  (name, text) => {
    test("is passed by its solution in every rotation, and failed by its blunder and by doing nothing", async () => {
      const drill = parse(text);
      expect((await play(drill, "solution")).flat()).toEqual([]);
      expect(await play(drill, "blunder", 2)).not.toContainEqual([]);
      expect(await play(drill, idle, 2)).not.toContainEqual([]);
    });

    if (!PASSED_BY_DOCTRINE.test(name)) return;
    test("is passed by doctrine", async () => {
      expect((await play(parse(text), doctrine, name.startsWith("unreachable") ? 1 : 4)).flat()).toEqual([]);
    });
  },
);

test("the best time over the bridge is three turns", async () => {
  const text = readFileSync("drills/cascade/cross-the-bridge.yaml", "utf8");
  const within = async (turns) => (await play(parse(text.replace("by turn 5", `by turn ${turns}`)), "solution", 1))[0];
  expect([(await within(3)).length, (await within(2)).length]).toEqual([0, 1]);
});

test("the manual's example is passed by its solution, and not by doing nothing", async () => {
  const drill = parse(/```yaml\n(.*?)```/s.exec(readFileSync("docs/drills.md", "utf8"))[1]);
  expect((await play(drill, "solution")).flat()).toEqual([]);
  expect(await play(drill, idle, 1)).not.toContainEqual([]);
});

const FIELD = `turns: 3
map: |
  @ . . . . . . . . . . .
  . . . . . . . . . . . .

  . . . . . ^ . . . . . @
  city Old Mill 0,0 seat 0 industry 3 build armour
  city Keep 11,2 seat 1 capital
  seat 0 works 7 manpower 90 explored
  dominion off
places:
  west: 0,0-3,2
units:
  foot: 3 Infantry 1,0-2,0 strength 50 disorder 30
  gun: battery at 4,1
  truck: depot 0,1
enemy:
  raider: infantry 6,1
`;

describe("a scenario", () => {
  test.each([
    ["", "at turn 1: count own = 5 and count foot in 1,0 = 2 and count infantry + truck outside 2,0 = 3"],
    ["", "at turn 1: strength foot = 162 and disorder foot = 60 and count enemy within 2 of gun = 1"],
    ["", "always: exposed own = 1 and distance foot to raider = 4 and farthest foot from Keep = 10"],
    ["", "always: holds old mill and enemy holds Keep + Old Mill = 1 and building armour and cities = 1"],
    ["", "at turn 1: standing = 100 and enemy tenure = 300 and manpower > 60 and exits raider = 5"],
    ["solution: {truck: emplace, gun: hunt}", "at turn 1: fixed truck and firing gun on raider and shelled enemy"],
    ["solution: {gun: 'bombard 7,1'}", "always: firing own and not firing own on raider and not shelled raider"],
    ["solution: {foot: 'move 1,2 then west'}", "at turn 1: moving foot = 3 and advancing foot to 1,2 = 3"],
    ["solution: {gun: 'move 2,1', turn 2: {gun: 'move 4,1'}}", "at end: total reversing own = 1 and count gun in 4,1"],
    ["solution: {foot: 'screen 3,0-3,2'}", "at end: count foot within 1 of 3,0-3,2 = 3"],
    ["solution: {foot: garrison Old Mill}", "at end: count foot in Old Mill >= 2"],
    ["solution: {turn 2: {all: resign}}", "first time resigned: turn = 2 and beaten"],
    ["script: {turn 2: {raider: hunt battery}}", "first time attacking raider on gun: turn = 2"],
    ["script: {all: resign}", "at end: enemy resigned and won and not resigned"],
  ])("%s gives %s in every rotation", async (script, expectation) => {
    const drill = parse(`${FIELD}${script}\nexpect:\n  - ${expectation}`);
    expect((await play(drill, script.startsWith("solution") ? "solution" : idle, 8)).flat()).toEqual([]);
  });

  test("tells of a miss in the file's own columns and rows, whatever the rotation", async () => {
    const results = await play(parse(`${FIELD}expect:\n  - never: exposed gun`), idle);
    expect(new Set(results.map(([{ found }]) => found))).toEqual(new Set(["exposed gun: 1 (Battery at 4,1)"]));
  });

  test("cannot name tiles without end", () => {
    expect(() => parse(FIELD.replace("west: 0,0-3,2", `w: 0,0-11,2\n  west: ${"w+".repeat(30_000)}w`))).toThrow(
      "line 13: a drill can name at most 1000000 tiles",
    );
  });

  test("has sixteen different layouts", () => {
    const drill = parse(`${FIELD}expect:\n  - never: resigned`);
    expect(new Set(drill.rotations.map((rotation) => drill.stage(rotation).setup.map.text)).size).toBe(16);
  });

  test.each([
    ["^ .", "^ x", 'line 6: unknown character "x"'],
    ["Keep 11,2", "Keep 10,2", "line 8: 10,2 is plain, not @"],
    ["map: |", "map: >", 'line 2: write "map: |"'],
    ["0,0-3,2", "0,0-3,3", 'line 12: "0,0-3,3" is off the map'],
    ["west:", "Keep:", 'line 12: "Keep" already names something else'],
    ["gun:", "gun in front:", 'line 15: the name "gun in front" would be misread, because of "in"'],
    ["3 Infantry", "3 hussars", 'line 14: unknown kind "hussars"'],
    ["3 Infantry", "9 Infantry", "line 14: more than 4 units are stacked at 1,0"],
    ["strength 50", "strength 500", "line 14: strength must be a whole number from 1 to 100"],
    ["at 4,1", "at 5,2", "line 15: no unit can stand on the mountain at 5,2"],
    ["depot 0,1", "depot", "line 16: expected a kind and a place"],
    ["expect:", "script:\n  foot: hold\nexpect:", 'line 20: "foot" is not a group under "enemy"'],
    ["expect:", "script:\n  raider: charge\nexpect:", 'line 20: unknown order "charge"'],
    ["expect:", "script:\n  raider: bombard 1,1\nexpect:", 'line 20: no unit of "raider" can bombard'],
    ["expect:", "script:\n  raider: move 5,2\nexpect:", "line 20: no unit can enter the mountain"],
    ["expect:", "script:\n  turn 9:\n    raider: hold\nexpect:", "line 20: the drill plays turns 1 to 3"],
    [
      "expect:",
      "opponent: random\nscript: {all: hold}\nexpect:",
      "line 20: the enemy can have a script or an opponent",
    ],
    ["resigned", "count feet", 'line 20: unknown units "feet"'],
    ["resigned", "count foot in east", 'line 20: unknown place "east"'],
    ["resigned", "holds 1,1", 'line 20: there is no city at "1,1"'],
  ])("with %j as %j is refused", (sound, faulty, cause) => {
    expect(() => parse(`${FIELD}expect:\n  - never: resigned`.replace(sound, faulty))).toThrow(`d.yaml: ${cause}`);
  });
});
