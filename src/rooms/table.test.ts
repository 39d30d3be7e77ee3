import { describe, expect, test, vi } from "vitest";
import {
  AgentPlayer,
  type AnyAgentKind,
  type AnyGame,
  type Autosave,
  InputError,
  makeRecord,
  makeSecrets,
  type Occupant,
  parseRecord,
  saltFromText,
  streamOf,
  verifyRecord,
} from "../core/index.ts";
import { viewOf } from "../core/match.ts";
import { random as cascadeRandom } from "../games/cascade/ai/random.ts";
import { cascade } from "../games/cascade/game.ts";
import { freeCells, tictactoe } from "../games/tictactoe/game.ts";
import { random } from "../games/tictactoe/random.ts";
import { type Bulletin, Table, type Venue } from "./table.ts";

const PERSON: Occupant = { kind: "person", name: "player" };
const AGENT: Occupant = { kind: "agent", name: "random" };

/** A venue that remembers what it stored and told. */
function makeVenue(kind: AnyAgentKind = random, changes: Partial<Venue> = {}) {
  const stored: Autosave[] = [];
  const told: (Bulletin & { seat: number })[] = [];
  const venue: Venue = {
    seatAgent: (_, briefing) => new AgentPlayer(kind, briefing),
    store: async (autosave) => void stored.push(autosave),
    tell: (seat, bulletin) => told.push({ ...bulletin, seat }),
    ...changes,
  };
  return { venue, stored, told };
}

function start(venue: Venue, seats = [PERSON, AGENT], game: AnyGame = tictactoe, setup = {}) {
  const table = Table.start(game, { setup, seats, secrets: makeSecrets(saltFromText("table"), seats.length) }, venue);
  return { table, over: table.play() };
}

/** Lets every promise that can settle do so. */
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Marks the first free cell whenever seat 0 is asked, until the game ends or has had this many turns. */
async function playOn(table: Table, told: Bulletin[], turns = Number.POSITIVE_INFINITY) {
  for (await settle(); !told.at(-1).outcome && told.at(-1).turn < turns; await settle()) {
    const view = viewOf(
      tictactoe,
      told.flatMap(({ updates }) => updates),
    );
    expect(table.commit(0, told.at(-1).turn + 1, `${freeCells(view)[0]}`).ok).toBe(true);
  }
}

describe("a table", () => {
  test("plays a person and an agent to a record that verifies, and tells the person only their own stream", async () => {
    const { venue, told } = makeVenue();
    const { table, over } = start(venue);
    await playOn(table, told);
    await over;
    const record = await parseRecord(table.file());
    expect(verifyRecord(tictactoe, record)).toMatchObject({ verified: true });
    expect(told.every(({ seat }) => seat === 0)).toBe(true);
    expect(told.flatMap(({ updates }) => updates)).toEqual(streamOf(record, 0));
    expect(told.at(-1)).toMatchObject({ toAct: false, outcome: record.ending.outcome });
  });

  test("refuses illegal orders with the reason, and waits for better", async () => {
    const { venue, told } = makeVenue();
    const { table } = start(venue);
    await settle();
    expect(table.commit(0, 1, "9")).toEqual({ ok: false, reason: "a move is a cell from 0 to 8" });
    expect(table.commit(0, 1, "{")).toEqual({ ok: false, reason: "orders are not JSON" });
    expect(table.commit(1, 1, "4")).toEqual({ ok: false, reason: "no person sits in this seat" });
    await settle();
    expect(told).toHaveLength(1);
    expect(table.commit(0, 1, "4").ok).toBe(true);
    await settle();
    expect(told[1]).toMatchObject({ turn: 1, updates: ["4"], lapses: [] });
  });

  test("takes no harm from stale, early or repeated orders", async () => {
    const { venue, told } = makeVenue();
    const { table } = start(venue);
    await settle();
    expect(table.commit(0, 3, "4")).toEqual({ ok: false, reason: "turn 3 has not begun" });
    expect(table.commit(0, 1, "4").ok).toBe(true);
    expect(table.commit(0, 1, "4").ok).toBe(true);
    expect(table.commit(0, 1, "5")).toEqual({ ok: false, reason: "orders for turn 1 are already in" });
    await settle();
    expect(table.commit(0, 1, "4")).toEqual({ ok: false, reason: "turn 1 has been played" });
    await settle();
    expect(told.map(({ turn }) => turn)).toEqual([0, 1, 2]);
    expect(told[1].updates).toEqual(["4"]);
  });

  test("accepts orders that come in the very moment that a turn is told", async () => {
    const turns = [];
    const { venue } = makeVenue(random, {
      tell(seat, { turn }) {
        turns.push(turn);
        if (turn === 0) table.commit(seat, 1, "4");
      },
    });
    const { table } = start(venue);
    await settle();
    expect(turns).toEqual([0, 1, 2]);
  });

  test("tells nobody of a turn until it is stored, and stops if it cannot be", async () => {
    const waiting = [];
    const { venue, told } = makeVenue(random, {
      store: () => new Promise((resolve, reject) => waiting.push({ resolve, reject })),
    });
    const { table, over } = start(venue);
    await settle();
    expect(told).toEqual([]);
    waiting[0].resolve();
    await settle();
    table.commit(0, 1, "4");
    await settle();
    waiting[1].reject(new Error("no disk"));
    await expect(over).rejects.toThrow("no disk");
    expect(told.map(({ turn }) => turn)).toEqual([0]);
  });

  test("resumed from what was stored, ends exactly as it would have", async () => {
    const whole = makeVenue();
    await playOn(start(whole.venue).table, whole.told);

    const first = makeVenue();
    await playOn(start(first.venue).table, first.told, 2);
    const chunks = first.stored.map(({ chunk }) => chunk);
    const record = await parseRecord(makeRecord(chunks, first.stored.at(-1).bookmark));
    const second = makeVenue();
    const table = Table.resume(tictactoe, record, chunks, second.venue);
    void table.play();
    await playOn(table, second.told);

    expect(second.told[0]).toMatchObject({ turn: 2, updates: streamOf(record, 0) });
    expect(second.told.flatMap(({ updates }) => updates)).toEqual(whole.told.flatMap(({ updates }) => updates));
    expect(verifyRecord(tictactoe, await parseRecord(table.file())).verified).toBe(true);
  });

  test("says that an agent passed, and keeps its message for the record", async () => {
    const decide = () => {
      throw new Error("a hidden thing");
    };
    const { venue, told } = makeVenue({
      name: "broken",
      version: 1,
      create: () => ({ observe() {}, decide, save() {} }),
    });
    const { table } = start(venue);
    await playOn(table, told, 2);
    expect(told[2].lapses).toEqual([{ seat: 1, kind: "threw" }]);
    expect((await parseRecord(table.file())).steps[2].failures[0].message).toBe("a hidden thing");
  });

  test("refuses a setup that the game refuses, or that has other seats", () => {
    expect(() => start(makeVenue().venue, [PERSON, AGENT], cascade, { map: "moon" })).toThrow(InputError);
    expect(() => start(makeVenue().venue, [PERSON])).toThrow("this setup has 2 seats, not 1");
  });
});

describe("a table of simultaneous turns", () => {
  test("has its agent think while the person does, and files the game as it stood before that", async () => {
    const { venue, told } = makeVenue(cascadeRandom);
    const decide = vi.spyOn(AgentPlayer.prototype, "decide");
    const { table } = start(venue, [PERSON, AGENT], cascade, { map: "battle" });
    await settle();
    expect(decide).toHaveBeenCalledTimes(1);
    decide.mockRestore();
    expect(told).toHaveLength(1);
    expect(await parseRecord(table.file({ units: [] }))).toMatchObject({
      steps: [{ turn: 0 }],
      pending: { units: [] },
    });
  });

  test("plays to a proper end after the only person resigns", async () => {
    const quitter: AnyAgentKind = {
      name: "quitter",
      version: 1,
      create({ seat }) {
        let turns = 0;
        return { observe() {}, decide: () => ({ resign: seat === 2 && ++turns === 4 }), save() {} };
      },
    };
    const { venue, told } = makeVenue(quitter);
    const { table, over } = start(venue, [PERSON, AGENT, AGENT], cascade, { map: "standard", sides: [0, 1, 2] });
    await settle();
    expect(table.commit(0, 1, JSON.stringify({ resign: true })).ok).toBe(true);
    await over;
    expect(told[1]).toMatchObject({ toAct: false, outcome: undefined });
    expect(told.at(-1)).toMatchObject({ turn: 4, outcome: { points: [0, 1000, 0] } });
  });
});
