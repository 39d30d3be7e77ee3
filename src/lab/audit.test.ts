import { describe, expect, test } from "vitest";
import { AgentPlayer } from "../core/index.ts";
import { tictactoe } from "../games/tictactoe/game.ts";
import { random } from "../games/tictactoe/random.ts";
import { patrol } from "./audit/patrol.fixture.ts";
import { audit, describeFinding } from "./testing.ts";

const withGame = (suite, changes) => ({ ...suite, game: { ...suite.game, ...changes } });

function withAgent(suite, change) {
  const kind = suite.agents.default;
  const create = (start) => {
    const agent = kind.create(start);
    return { ...agent, ...change(agent) };
  };
  return { ...suite, agents: { default: { ...kind, create } } };
}

test("a clean game passes, on twins of every kind, and the same way twice", async () => {
  const shares = [];
  const report = await audit(patrol(), { onProgress: (share) => shares.push(share) });
  expect(report).toMatchObject({ leaks: 0, streamMismatches: 0, replayMismatches: 0, agentErrors: 0, pass: true });
  expect(report.positions).toBeGreaterThanOrEqual(300);
  expect(report.kinds).toHaveLength(3);
  for (const kind of report.kinds) expect(kind.steps).toBeGreaterThan(2 * kind.positions);
  expect(shares).toHaveLength(report.games);
  expect(shares.at(-1)).toBe(1);
  expect(await audit(patrol())).toEqual(report);
});

describe("a planted leak is caught", () => {
  test.each([
    ["hidden unit", /(the report at the fork|the update) differs: .*"enemies"/],
    ["global ids", /the number of unseen scouts, the update differs: .*"id"/],
    ["peeking order", /unseen scout.*the update differs: .*"at"/],
    ["kept reference", /the number of unseen scouts, the agent's decision differs: .*"recruit"/],
    ["telling refusal", /the answer to trial orders differs: .*the scout at/],
    ["shown dice", /the dice, .* differs: .*"luck"/],
  ])("%s", async (leak, finding) => {
    const report = await audit(patrol(leak));
    expect(report).toMatchObject({ pass: false, streamMismatches: 0, replayMismatches: 0 });
    expect(report.leaks).toBeGreaterThan(0);
    expect(report.leaks).toBe(report.kinds.reduce((sum, kind) => sum + kind.leaks, 0));
    expect(report.findings.map(describeFinding).join("\n")).toMatch(finding);
  });

  test("an agent that holds on to the world it was born beside", async () => {
    const suite = patrol();
    let born = { scouts: [] };
    const start = (setup, dice) => {
      born = suite.game.start(setup, dice);
      return born;
    };
    const cheat = withAgent(withGame(suite, { start }), (agent) => ({
      decide: (budget) => ({ ...agent.decide(budget), recruit: born.scouts.length < 6 }),
    }));
    const report = await audit(cheat);
    expect(report.leaks).toBeGreaterThan(0);
    expect(report.verdict).toMatch(/orders depend on more than its updates and saved memory/);
  });
});

describe("a stream mismatch is caught", () => {
  const through = (alter) => (kind, briefing) => {
    const player = new AgentPlayer(kind, briefing);
    return { receive: (update) => alter(player, update), decide: () => player.decide(), save: () => player.save() };
  };

  test.each([
    ["adds to an update", (player, update) => player.receive(update.replace("{", '{"hint":1,'))],
    ["sends an update twice", (player, update) => [update, update].map((text) => player.receive(text))],
  ])("a transport that %s", async (_, alter) => {
    const report = await audit(patrol(), { connect: through(alter), games: 1 });
    expect(report).toMatchObject({ streamMismatches: 2, leaks: 0, pass: false });
    expect(report.verdict).toMatch(/the agent's input is not the wire's/);
  });

  test("a report that tells two listeners different things", async () => {
    const suite = patrol();
    let calls = 0;
    const report = (world, seat) => ({ ...suite.game.report(world, seat), revision: calls++ });
    expect((await audit(withGame(suite, { report }), { games: 1 })).streamMismatches).toBe(2);
  });
});

describe("a replay mismatch is caught", () => {
  test("rules that remember earlier games", async () => {
    const suite = patrol();
    let games = 0;
    const start = (setup, dice) => ({ ...suite.game.start(setup, dice), serial: games++ });
    const report = await audit(withGame(suite, { start }), { games: 2 });
    expect(report).toMatchObject({ replayMismatches: 2, leaks: 0, streamMismatches: 0, pass: false });
    expect(report.verdict).toMatch(/does not verify: turn 10: the rules give another snapshot/);
  });

  test("a world that loses something when it is loaded", async () => {
    const load = (saved) => ({ ...structuredClone(saved), recruited: [50, 50] });
    const report = await audit(withGame(patrol(), { load }), { games: 1 });
    expect(report.replayMismatches).toBeGreaterThan(0);
    expect(report.verdict).toMatch(/a resumed game gives another update/);
  });
});

describe("an audit that compared too little fails", () => {
  const clean = patrol();
  const fails = () => {
    throw new Error("lost");
  };

  test.each([
    ["a perturbation changes nothing", { ...clean, perturb: () => ({ what: "nothing", exposed: () => false }) }],
    [
      "every change is exposed at once",
      { ...clean, perturb: (...args) => clean.perturb(...args) && { what: "all", exposed: () => true } },
    ],
    ["the agent never answers", withAgent(clean, () => ({ decide: fails }))],
  ])("%s", async (_, suite) => {
    expect(await audit(suite, { games: 6 })).toMatchObject({ positions: 0, leaks: 0, pass: false });
  });

  test("fewer than 100 twins", async () => {
    const report = await audit(clean, { games: 1 });
    expect(report.positions).toBeGreaterThan(0);
    expect(report).toMatchObject({ pass: false, verdict: expect.stringMatching(/only \d+ twins.*100 are needed/) });
  });

  test("a game that states nothing as hidden is told so", async () => {
    const report = await audit({ game: tictactoe, agents: { default: random }, setup: () => ({}) });
    expect(report).toMatchObject({ positions: 0, pass: false, verdict: expect.stringMatching(/has no `perturb`/) });
  });
});

test("a twin in which another seat's old orders are refused is cut short, and is no leak", async () => {
  const clean = patrol();
  const perturb = (world, seat) => {
    const far = (scout) => world.scouts.every((own) => own.seat !== seat || Math.abs(own.at - scout.at) > 16);
    const lost = world.scouts.find((scout) => scout.seat !== seat && far(scout));
    world.scouts = world.scouts.filter((scout) => scout !== lost);
    return { what: "a distant scout's life", exposed: () => false };
  };
  const report = await audit({ ...clean, perturb }, { games: 4 });
  expect(report.positions).toBeGreaterThan(0);
  expect(report.kinds).toMatchObject([{ leaks: 0, steps: report.positions }]);
});
