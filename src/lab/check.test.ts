import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { parseRecord } from "../core/record/parse.ts";
import { verifyRecord } from "../core/record/verify.ts";
import { readAgentFile } from "./agent-file.ts";
import { inRounds } from "./check/rounds.ts";
import { runCheck } from "./check.ts";
import { Docket } from "./gauntlet/docket.ts";
import { trial } from "./gauntlet/session.fixture.ts";
import { heist } from "./toy.fixture.ts";

const folder = mkdtempSync(join(tmpdir(), "fairfoe-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

const check = (suite, agent) =>
  runCheck(trial(suite, agent, { replays: join(folder, agent) }), { games: 400, minutes: 60, threads: 1 });
const verdicts = ({ parts }) => parts.map(({ name, verdict }) => `${name} ${verdict}`);

test("a sound agent in a sound game passes, and one in a game that leaks fails on the audit alone", async () => {
  expect(await check("toy", "sound")).toMatchObject({ verdict: "pass", pass: true, exploits: [] });
  expect(readdirSync(join(folder, "sound"))).toEqual([]);
  const leaky = await check("leaky", "sound");
  expect([leaky.verdict, verdicts(leaky)]).toEqual([
    "fail",
    ["contract pass", "audit fail", "gauntlet pass", "hunt pass"],
  ]);
});

test("the planted weakness is found twice, told in words, and saved as games that the agent lost", async () => {
  const result = await check("toy", "careless");
  expect([result.verdict, verdicts(result)]).toEqual([
    "fail",
    ["contract pass", "audit pass", "gauntlet fail", "hunt fail"],
  ]);
  const [known, found] = result.exploits;
  expect(known.words).toMatch(/^burglar comes in by the postern\. Against it careless scores [\d.]+% in \d+ games/);
  expect(found.words).toMatch(/The hunt found .*burgl/);
  for (const { replay } of result.exploits) {
    const record = await parseRecord(readFileSync(replay));
    const seat = record.header.seats.findIndex(({ name }) => name === "careless");
    expect([verifyRecord(heist, record).verified, record.ending.outcome.points[seat]]).toEqual([true, 0]);
  }
  expect(existsSync(found.agentFile) && readAgentFile(found.agentFile).agent).toBe(result.hunt.find.agent);
});

test("a broken contract fails, and a broken Antagonist is no matter of time", async () => {
  const { parts, verdict } = await runCheck(trial("misjudged", "sound"), { games: 40, minutes: 60, threads: 1 });
  expect([verdict, parts[0].reason]).toEqual(["fail", expect.stringMatching(/^evaluate .* not 5000$/)]);
  expect(parts[2]).toMatchObject({ verdict: "inconclusive", outOfTime: false, reason: /broken itself failed/ });
});

test("with no time for any game it is inconclusive, and still ends", async () => {
  const result = await runCheck(trial("toy", "careless"), { minutes: 0, threads: 1 });
  expect(result.parts).toMatchObject(Array(4).fill({ verdict: "inconclusive", outOfTime: true }));
});

test("rounds grow to the largest, stop at a failure, and fall back on the last that time allowed", async () => {
  const allowance = { until: performance.now() + 3_600_000, games: [10, 200] };
  expect(await inRounds(allowance, async (games) => ({ games, verdict: "pass" }))).toMatchObject({ games: 160 });
  const failing = async (games) => ({ games, verdict: games > 10 ? "fail" : "inconclusive" });
  expect(await inRounds(allowance, failing)).toMatchObject({ games: 40 });
  const endless = { series: () => new Promise(() => {}) };
  const slow = async (games, timeUp) => {
    if (games > 10) await new Docket(endless, timeUp).follow([{}], games, () => false);
    return { games, verdict: "inconclusive" };
  };
  expect(await inRounds({ ...allowance, until: performance.now() + 50 }, slow)).toMatchObject({ games: 10 });
});
