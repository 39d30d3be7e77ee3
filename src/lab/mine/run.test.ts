import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { AgentPlayer, Match, makeSecrets, Recorder, saltFromText } from "../../core/index.ts";
import { inSession } from "../session.ts";
import { heist, sound } from "../toy.fixture.ts";
import { scratch } from "./records.fixture.ts";
import { runMine } from "./run.ts";

const suite = new URL("../toy.fixture.ts", import.meta.url).href;
const tictactoe = new URL("../../games/tictactoe/suite.ts", import.meta.url).href;
const root = scratch();
const mine = (folder, more = {}, threads = 1) => runMine({ folder: join(root, folder), suite, ...more }, { threads });
const kinds = ({ patterns }) => patterns.map(({ moves }) => moves.map(({ by, kind }) => `${by} ${kind}`).join());

beforeAll(async () => {
  await inSession({ threads: 1 }, async (session) => {
    const record = (folder, agents, seeds, game = suite) =>
      session.series({ suite: game, agents, seeds: folder, replays: join(root, folder) }, seeds);
    await record("planted/burgled", ["careless", "burglar"], 20);
    await record("planted/quiet", ["careless", "plain"], 20);
    await record("clean/mirror", ["sound", "sound"], 30);
    await record("clean/others", ["burglar", "sound"], 30);
    await record("foreign", ["random", "random"], 1, tictactoe);
  });
});
afterAll(() => rmSync(root, { recursive: true }));

test("a planted exploit is found, with records to open", async () => {
  const report = await mine("planted", {}, 2);
  expect(report.agents).toMatchObject([{ agent: "careless", games: 80 }]);
  expect(kinds(report)).toEqual(["opponent postern"]);
  expect(report.patterns[0]).toMatchObject({ games: 40, against: "games" });
  expect(report.patterns[0].records[0]).toContain("burgled");
});

test("an exploit that is in every game is held against par, and needs no suite", async () => {
  const report = await mine("planted/burgled", { suite: undefined, ai: ["Careless"] });
  expect(kinds(report)).toContain("opponent postern");
  expect(report.patterns[0]).toMatchObject({ expected: 0.5, against: "par" });
});

test("clean records yield nothing, and whatever else is in the folder is accounted for", async () => {
  const at = (name) => join(root, "clean", name);
  const record = at(`mirror/${readdirSync(at("mirror")).find((name) => name.endsWith(".fairfoe"))}`);
  copyFileSync(record, at("copy.FAIRFOE"));
  writeFileSync(at("cut.fairfoe"), readFileSync(record).subarray(0, 300));
  writeFileSync(at("notes.txt"), "notes");
  writeFileSync(at("saved.fairfoe"), await unfinished());
  symlinkSync(at(""), at("mirror/loop"));
  cpSync(join(root, "foreign"), at("foreign"), { recursive: true });

  // A mirror's two rotations are one game.
  const report = await mine("clean");
  expect(report).toMatchObject({ patterns: [], games: 90, duplicates: 31, unfinished: 1 });
  expect(report.agents[0].losses).toBeGreaterThan(5);
  expect(report.skipped.map(({ path, reason }) => `${basename(path)}: ${reason}`)).toEqual([
    expect.stringMatching(/^cut\.fairfoe: the record is damaged/),
    expect.stringMatching(/^tictactoe.*: it is a game of tictactoe, not heist$/),
    expect.stringMatching(/^tictactoe/),
    "notes.txt: this is not a Fairfoe record",
    "saved.fairfoe: the game is unfinished",
  ]);
});

test("a folder with nothing to mine is refused", async () => {
  await expect(mine("nowhere")).rejects.toThrow(/cannot read .*nowhere: no such file/);
  await expect(mine("foreign")).rejects.toThrow(/holds no finished game.*tictactoe, not heist/);
});

function unfinished() {
  const [setup, secrets] = [heist.parseSetup({}).value, makeSecrets(saltFromText("saved"), 2)];
  const { match, opening } = Match.start(heist, setup, secrets.dice);
  const players = secrets.seats.map(
    (salt, seat) => new AgentPlayer(sound, { seat, salt, stream: [opening.updates[seat]] }),
  );
  const seats = [
    { kind: "person", name: "You" },
    { kind: "agent", name: "sound" },
  ];
  return Recorder.start(match, players, { setup, secrets, seats, opening }).file();
}
