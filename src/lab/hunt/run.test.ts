import { expect, test } from "vitest";
import { makeDraw } from "../../core/draw.ts";
import { makeAgentFile, parseAgentFile } from "../agent-file.ts";
import { trial } from "../gauntlet/session.fixture.ts";
import { inSession, type Session } from "../session.ts";
import { heats } from "./heats.ts";
import { huntIn } from "./run.ts";
import { variantsOf } from "./variants.ts";

const toy = new URL("../toy.fixture.ts", import.meta.url).href;
const bare = new URL("bare.fixture.ts", import.meta.url).href;
const hunt = (session: Session, agent, games = 300, suite = toy) =>
  huntIn(session, { suite, agent, games, seeds: "test" });

test("the planted weakness is found within the allowance, its file plays, and a sound agent shows none", async () => {
  let played = 0;
  await inSession({ threads: 1, onProgress: (games) => (played = games) }, async (session) => {
    const report = await hunt(session, "careless");
    expect(report).toMatchObject({ exploit: true, opponent: expect.stringMatching(/burgl/) });
    expect(report.score).toBeGreaterThan(0.9);
    expect(played).toBe(report.searchGames + report.games);
    expect(played).toBeLessThanOrEqual(300);

    const text = makeAgentFile(report.find, { name: report.game, rulesVersion: report.rulesVersion }, "find.yaml");
    const agents = [parseAgentFile(text, "find.yaml"), "careless"];
    expect((await session.series({ suite: toy, agents, seeds: "test-fresh" }, report.games / 2)).score).toBeCloseTo(
      report.score,
    );

    expect((await hunt(session, "sound")).exploit).toBe(false);
    await expect(hunt(session, "sound", 6)).rejects.toThrow("6 games are too few");
  });
});

test("the generic Antagonists find it too", async () => {
  const report = await inSession({ threads: 1 }, (session) => hunt(session, "careless", 48, bare));
  expect(report).toMatchObject({ exploit: true, opponent: expect.stringMatching(/^generic-/) });
});

test("a quarry that is also an Antagonist runs once", async () => {
  const { hounds } = await inSession({ threads: 1 }, ({ run }) => run("openHunt", trial("ownQuarry", "careless")));
  expect(hounds).toMatchObject([{ agent: "burglar", kind: "quarry" }]);
});

test("variants try each trick alone before any two together", () => {
  const weights = { a: 0, b: 0, c: 1 };
  const agent = { name: "it", weights, defaults: weights, skills: ["a", "b", "c"] };
  expect(variantsOf(agent, 4, makeDraw([1, 2, 3, 4]))).toEqual([{ a: 1 }, { b: 1 }, { c: 0 }, { a: 1, b: 1 }]);
});

test("heats give the best runners most seeds, and keep to their allowance", async () => {
  const standings = await heats([1, 5, 3, 2, 4], 60, async (runner) => runner);
  expect(standings.map(({ runner }) => runner)).toEqual([5, 4, 3, 2, 1]);
  expect(standings.reduce((sum, { seeds }) => sum + seeds, 0)).toBeLessThanOrEqual(60);
  expect(standings[0].seeds).toBeGreaterThan(3 * standings[4].seeds);
});
