import { expect, test } from "vitest";
import { playGame, secretsOf } from "../../../../lab/matches/game.ts";
import { setupFor } from "../../../../lab/setup.ts";
import { doctrine } from "../../ai/doctrine.ts";
import { drill, many } from "../../ai/drill.fixture.ts";
import { at } from "../../rules/scene.fixture.ts";
import suite from "../index.ts";
import { antagonists, quarry } from "./index.ts";

const BUDGET = { limit: 1, spent: 0 };
const switchedOn = (kind, skills) => ({
  ...kind,
  create: (start) =>
    kind.create({
      ...start,
      parameters: { ...kind.parameters, ...Object.fromEntries(skills.map((skill) => [skill, 1])) },
    }),
});
const drilled = (name, position) => drill(position, switchedOn(quarry.agent, [name]));
const tricksOf = (game) => game.agent.trace().counts.trick;

function battle(kind) {
  const setup = setupFor(suite, { seed: "tricks", map: { name: "battle" } });
  return playGame(suite.game, {
    seed: "tricks",
    setup,
    secrets: secretsOf("tricks")(0, 2),
    kinds: [kind, doctrine],
    seats: [0],
  });
}

test("Gravedigger sends two units round a stack that doctrine would only drive back, and counts the grave", () => {
  const position = {
    units: [
      ["infantry", 1, 10, 5, { strength: 45, disorder: 60 }],
      ...many(2, () => ["infantry", 0, 9, 5]),
      ["armour", 0, 11, 0],
      ["armour", 0, 11, 10],
    ],
  };
  const game = drilled("gravedigger", position);
  game.turn();
  expect(game.events(0, "destroyed")).toMatchObject([{ owner: 1, fate: "no retreat" }]);
  expect(game.agent.trace().counts).toEqual({ gravedigger: 1, trick: 1 });
  const plain = drill(position);
  plain.turn();
  expect(plain.events(0, "destroyed").filter(({ fate }) => fate === "no retreat")).toEqual([]);
});

test("Kite puts a Scout in a column's way, and counts the trick only when it is attacked and gives way", () => {
  const game = drilled("kite", {
    cities: [[0, 2, 5]],
    units: [["scout", 0, 9, 5], ["scout", 0, 2, 12], ...many(3, () => ["infantry", 1, 12, 5])],
  });
  game.turn();
  const screen = game.units[0];
  expect([screen.tile % 24, screen.stance, tricksOf(game)]).toEqual([10, "withdraw", 0]);
  game.turn({ 2: { do: "attackTile", tile: screen.tile } });
  expect([game.events(0, "clash")[0].result, tricksOf(game)]).toEqual(["withdrew", 1]);
});

test("Hammer takes its whole army to one of two cities, where doctrine divides it", () => {
  const position = {
    cities: [
      [0, 11, 19],
      [1, 5, 9],
      [1, 17, 9],
    ],
    units: [["scout", 0, 5, 12], ["scout", 0, 17, 12], ...many(14, (n) => ["infantry", 0, 8 + (n % 7), 15 + (n & 1)])],
  };
  const targets = (game) => {
    game.turn();
    return new Set(game.agent.trace().thoughts.flatMap(({ goal, at }) => (goal.startsWith("Take") && at ? at : [])));
  };
  expect(targets(drill(position))).toEqual(new Set([at(5, 9), at(17, 9)]));
  const game = drilled("hammer", position);
  expect(targets(game).size).toBe(1);
  expect(tricksOf(game)).toBe(0);
  expect(game.until(() => tricksOf(game) > 0, 8)).toBeLessThanOrEqual(8);
});

test("the quarry with no switch on is doctrine, and with one on is that Antagonist", async () => {
  const ordersOf = async (kind) => (await battle(kind)).steps.map(({ orders }) => orders[0]);
  const plain = await ordersOf(doctrine);
  expect(await ordersOf(quarry.agent)).toEqual(plain);
  const hammer = await ordersOf(antagonists.hammer.agent);
  expect(hammer).not.toEqual(plain);
  expect(await ordersOf(switchedOn(quarry.agent, ["hammer"]))).toEqual(hammer);
});

test("all the tricks combine in legal orders, which survive being saved and being asked twice", async () => {
  const kind = switchedOn(quarry.agent, quarry.agent.skills);
  const { steps, secrets } = await battle(kind);
  expect(steps.flatMap(({ failures = [] }) => failures)).toEqual([]);
  const played = quarry.agent.skills.filter((trick) => steps.some(({ traces }) => traces?.[0].counts[trick] > 0));
  expect(played.length).toBeGreaterThan(1);
  let memory: unknown;
  for (const [turn, { updates }] of steps.slice(0, 12).entries()) {
    const agent = kind.create({ seat: 0, salt: secrets.seats[0], memory });
    if (memory) agent.decide(BUDGET);
    agent.observe(JSON.parse(updates[0]));
    agent.decide(BUDGET);
    expect(JSON.stringify(agent.decide(BUDGET))).toBe(steps[turn + 1].orders[0]);
    memory = JSON.parse(JSON.stringify(agent.save()));
  }
});
