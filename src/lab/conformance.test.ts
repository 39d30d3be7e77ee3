import { describe, expect, test } from "vitest";
import { accept, refuse } from "../core/index.ts";
import { raidSuite } from "../core/raid.fixture.ts";
import { tictactoe as base } from "../games/tictactoe/game.ts";
import { random } from "../games/tictactoe/random.ts";
import { patrol } from "./audit/patrol.fixture.ts";
import { checkConformance } from "./testing.ts";

const suiteOf = (changes, agent = random) => ({
  game: { ...base, ...changes },
  agents: { random: agent },
  setup: () => ({}),
});
const presentFacts = ({ cells, mover }) => ({ cells, mover });

test("a game with fog conforms", () => checkConformance(patrol()));
test("a real-time game with unequal roles conforms", () => checkConformance(raidSuite, { games: 1 }));

describe("a broken game fails, and is told where", () => {
  let calls = 0;
  const then = (method, after) => ({
    [method](...args) {
      const result = base[method](...args);
      return after(result, ...args) ?? result;
    },
  });
  const noting = (field, value) => (_, target) => {
    target[field] = value(target);
  };
  const ending = (changes) => then("outcome", (outcome) => outcome && { ...outcome, ...changes });

  test.each([
    [
      "chance from outside",
      then(
        "resolve",
        noting("luck", () => calls++),
      ),
      /repetition .*same seed/,
    ],
    [
      "chance from outside, in the record",
      then(
        "resolve",
        noting("luck", () => calls++),
      ),
      /the record .*verifies/,
    ],
    [
      "fractions in the world",
      then(
        "resolve",
        noting("share", () => 0.5),
      ),
      /integers, but \.share is 0\.5/,
    ],
    [
      "a Map in an update",
      then("report", (update) => (update?.cells ? { ...update, seen: new Map() } : undefined)),
      /plain data, but \.seen is a Map/,
    ],
    [
      "a report that counts",
      then(
        "report",
        noting("told", (world) => (world.told ?? 0) + 1),
      ),
      /`report` changes/,
    ],
    [
      "a door that counts",
      then(
        "validate",
        noting("asked", (view) => (view.asked ?? 0) + 1),
      ),
      /`validate` changes/,
    ],
    ["a door open to anything", { validate: (_, cell) => accept(cell) }, /rubbish orders are refused/],
    ["a door that throws on null", then("validate", (_, __, cell) => cell.nothing), /but null gave: TypeError/],
    ["a refusal with no reason", then("validate", (checked) => (checked.ok ? checked : refuse(""))), /gives a reason/],
    [
      "rules that need orders",
      then("resolve", (_, world, orders) => void orders[1 - world.mover].toFixed()),
      /passing .*undefined/,
    ],
    [
      "no end to passing",
      { outcome: (world) => base.outcome({ ...world, turn: 0 }) },
      /a game of passes .*a game ends within/,
    ],
    ["a shallow copy", { copy: (world) => ({ ...world }) }, /shares nothing with its original/],
    ["a save that is the world", { save: (world) => world }, /a save shares nothing/],
    ["a load that forgets", { load: (saved) => ({ ...structuredClone(saved), turn: 0 }) }, /equals its original/],
    ["a seat that is not there", { toAct: ({ mover }) => [mover, mover] }, /seats, once each/],
    ["too many points", ending({ points: [1000, 1000] }), /share 1000 points, not 1000 and 1000/],
    ["a split side", { seating: () => [{ side: 0 }, { side: 0 }] }, /seats of a side have the same points/],
    ["a setup that grows", { parseSetup: (input) => accept({ input }) }, /parses to itself/],
    ["a setup door that throws", { parseSetup: (input) => accept({ size: input.size }) }, /setups .*null/],
    [
      "an imagination that forgets marks",
      then("imagine", (world) => ({ ...world, cells: world.cells.map(() => null) })),
      /present facts/,
    ],
    [
      "an imagination that plays on the view",
      then("imagine", (world, view) => ({ ...world, cells: view.cells })),
      /shares nothing with the view/,
    ],
    [
      "an imagination that only its own seat can read",
      {
        imagine: (view) => ({ ...base.imagine(view), dreamer: view.seat }),
        report: (world, seat) => (world.dreamer === 1 - seat ? world.last : base.report(world, seat)),
      },
      /report to any seat opens a stream/,
    ],
    ["an illegal choice", { choices: () => [{ label: "nine", orders: 9 }] }, /"nine" is legal/],
    ["endless choices", { choices: (view) => base.choices(view, undefined) }, /choices come to an end/],
    ["an evaluation off the scale", { evaluate: () => 0.7 }, /0 to 1000, not 0\.7/],
    ["rules that throw", then("resolve", (_, world) => world.no.such), /playing \(conformance-0\)/],
  ])("%s", async (_, changes, message) => {
    await expect(checkConformance(suiteOf(changes), { presentFacts })).rejects.toThrow(message);
  });

  test("an agent that saves less than it remembers", async () => {
    const create = (start) => {
      const agent = random.create(start);
      let decisions = 0;
      const decide = (budget) => (decisions++ === 0 ? undefined : agent.decide(budget));
      return { ...agent, decide };
    };
    await expect(checkConformance(suiteOf({}, { ...random, create }))).rejects.toThrow(/resuming .*exactly as/);
  });

  test("an agent whose orders are illegal", async () => {
    const create = (start) => ({ ...random.create(start), decide: () => 4 });
    await expect(checkConformance(suiteOf({}, { ...random, create }))).rejects.toThrow(/agents .*cell 4 is taken/);
  });

  test("the same game with nothing broken conforms", () => checkConformance(suiteOf({}), { presentFacts, games: 20 }));
});
