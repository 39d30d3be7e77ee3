import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { agentModule, inFolder } from "./command.fixture.ts";

test("results are the same on one thread and on three, and change with the seeds and the key", async () => {
  const { json } = inFolder();
  const match = (options) => json(`match tictactoe random random --games 3000 ${options}`);
  const one = await match("--threads 1");
  expect(one).toMatchObject({ games: 3000, agentErrors: 0, provisional: false, par: 0.5 });
  expect(one.wins + one.draws + one.losses).toBe(3000);
  expect(one.score).toBe((one.wins + one.draws / 2) / 3000);
  expect(one.decided).toBe((one.wins + one.losses) / 3000);
  // Random play draws 12.7% of its games.
  expect(Math.abs(one.draws / 3000 - 0.127)).toBeLessThan(0.025);
  expect(await match("--threads 3")).toEqual(one);
  expect((await match("--seeds other")).signature).not.toBe(one.signature);
  expect((await match("--key secret")).signature).not.toBe(one.signature);
});

test("a sweep has scorecards and an interval with width", async () => {
  const { json, run } = inFolder();
  const result = await json("match auction.ts high low --games 20");
  expect(result).toMatchObject({ wins: 20, score: 1, decided: 1, seeds: 10, provisional: true });
  // The world holds each seed's dice, and nothing ever rolls them.
  expect(result).toMatchObject({ distinctSeeds: 1, bins: [0, 0, 0, 0, 1], interval: [expect.closeTo(0.17, 2), 1] });
  expect(result.scorecards).toEqual([
    { total: { mean: 27, seats: 20 }, firstBid: { mean: 9, seats: 20 } },
    { total: { mean: 0, seats: 20 } },
  ]);
  const { stdout } = await run("match auction.ts high low --games 19");
  expect(stdout).toMatch(/^20 +20 +0 +0 +1\.000 +0\.167–1\.000 +100% +0$/m);
  expect(stdout).toMatch(/^firstBid +9 +–$/m);
  expect(stdout).toContain("Played 20 games and not 19");
});

test("seeds that all go the same way count once in the interval", async () => {
  const { json } = inFolder({ "first.ts": agentModule({ decide: "return turn" }) });
  const result = await json("match tictactoe first.ts first.ts --games 400");
  expect(result).toMatchObject({ games: 400, score: 0.5, distinctSeeds: 1 });
  expect(result.interval[1] - result.interval[0]).toBeGreaterThan(0.7);
});

test("the sequential test stops early, at the same game on any number of threads", async () => {
  const { json, run } = inFolder();
  const passed = await json("match auction.ts high any --sprt 0,100 --threads 1");
  expect(passed.sprt).toMatchObject({ verdict: "pass", bounds: { upper: expect.closeTo(2.94, 2) } });
  expect(passed.games).toBeLessThan(200);
  expect(passed.sprt.path.at(-1)).toEqual({ games: passed.games, llr: passed.sprt.llr });
  expect(passed.sprt.path.at(-2).llr).toBeLessThan(passed.sprt.bounds.upper);
  expect(await json("match auction.ts high any --sprt 0,100 --threads 3")).toEqual(passed);
  const failed = await run("match auction.ts low any --sprt -20,50 --logistic");
  expect(failed).toMatchObject({ status: 1, stdout: expect.stringMatching(/logistic Elo: fail.*worst losses/s) });
  // One game won over and over proves nothing.
  expect(await json("match auction.ts high low --sprt 0,100", 1)).toMatchObject({
    games: 402,
    sprt: { verdict: "inconclusive" },
  });
});

test("an agent file, --without and --budget reach the agent", async () => {
  const module = `export default { name: "mine", version: 1, parameters: { bid: 1, flair: 1 }, skills: ["flair"],
    create: ({ parameters: { bid, flair } }) => ({ observe() {}, save() {}, decide: ({ limit }) => bid + flair + limit }) };`;
  const { run } = inFolder({ "mine.ts": module, "old.yml": "agent: mine.ts\nrulesVersion: 0\nweights: { bid: 4 }" });
  const { stdout, stderr } = await run("match auction.ts old.yml low --without flair --budget 2 --games 2 --json");
  expect(JSON.parse(stdout)).toMatchObject({
    agents: ["old without flair", "low"],
    scorecards: [{ total: { mean: 18 } }, {}],
  });
  expect(stderr).toBe("fairfoe: old.yml was tuned for rules version 0, and these are version 1\n");
});

describe("the first agent takes every side in turn", () => {
  test.each([
    ["high high --seats 3 --map lead.txt", { games: 6, wins: 2, losses: 4, par: 1 / 3 }],
    ["high high --seats 3", { games: 6, draws: 6, score: 0.333, decided: 0 }],
    ["high high --seats 4 --teams --map lead", { games: 6, seeds: 3, wins: 3, losses: 3, par: 0.5 }],
    ["high high --seats 3 --map court --role rebel", { games: 6, seeds: 3 }],
    ["monarch low --seats 3 --map court", { games: 6, seeds: 6, wins: 6 }],
  ])("%s", async (words, expected) => {
    const { json } = inFolder({ "lead.txt": "\uFEFF1\r\n", lead: "1" });
    expect(await json(`match auction.ts ${words} --games 6`)).toMatchObject(expected);
  });
});

test("an interrupted run carries on, unless its code has changed, and a finished one is played again", async () => {
  const gate = `import { existsSync, writeFileSync } from "node:fs"; import { bid } from "./bid.ts"; let games = 0;`;
  const create = `if (++games > 40 && existsSync("hold")) { writeFileSync("held", ""); for (;;); }`;
  const files = { "slow.ts": agentModule({ top: gate, create, decide: "return bid" }) };
  const { folder, write, start, run } = inFolder({ ...files, "bid.ts": "export const bid = 4;" });
  const command = "match auction.ts slow.ts any --games 200 --threads 1 --timeout 600 --json";

  async function interrupt() {
    write("hold", "");
    const { child, ended } = start(command);
    await vi.waitUntil(() => existsSync(join(folder, "held")), { timeout: 100_000 });
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 130, stdout: "", stderr: expect.stringContaining("carries on") });
    for (const name of ["hold", "held"]) rmSync(join(folder, name));
  }

  await interrupt();
  const resumed = await run(command);
  expect(resumed.stderr).toMatch(/carrying on after \d+ games/);
  expect(readdirSync(join(folder, "cache/fairfoe"))).toEqual([]);
  const whole = await run(command);
  expect(whole.stderr).not.toContain("carrying on");
  expect(JSON.parse(resumed.stdout)).toEqual(JSON.parse(whole.stdout));

  await interrupt();
  write("bid.ts", "export const bid = 5;");
  const changed = await run(command);
  expect(changed.stderr).not.toContain("carrying on");
  expect(JSON.parse(changed.stdout).scorecards[0].total.mean).toBe(15);
});

test("a long run shows its progress and the time left, apart from its result", async () => {
  const { start } = inFolder();
  const { output } = start("match tictactoe random random --games 100000000 --threads 1");
  await vi.waitUntil(() => output.stderr, { timeout: 100_000 });
  expect(output).toEqual({ stdout: "", stderr: expect.stringMatching(/0%, [\d,]+ games, \w+ left/) });
});

test("the default agent beats random play at Cascade", async () => {
  const result = await inFolder().json("match cascade default random --games 2");
  expect(result).toMatchObject({ game: "cascade", games: 2, wins: 2, agentErrors: 0 });
});
