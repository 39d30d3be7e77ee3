import { describe, expect, test } from "vitest";
import { createTasks, OrderClient, priorityOf, rank, runPhases, walk } from "../index.ts";

const lists = Array.from({ length: 27 }, (_, i) => `list ${i + 1}`);
const costs = { ...Object.fromEntries(lists.map((kind, i) => [kind, i < 16 ? 1 : 0])), move: 1, task: 1 };
const types = (tasks) => tasks.map(({ type }) => type);
const tasksOf = (...names) => names.map((type, id) => ({ type, id }));

function opened(saved) {
  const client = new OrderClient(costs, saved);
  client.open();
  return client;
}

function costOf(...commands) {
  const client = opened();
  for (const command of commands) client.write(command);
  return client.submit().cost;
}

describe("ranking", () => {
  const table = { fetch: 1, deliver: 2, explore: 600, invade: 500, defend: 1300 };
  const tasks = tasksOf(...Object.keys(table));

  test("overrides of 1260 and 1261 beat table entries of 1 and 2", () => {
    expect(types(rank({ table }, tasks))).toEqual(["defend", "explore", "invade", "deliver", "fetch"]);
    const overrides = { fetch: 1260, deliver: 1261 };
    expect(types(rank({ table, overrides }, tasks))).toEqual(["defend", "deliver", "fetch", "explore", "invade"]);
  });

  test("a tuned priority replaces the table's, and yields to an override that speaks", () => {
    const priorities = { table, tuned: { invade: 0 }, overrides: { invade: ({ id }) => (id ? 900 : undefined) } };
    expect(tasksOf("invade", "invade").map((task) => priorityOf(priorities, task))).toEqual([0, 900]);
    expect(() => rank(priorities, tasksOf("dance"))).toThrow('"dance"');
  });

  test("a persona chooses the families, and its order breaks ties", () => {
    const families = { raids: (n) => tasksOf(...Array(n).fill("raid")), walls: () => tasksOf("wall") };
    const ranked = (persona) => rank({ table: { raid: 5, wall: 5 } }, createTasks(families, persona, 40));
    expect(ranked(["raids", "walls"])).toEqual([...families.raids(40), ...families.walls()]);
    expect(ranked(["walls", "raids"])).toEqual([...families.walls(), ...families.raids(40)]);
    expect(ranked([])).toEqual([]);
  });

  test("every task claims before any issues, and the client refuses the first pass", () => {
    const client = opened();
    const log = [];
    const step = (type, pass) => () =>
      log.push([pass, type, client.write({ kind: "move", subject: type, mode: pass })]);
    const task = (type) => ({ type, claim: step(type, "claim"), issue: step(type, "issue") });
    walk(client, { table }, [task("invade"), task("defend")]);
    expect(log.map(String)).toEqual([
      "claim,defend,false",
      "claim,invade,false",
      "issue,defend,true",
      "issue,invade,true",
    ]);
    expect(client.submit().commands.map(({ mode }) => mode)).toEqual(["issue", "issue"]);
  });
});

describe("revisions", () => {
  test("a block costs one, lists 1 to 16 one more each, and lists 17 to 27 nothing", () => {
    expect(costOf()).toBe(1);
    expect(lists.map((kind) => costOf({ kind, subject: 7 }) - 1)).toEqual([...Array(16).fill(1), ...Array(11).fill(0)]);
    expect(() => costOf({ kind: "dance" })).toThrow('"dance"');
  });

  test("a fleet order issued in two modes costs three against two", () => {
    const move = { kind: "move", subject: 7 };
    const task = (mode) => ({ kind: "task", subject: 7, mode });
    expect(costOf(move, task(0), task(1)) - costOf()).toBe(3);
    expect(costOf(move, task(0), task(0)) - costOf()).toBe(2);
  });

  test("a command written again replaces its entry where it stood", () => {
    const client = opened();
    for (const [subject, to] of [
      [1, "a"],
      [2, "b"],
      [1, "c"],
    ])
      client.write({ kind: "move", subject, to });
    expect(client.written("move", 1).to).toBe("c");
    expect(client.written("task", 1)).toBeUndefined();
    expect(client.submit().commands.map(({ to }) => to)).toEqual(["c", "b"]);
  });

  test("each seat has its own count, which survives a save", () => {
    const [busy, quiet] = [opened(), opened()];
    busy.write({ kind: "move", subject: 1 });
    busy.submit();
    quiet.submit();
    const resumed = opened(JSON.parse(JSON.stringify(busy.save())));
    resumed.submit();
    expect([resumed, quiet].map((client) => client.save().revisions)).toEqual([3, 1]);
    expect(() => resumed.submit()).toThrow("No block");
  });
});

describe("phases", () => {
  test("orders from phase 28 of 34 on are refused, turn after turn, and memory is still updated", () => {
    const client = new OrderClient(costs);
    const phases = Array.from({ length: 34 }, (_, i) => ({
      name: `${i + 1}`,
      submits: i + 1 === 28,
      run: (memory) => memory.push(client.write({ kind: "move", subject: i + 1 })),
    }));
    for (const turn of [1, 2]) {
      const memory = [];
      const { commands, refused } = runPhases(client, phases, memory);
      expect(memory).toEqual([...Array(27).fill(true), ...Array(7).fill(false)]);
      expect(commands.at(-1).subject).toBe(27);
      expect(Object.keys(refused)).toEqual(["28", "29", "30", "31", "32", "33", "34"]);
      expect(client.save()).toEqual({ revisions: 28 * turn, refused: 7 * turn });
    }
  });

  test.each([0, 2])("a turn that submits %i times is a mistake", (count) => {
    const phases = Array(count).fill({ name: "submit", submits: true });
    expect(() => runPhases(opened(), phases, undefined)).toThrow("Exactly one");
  });
});
