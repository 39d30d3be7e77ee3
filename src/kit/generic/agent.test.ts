import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { describe, expect, test } from "vitest";
import { AgentPlayer } from "../../core/index.ts";
import { notPlain } from "../../core/plain.ts";
import { freeCells, tictactoe } from "../../games/tictactoe/game.ts";
import { loadAgent } from "../../lab/modules/agents.ts";
import { audit, checkConformance } from "../../lab/testing.ts";
import { genericAgent } from "./agent.ts";
import * as fixtures from "./games.fixture.ts";
import { randomAgent } from "./random.ts";
import { decide, play, playOut, score, sit } from "./table.fixture.ts";

const games = { ...fixtures };
const { four, hands, pig, road, tricks, fields } = games;
/** The hard level, with less work so that the tests are quick. */
const hard = ({ game }, budget) => ({ ...genericAgent(game), budget });

test.each([0, 1])("hard never loses tic-tac-toe from seat %i, whatever its opponent does", (seat) => {
  const agent = genericAgent(tictactoe);
  const points = new Set();
  const explore = (world) => {
    const outcome = tictactoe.outcome(world);
    if (outcome) return void points.add(outcome.points[seat]);
    const view = tictactoe.report({ ...world, fresh: true }, seat);
    for (const cell of world.mover === seat
      ? [decide(agent, seat, [view], `${world.cells}`).orders]
      : freeCells(world)) {
      const next = structuredClone(world);
      tictactoe.resolve(next, [cell, cell]);
      explore(next);
    }
  };
  explore(tictactoe.start({}));
  expect(points).toEqual(new Set([500, 1000]));
});

test("where seats move at once, it mixes as the solution does", () => {
  const throws = (seed, budget) => decide(hard(hands, budget), 0, [{ turn: 0, lead: 0, seat: 0 }], seed);
  const { thoughts } = throws("mixture", 60_000).trace;
  expect(thoughts).toHaveLength(3);
  for (const { goal, reason } of thoughts)
    expect(Math.abs(Number.parseFloat(reason) - [25, 50, 25][goal])).toBeLessThan(3);
  expect(new Set([..."abcdefghijklmnopqrst"].map((seed) => throws(seed, 1000).orders[0])).size).toBe(3);
});

test("it mixes long turns too", () => {
  const view = { turn: 0, lead: 0, seat: 0 };
  const plans = [..."abcdefgh"].map((seed) => `${decide(hard(fields, 4000), 0, [view], seed).orders.sort()}`);
  expect(new Set(plans).size).toBeGreaterThan(3);
});

test("it plays the odds of a die that it cannot see", () => {
  const turn = (pile, banks) =>
    decide(hard(pig, 20_000), 1, [{ turn: 9, mover: 1, pile, banks, seat: 1 }], "pig").orders;
  expect(turn(6, [0, 14, 0])).toEqual(["hold"]);
  expect(turn(3, [18, 8, 18])).toEqual(["roll"]);
});

test("it keeps its best card when its partner has the trick, and spends it when an enemy has", () => {
  const last = (played, hand) => decide(hard(tricks, 2000), 3, [{ seat: 3, played, hand }], "team").orders;
  // Its team needs both of the last two tricks.
  expect(last([0, 1, 15, 2, 3, 16, 4, 5, 6, 7, 17, 8, 10, 18, 11], [9, 19])).toEqual([9]);
  // It needs either, and an enemy holds the 19.
  expect(last([0, 15, 1, 2, 3, 16, 4, 5, 6, 7, 17, 8, 10, 11, 12], [9, 13])).toEqual([13]);
});

test("a long turn is judged after the reply", () => {
  // Every man gains most by leaping, but the foremost would land within reach of the enemy.
  const view = { turn: 0, men: [0, 1, 8, -1, 12, 15, 15, 15], seat: 0 };
  const strides = (caution) => {
    const agent = hard(road, 8000);
    const { orders } = decide({ ...agent, parameters: { ...agent.parameters, caution } }, 0, [view], "road");
    return [0, 1, 2].map((man) => orders[orders.indexOf(man) + 1]);
  };
  expect(strides(0)).toEqual(["leap", "leap", "leap"]);
  expect(strides(1000)).toEqual(["leap", "leap", "on"]);
});

test.each([
  ["four", 4, 2000, 0.99],
  ["judgedFour", 6, 600, 0.99],
  ["tricks", 20, 1500, 0.65],
  ["fields", 20, 2000, 0.8],
  ["road", 10, 2000, 0.89],
  ["blindRoad", 6, 6000, 0.8],
])("it beats random at %s", async (name, count, budget, least) => {
  const suite = games[name];
  expect(await score(suite, hard(suite, budget), randomAgent(suite.game), count)).toBeGreaterThan(least);
});

describe.each(Object.entries(games))("in %s", (_, suite) => {
  test("it keeps the contract, resumed halfway included", () =>
    checkConformance({ ...suite, agents: { default: hard(suite, 300) } }, { games: 1 }));

  test.each([1, 1500])("it finishes every turn, and keeps near a budget of %i", async (budget) => {
    const { steps } = await playOut(sit(suite, [hard(suite, budget)], "budget"), 4);
    const spent = steps.slice(1).flatMap(({ traces }) => traces.map((trace) => trace?.spent ?? 0));
    expect(Math.max(...spent)).toBeGreaterThan(0);
    expect(Math.max(...spent)).toBeLessThan(budget + 200);
  });
});

test("a turn that can end at once, or go on in a million ways, is not listed whole", () => {
  const choices = (_, soFar = []) =>
    soFar.length === 20 || soFar.includes("end")
      ? []
      : ["end", "left", "right"].map((label) => ({ label, orders: [...soFar, label] }));
  const game = { ...fields.game, choices };
  for (const seed of "abcdef") {
    expect(decide(hard({ game }, 500), 0, [{ turn: 0, lead: 0, seat: 0 }], seed).trace.spent).toBeLessThan(700);
  }
});

test.each(["road", "tricks"])("its memory of %s is plain data, and is enough to carry on from", async (name) => {
  const suite = games[name];
  const agent = hard(suite, 300);
  const briefings = [];
  const table = sit(
    suite,
    [agent],
    "memory",
    (kind, briefing) => new AgentPlayer(kind, briefings[briefings.push(briefing) - 1]),
  );
  await playOut(table, 5);
  const memories = table.players.map((player) => player.save());
  expect(memories.map((memory) => notPlain(memory?.data, Number.isFinite))).toEqual(memories.map(() => undefined));
  table.players = memories.map((memory, seat) => new AgentPlayer(agent, { ...briefings[seat], stream: [], memory }));
  expect(await playOut(table)).toEqual(await play(suite, [agent], "memory"));
});

test("it passes the audit", async () => {
  const report = await audit(tricks, { agent: hard(tricks, 30), games: 4 });
  expect(report).toMatchObject({ pass: true, leaks: 0 });
});

test("a suite offers it by name, or is told what its game lacks", async () => {
  expect((await loadAgent(four, "generic-easy")).name).toBe("generic-easy");
  expect((await loadAgent(four, "generic")).name).toBe("generic-hard");
  const lacking = (parts) => ({ ...four, game: { ...four.game, ...parts } });
  await expect(loadAgent(lacking({ imagine: undefined }), "generic-hard")).rejects.toThrow(
    /four, which lacks imagine$/,
  );
  await expect(loadAgent(lacking({ choices: undefined }), "generic-random")).rejects.toThrow(/lacks choices$/);
  expect(() => genericAgent(lacking({ imagine: undefined, choices: undefined }).game)).toThrow(/imagine and choices/);
  expect(() => genericAgent(four.game, "harder")).toThrow(/unknown level "harder".*easy, normal, hard/);
});

test("with its Worker wrapper it bundles to 30 kB gzipped or less", async () => {
  const entry = ["agent.ts", "worker.ts"].map((file) => fileURLToPath(new URL(file, import.meta.url)));
  const lib = { entry, formats: ["es"] };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
  const code = output.map((chunk) => chunk.code).join("");
  expect(code).toMatch(/genericAgent.*WorkerPlayer|WorkerPlayer.*genericAgent/s);
  expect(gzipSync(code).length).toBeLessThanOrEqual(30_000);
});
