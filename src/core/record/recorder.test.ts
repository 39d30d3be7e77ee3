import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { tictactoe } from "../../games/tictactoe/game.ts";
import { AgentPlayer, drive, makeRecord, parseRecord, Recorder, resumeRecord, verifyRecord, viewAt } from "../index.ts";
import { raidSuite } from "../raid.fixture.ts";
import { recorded, suite, textOf } from "./record.fixture.ts";

const { game } = suite;
const kind = suite.agents.default;
const turnsOf = (record) => record.snapshots.map(({ turn }) => turn);

async function carryOn(chunks, file, { rules = game, kinds = [kind, kind] } = {}) {
  const { match, briefings } = resumeRecord(rules, await parseRecord(file));
  const players = briefings.map((briefing, seat) => new AgentPlayer(kinds[seat], briefing));
  const recorder = Recorder.resume(match, players, chunks);
  await drive(match, players, { onStep: recorder.onStep });
  return parseRecord(await recorder.file());
}

test("a record holds the whole game, as JSON lines that any gunzip reads", async () => {
  const { file, match, secrets } = await recorded();
  const record = await parseRecord(file);
  expect(record.header).toMatchObject({ game: "patrol", rulesVersion: 1, secrets, seats: [{ name: "ranger" }, {}] });
  expect(record.ending).toEqual({ outcome: match.outcome, signature: match.signature() });
  expect(turnsOf(record)).toEqual([10, 20, 24]);
  expect(verifyRecord(game, record)).toEqual({ verified: true, turns: 24 });
  const lines = textOf(file).trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line)).at(0).fairfoe).toBe(1);
  expect((await recorded()).file).toEqual(file);
});

test("failures and traces are kept, and a malformed trace costs only itself", async () => {
  const thoughts = [{ goal: "rest ☂", verdict: "chosen", score: 3 }];
  const create = (start) => ({
    ...kind.create(start),
    decide: () => "line\nbreak",
    trace: () => (start.seat === 0 ? { thoughts, spent: 2 } : { thoughts: "none" }),
  });
  const { file } = await recorded(1, { ...suite, agents: { default: { ...kind, create } } });
  const { failures, traces } = (await parseRecord(file)).steps[1];
  expect(failures).toMatchObject([{ seat: 0, kind: "refused" }, { seat: 1 }]);
  expect(traces).toEqual([{ thoughts, spent: 2 }, null]);
});

test("neither an odd name nor an outsize memory makes a file unreadable", async () => {
  const save = () => JSON.parse("[".repeat(100) + "]".repeat(100));
  const agent = { ...kind, name: "tab\tbed", create: (start) => ({ ...kind.create(start), save }) };
  const record = await parseRecord((await recorded(3, { ...suite, agents: { default: agent } })).file);
  expect(record.header.seats[0].name).toBe("tab bed");
  expect(resumeRecord(game, record).briefings[0].memory).toBeUndefined();
});

test("autosaves only append, keep one bookmark, and resume from every turn to the same end", async () => {
  const whole = await parseRecord((await recorded()).file);
  const { match, players, recorder } = await recorded(0);
  const chunks = [];
  async function store() {
    const { chunk, bookmark } = await recorder.autosave();
    chunks.push(chunk);
    const file = makeRecord(chunks, bookmark);
    expect(textOf(file).match(/"snapshot"/g).length).toBe(Math.max(Math.ceil(match.turn / 10), 1));
    expect(await carryOn(chunks, file)).toEqual(whole);
  }
  await store();
  await drive(match, players, {
    async onStep(step) {
      await recorder.onStep(step);
      await store();
    },
  });
  expect(chunks).toHaveLength(25);
});

test("pending orders travel with a save, until the next turn is played", async () => {
  const { recorder } = await recorded(7);
  const file = await recorder.file({ draft: ["<b>é</b>"] });
  expect((await parseRecord(file)).pending).toEqual({ draft: ["<b>é</b>"] });
  const finished = await carryOn([file], file);
  expect(finished.pending).toBeUndefined();
  expect(verifyRecord(game, finished)).toEqual({ verified: true, turns: 24 });
});

test("a real-time game has a snapshot every 500 ticks, and resumes with orders in flight", async () => {
  const whole = await parseRecord((await recorded(Infinity, raidSuite)).file);
  expect(turnsOf(whole)).toEqual([500, whole.steps.length - 1]);
  const { file, kinds } = await recorded(123, raidSuite);
  const resumed = await carryOn([file], file, { rules: raidSuite.game, kinds });
  expect([resumed.steps, resumed.ending]).toEqual([whole.steps, whole.ending]);
});

test("another version of an agent reads its seat's updates in place of the saved memory", async () => {
  const { briefings } = resumeRecord(game, await parseRecord((await recorded(7)).file));
  const startsWith = (version) => {
    const seen = { turns: [] };
    const create = ({ memory }) => {
      seen.memory = memory;
      return { observe: ({ turn }) => seen.turns.push(turn) };
    };
    new AgentPlayer({ ...kind, version, create }, briefings[0]);
    return seen;
  };
  expect(startsWith(1)).toMatchObject({ memory: { decisions: 7 }, turns: [] });
  expect(startsWith(2)).toEqual({ memory: undefined, turns: [0, 1, 2, 3, 4, 5, 6, 7] });
});

describe("after a change of rules", () => {
  const resolve = (world) => {
    world.turn += 2;
  };
  const rules = { ...game, rulesVersion: 2, resolve };

  test("a game is viewed as it was played", async () => {
    const record = await parseRecord((await recorded(7)).file);
    expect(viewAt(rules, record, 1, 5)).toEqual(JSON.parse(record.steps[5].updates[1]));
  });

  test("it resumes from its last turn", async () => {
    const { file } = await recorded(7);
    const { steps } = await carryOn([file], file, { rules });
    expect(steps.slice(6, 10).map((step) => JSON.parse(step.updates[0]).turn)).toEqual([6, 7, 9, 11]);
  });

  test("verification says why it cannot be done", async () => {
    const { verified, reason } = verifyRecord(rules, await parseRecord((await recorded(7)).file));
    expect([verified, reason]).toEqual([false, expect.stringMatching(/rules version 1 and these are version 2/)]);
  });
});

test("a stored file of format 1 opens, verifies and resumes", async () => {
  const record = await parseRecord(readFileSync(new URL("format-1.fairfoe", import.meta.url)));
  expect(verifyRecord(tictactoe, record)).toEqual({ verified: true, turns: 8 });
  expect(resumeRecord(tictactoe, record).match.signature()).toBe("f4ec46d348d0e575");
});
