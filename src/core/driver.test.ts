import { describe, expect, test } from "vitest";
import { tictactoe } from "../games/tictactoe/game.ts";
import { random } from "../games/tictactoe/random.ts";
import { AgentPlayer, drive, Hang, Match, saltFromText } from "./index.ts";
import { DELAY, gunner, raid, runner } from "./raid.fixture.ts";

const salt = saltFromText("driver");
const scripted = (decide) => ({ receive() {}, decide, save() {} });
const seat = (kind, at, opening) => new AgentPlayer(kind, { seat: at, salt, stream: [opening.updates[at]] });
const altered = (changes) => ({ ...random, create: (start) => ({ ...random.create(start), ...changes }) });
const raise = (error) => () => {
  throw error;
};

async function stepsOf(match, players, { turns = Infinity, clock } = {}) {
  const steps = [];
  await drive(match, players, { onStep: (step) => steps.push(step), stop: () => match.turn >= turns, clock });
  return steps;
}

describe("a failing agent passes, and each failure is counted", () => {
  test.each([
    ["throws", altered({ decide: raise(new Error("lost")) }), "threw", "lost"],
    ["throws something that is no Error", altered({ decide: raise("lost") }), "threw", "lost"],
    ["throws something with no text", altered({ decide: raise(Object.create(null)) }), "threw", expect.any(String)],
    ["throws a whole book", altered({ decide: raise(new Error("x".repeat(1e6))) }), "threw", "x".repeat(1000)],
    ["observes later", altered({ observe: () => Promise.reject("lost") }), "threw", expect.stringMatching(/async/)],
    ["leaves a trace that is no JSON", altered({ trace: () => ({ spent: 1n }) }), "threw", expect.any(String)],
    ["rejects", altered({ decide: () => Promise.reject(new Error("lost")) }), "threw", "lost"],
    ["throws on an update", altered({ observe: raise(new Error("lost")) }), "threw", "lost"],
    ["cannot be made", { ...random, create: raise(new Error("lost")) }, "threw", "lost"],
    ["is stopped by a watchdog", altered({ decide: () => Promise.reject(new Hang("too slow")) }), "hung", "too slow"],
    ["gives illegal orders", altered({ decide: () => 9 }), "refused", "a move is a cell from 0 to 8"],
  ])("one that %s", async (_, kind, failure, message) => {
    const { match, opening } = Match.start(tictactoe, {}, salt);
    const steps = await stepsOf(match, [seat(kind, 0, opening), seat(random, 1, opening)]);
    expect(match.outcome.points).toEqual([0, 1000]);
    expect(steps.filter((step) => step.orders[0] !== null)).toEqual([]);
    const failures = steps.flatMap((step) => step.failures ?? []);
    expect(failures).toEqual(new Array(steps.length / 2).fill({ seat: 0, kind: failure, message }));
  });

  test("a deliberate pass is no failure", async () => {
    const { match } = Match.start(tictactoe, {}, salt);
    const steps = await stepsOf(match, [scripted(() => ({})), scripted(() => ({}))]);
    expect(match.outcome.reason).toBe("draw");
    expect(steps.some((step) => step.failures)).toBe(false);
  });
});

test("the door refuses without changing anything, the seat's earlier orders included", () => {
  const { match } = Match.start(tictactoe, {}, salt);
  const before = match.signature();
  expect(match.submit(0, "4").ok).toBe(true);
  expect(match.submit(1, "3").reason).toBe("this seat is not to act");
  expect(match.submit(0, "{").reason).toBe("orders are not JSON");
  expect(match.submit(0, " ".repeat(5_000_000)).reason).toMatch(/longer than/);
  expect(match.signature()).toBe(before);
  expect(match.advance().orders).toEqual(["4", null]);
});

test("a game that asks a seat that does not exist is at fault, and no agent is", async () => {
  const { match, opening } = Match.start({ ...tictactoe, toAct: () => [2] }, {}, salt);
  await expect(drive(match, [seat(random, 0, opening), seat(random, 1, opening)])).rejects.toThrow(/no such seat/);
});

test("a trace stays as it was when the agent decided", async () => {
  const { match, opening } = Match.start(tictactoe, {}, salt);
  const thoughts = [];
  const tidy = altered({
    observe: () => thoughts.splice(0),
    decide: () => void thoughts.push({ goal: "wait", verdict: "chosen" }),
    trace: () => ({ thoughts, spent: 0 }),
  });
  const [step] = await stepsOf(match, [seat(tidy, 0, opening), seat(random, 1, opening)], { turns: 1 });
  expect(step.traces[0].thoughts).toEqual([{ goal: "wait", verdict: "chosen" }]);
});

test("memory that JSON would spoil is not saved", () => {
  const { opening } = Match.start(tictactoe, {}, salt);
  const saved = (memory) => seat(altered({ save: () => ({ deep: [memory] }) }), 0, opening).save()?.data;
  expect(saved({ share: 0.5, none: null })).toEqual({ deep: [{ share: 0.5, none: null }] });
  const spoilt = [new Map([[1, 2]]), new Set([1]), new Uint8Array(1), Number.NEGATIVE_INFINITY];
  expect(spoilt.map(saved)).toEqual(spoilt.map(() => undefined));
});

test("an agent that spoils its updates spoils nobody else's", async () => {
  const { match, opening } = Match.start(tictactoe, {}, salt);
  const vandal = altered({ observe: (update) => update?.cells?.fill(1), decide: () => 4 });
  const [step] = await stepsOf(match, [seat(vandal, 0, opening), seat(random, 1, opening)], { turns: 1 });
  expect(step).toEqual({ turn: 1, orders: ["4", null], updates: ["4", "4"] });
});

test("in a turn, every seat is asked and has answered before any orders apply", async () => {
  const log = [];
  const resolve = (world, orders) => {
    log.push(["resolve", ...orders]);
    raid.resolve(world, orders);
  };
  const { match } = Match.start({ ...raid, delay: undefined, resolve }, {}, salt);
  const player = (name, orders, wait) => ({
    ...scripted(async () => {
      log.push(`ask ${name}`);
      await new Promise((done) => setTimeout(done, wait));
      return { orders };
    }),
    receive: () => log.push(`tell ${name}`),
  });
  await stepsOf(match, [player("slow", '{"stride":1}', 20), player("quick", '{"fire":7}', 0)], { turns: 1 });
  expect(log).toEqual(["ask slow", "ask quick", ["resolve", { stride: 1 }, { fire: 7 }], "tell slow", "tell quick"]);
});

describe("in real time", () => {
  const echoes = (steps, at, field) => steps.map((step) => JSON.parse(step.updates[at])[field]);
  const given = (steps, at, field) => steps.map((step) => JSON.parse(step.orders[at])?.[field] ?? null);

  test("each role has orders of its own", () => {
    const { match } = Match.start(raid, {}, salt);
    expect([0, 1].map((at) => match.check(at, '{"stride":1}').ok)).toEqual([true, false]);
  });

  test("both roles' orders take effect after the same delay", async () => {
    const { match, opening } = Match.start(raid, {}, salt);
    const steps = await stepsOf(match, [seat(runner, 0, opening), seat(gunner, 1, opening)], { turns: 30 });
    const delayed = (orders) => [...new Array(DELAY).fill(null), ...orders.slice(0, -DELAY)];
    expect(given(steps, 0, "stride")).not.toContain(null);
    expect(echoes(steps, 0, "stride")).toEqual(delayed(given(steps, 0, "stride")));
    expect(echoes(steps, 1, "shot")).toEqual(delayed(given(steps, 1, "fire")));
  });

  test("the clock waits for nobody, and a late answer counts in the tick at which it arrives", async () => {
    const { match } = Match.start(raid, {}, salt);
    const askedAt = [];
    const answers = [];
    const slow = scripted(() => {
      askedAt.push(match.turn);
      return new Promise((answer) => answers.push(answer));
    });
    const clock = async () => {
      if (match.turn === 4) answers[0]({ orders: '{"stride":2}' });
      await new Promise((tick) => setTimeout(tick));
    };
    const steps = await stepsOf(match, [slow, scripted(() => ({ orders: '{"fire":9}' }))], { turns: 9, clock });
    expect(askedAt).toEqual([0, 5]);
    expect(given(steps, 0, "stride")).toEqual(new Array(9).fill(null).with(4, 2));
    expect(echoes(steps, 0, "stride")).toEqual(new Array(9).fill(null).with(4 + DELAY, 2));
    expect(given(steps, 1, "fire")).toEqual(new Array(9).fill(9));

    answers[1]({ orders: '{"stride":1}' });
    await clock();
    expect(match.advance().orders, "an answer after the pause is dropped").toEqual([null, null]);
  });

  test("orders in flight survive a save", async () => {
    const { match, opening } = Match.start(raid, {}, salt);
    const steps = await stepsOf(match, [seat(runner, 0, opening), scripted(() => ({}))], { turns: 10 });
    const streams = [0, 1].map((at) => [opening, ...steps].map((step) => step.updates[at]));
    const resumed = Match.resume(raid, JSON.parse(JSON.stringify(match.save())), streams);
    const landing = [1, 2, 3, 4].map(() => resumed.advance());
    expect(echoes(landing, 0, "stride")).toEqual([...given(steps, 0, "stride").slice(-DELAY), null]);
    expect([1, 2, 3, 4].map(() => match.advance())).toEqual(landing);
  });
});
