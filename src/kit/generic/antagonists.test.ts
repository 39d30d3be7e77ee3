import { expect, test } from "vitest";
import { freeCells, tictactoe } from "../../games/tictactoe/game.ts";
import noughts from "../../games/tictactoe/suite.ts";
import { loadAgent } from "../../lab/modules/agents.ts";
import { antagonistsFor } from "../../lab/modules/generic.ts";
import { checkConformance } from "../../lab/testing.ts";
import { bestResponse, greedyAgent, passiveAgent } from "./antagonists.ts";
import { fields, hands, road } from "./games.fixture.ts";
import { randomAgent } from "./random.ts";
import { repeatAgent, winningLines } from "./repeat.ts";
import { decide, play, score, tricksIn } from "./table.fixture.ts";

function habit(game, choose) {
  const create = ({ memory: view }) => ({
    observe(update) {
      view = game.absorb(view, update);
    },
    decide: () => choose(view),
    save: () => view,
  });
  return { name: "habit", version: 1, create };
}

const firstFree = habit(tictactoe, (view) => freeCells(view)[0]);
const answering = ({ game }, model) => ({ ...bestResponse(game, model), budget: 3000 });

test("greedy takes the gain that is in front of it, and passive gives no order", async () => {
  const view = { turn: 0, men: [0, 1, 8, -1, 12, 15, 15, 15], seat: 0 };
  const { orders, trace } = decide({ ...greedyAgent(road.game), parameters: { oversight: 0 } }, 0, [view], "greedy");
  expect(orders.filter((word) => word === "leap")).toHaveLength(3);
  expect(trace.counts).toEqual({ trick: 1 });
  const game = await play(road, [passiveAgent, randomAgent(road.game)], "passive");
  expect(game.steps.filter(({ orders }) => orders[0] !== null)).toEqual([]);
  expect(tricksIn(game, 0)).toBe(5);
});

test("the repeater plays a line that won, and is its plain agent without one", async () => {
  const random = randomAgent(tictactoe);
  const played = await Promise.all([..."abcdefghijkl"].map((seed) => play(noughts, [firstFree, random], seed)));
  const lessons = winningLines(played.map((game) => ({ ...game, seats: [0] })));
  expect(lessons).toHaveLength(played.filter(({ outcome }) => outcome.points[1] === 1000).length);
  const plain = repeatAgent(tictactoe, random);
  const taught = { ...plain, create: (start) => plain.create({ ...start, lessons }) };
  for (const seed of "vwxyz") {
    const game = await play(noughts, [firstFree, taught], seed);
    expect([game.outcome.points[1], tricksIn(game, 1)]).toEqual([1000, (game.steps.length - 1) / 2]);
  }
  const untaught = await play(noughts, [firstFree, plain], "a");
  expect([untaught.signature, tricksIn(untaught, 1)]).toEqual([played[0].signature, 0]);
  await checkConformance({ ...noughts, agents: { default: taught } });
});

test.each([
  ["at once", () => [2]],
  ["late", async () => [2]],
])("a best response punishes a habit, whose model answers %s", async (_, choose) => {
  const scissors = habit(hands.game, choose);
  expect(await score(hands, answering(hands, scissors), scissors, 6)).toBe(1);
  expect(tricksIn(await play(hands, [answering(hands, scissors), scissors], "trick"), 0)).toBe(1);
});

test("it does so in long turns, and several turns ahead", async () => {
  const even = habit(fields.game, () => [5, 5, 4, 4, 3, 2]);
  expect(await score(fields, answering(fields, even), even, 4)).toBe(1);
  expect(await score(noughts, answering(noughts, firstFree), firstFree, 4)).toBe(1);
});

test.each([
  ["throws", () => JSON.parse("{")],
  ["rejects", async () => JSON.parse("{")],
  ["breaks the rules", () => 11],
])("a model that %s is taken to pass", async (_, choose) => {
  const game = await play(noughts, [answering(noughts, habit(tictactoe, choose)), passiveAgent], "broken");
  expect(game.outcome.points).toEqual([1000, 0]);
});

test("a suite has its own Antagonists, or as many generic ones as its game allows", async () => {
  const own = { lurker: {} };
  expect(antagonistsFor({ ...noughts, antagonists: own })).toBe(own);
  const bare = { ...noughts, game: { ...tictactoe, imagine: undefined, choices: undefined } };
  expect(Object.keys(antagonistsFor(bare))).toEqual(["generic-passive", "generic-repeat"]);
  expect(Object.keys(antagonistsFor(road))).toHaveLength(4);
  for (const suite of [bare, road]) {
    for (const [name, { plain }] of Object.entries(antagonistsFor(suite))) {
      expect((await loadAgent(suite, name)).name).toBe(name);
      await loadAgent(suite, plain);
    }
  }
});
