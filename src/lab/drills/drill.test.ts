import { describe, expect, test } from "vitest";
import { InputError, parseRecord, verifyRecord } from "../../core/index.ts";
import { heist } from "../toy.fixture.ts";
import { idle, parseDrill } from "./drill.ts";
import { playExercise } from "./game.ts";
import { review, stageRecorded } from "./review.ts";
import { describeRotation, rotationsOf } from "./rotation.ts";

const master = {
  game: heist,
  drills: {
    keys: ["seats"],
    stage: (drill, { swapped }) => {
      const seat = swapped ? 1 : 0;
      const measures = {
        stake: () => (world) => world.last[seat].stake,
        "stake of": (words) => {
          if (words !== "rival") throw new InputError("expected rival");
          return (world) => ({ value: world.last[1 - seat].stake, note: "theirs" });
        },
      };
      return { setup: { luck: 1, seats: drill.get("seats")?.integer(2, 4) ?? 2 }, seat, measures };
    },
  },
};

/** Heist lasts six turns. This agent stakes 10, 50, 30, 0, 0 and 60. */
const staking = (stakes = [10, 50, 30, 0, 0, 60]) => ({
  name: "staking",
  version: 1,
  create() {
    const seen = [];
    return {
      observe: (view) => void seen.push(view),
      decide: () => ({ stake: stakes[seen.length - 1] }),
      save: () => null,
    };
  },
});

const parse = (text) => parseDrill(master, { file: "d.yaml", text });
const drillOf = (expectation, turns = 5) => `turns: ${turns}\nexpect:\n  - ${expectation}\n`;
const play = (text, agent = staking(), recorded) =>
  playExercise(heist, parse(text).stage(rotationsOf()[1]), { seed: "s", agent, recorded });

describe("an expectation", () => {
  test.each([
    ["always: stake <= 50"],
    ["always: stake < 50", 2, "stake: 50"],
    ["always until turn 3: stake"],
    ["always before turn 5: stake", 4, "stake: 0"],
    ["always from turn 2 to turn 3: stake ≥ 30"],
    ["never: stake = 30", 3, "stake: 30"],
    ["never after turn 3: stake"],
    ["never: [stake = 99, stake = 30]", 3, "stake: 30"],
    ["sometime: stake == 30"],
    ["sometime: stake = 60", 5, "stake: 0"],
    ["by turn 2: stake = 50"],
    ["by turn 2: stake = 30", 2, "stake: 50"],
    ["at turn 3: [stake > 20, stake < 40]"],
    ["At Turn 3: STAKE != 30", 3, "STAKE: 30"],
    ["at end: total stake = 90 and turn = 5 and not game over"],
    ["always: stake = 99 and stake = 0 or turn < 4", 4, "stake: 0; turn: 4"],
    ["always: stake > stake of rival", 4, "stake: 0; stake of rival: 0 (theirs)"],
    ["whenever stake > 20: turn <= 3"],
    ["whenever stake > 20: turn = 2", 3, "stake: 30; turn: 3"],
    ["whenever stake > 90: won"],
    ["first time stake > 20: turn = 2"],
    ["first time stake > 90: turn > 0", 5, "that never happened; stake: 0"],
  ])("%s", async (expectation, turn, found) => {
    const { misses } = await play(drillOf(expectation));
    expect(misses).toEqual(turn ? [expect.objectContaining({ line: 3, turn, found })] : []);
  });

  test("is judged on the last position of a game that ends early", async () => {
    const { misses } = await play(drillOf("at turn 9: won and stake = 60\n  - by turn 9: beaten", 10));
    expect(misses).toMatchObject([{ line: 4, turn: 6, found: "beaten: no" }]);
  });
});

test("an agent whose orders are refused fails, though it meets every expectation", async () => {
  const { misses } = await play(drillOf("always: stake = 0"), staking([0, 500]));
  expect(misses).toMatchObject([{ turn: 2, found: "refused: a stake is from 0 to 100" }]);
  expect((await play(drillOf("always: stake = 0"), idle)).misses).toEqual([]);
});

test("a record verifies, and gives the same verdict when it is judged again", async () => {
  const text = drillOf("never: stake = 30");
  const record = await parseRecord((await play(text, staking(), { file: "d.yaml", text, rotation: 1 })).record);
  expect(verifyRecord(heist, record)).toEqual({ verified: true, turns: 3 });
  const judge = (steps) => {
    const { exercise } = stageRecorded(master, record.header.drill);
    review(master, exercise, record.header, steps);
    return exercise.umpire.verdicts;
  };
  expect(judge(record.steps.slice(1))).toMatchObject([{ ruling: { pass: false, turn: 3 } }]);
  expect(() => judge(record.steps.slice(2))).toThrow("does not follow from its drill");
});

test.each([
  ["turns: 5", "line 1: a drill needs at least one expectation"],
  ["turns: 5\nexpect: []", "line 2: a drill needs at least one expectation"],
  ["expect:\n  - always: stake", 'line 1: the file has no "turns"'],
  [`${drillOf("always: stake")}seat: 2`, 'line 4: unknown key "seat"'],
  [`${drillOf("always: stake")}seats: 9`, "line 4: seats must be a whole number from 2 to 4"],
  ["game: chess\nboard: x", 'line 1: this drill is for "chess", not for heist'],
  [drillOf("stake > 1"), "line 3: an expectation starts with when it must hold"],
  [drillOf("means: nothing"), "line 3: an expectation starts with when it must hold"],
  [drillOf("usually: stake"), 'line 3: unknown timing "usually"'],
  [drillOf("always:"), 'line 3: "always" has no condition'],
  [drillOf("by turn 6: stake"), 'line 3: "by turn 6" is outside the drill, which plays turns 1 to 5'],
  [drillOf("never from turn 4 to turn 2: stake"), 'line 3: "never from turn 4 to turn 2" covers no turn'],
  [drillOf("always: steak"), 'line 3: unknown measure in "steak"'],
  [drillOf("always: stake high"), "line 3: nothing can follow stake but a comparison"],
  [drillOf("always: stake of mine"), "line 3: expected rival"],
  [drillOf("always: stake => 1"), 'line 3: unknown comparison "=>"'],
  [drillOf("always: stake >"), "line 3: a comparison needs a measure or a number on each side"],
  [drillOf("always: 1 < stake < 3"), 'line 3: "1 < stake < 3" has two comparisons'],
  [drillOf("always: 1 < 3"), 'line 3: "1 < 3" measures nothing'],
])("%j is refused: %s", (text, cause) => {
  expect(() => parse(text)).toThrow(`d.yaml: ${cause}`);
});

test.each([1, 2, 4, 6])("with %i turnings every rotation comes once, and the first is as written", (turnings) => {
  const names = rotationsOf(turnings).map((rotation) => describeRotation(rotation, turnings));
  expect([new Set(names).size, names[0]]).toEqual([4 * turnings, "as written"]);
});
