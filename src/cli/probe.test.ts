import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { agentModule, inFolder } from "./command.fixture.ts";

test("a probe gives its figures with their counts and limits, and fails with status 1", async () => {
  const { json, run } = inFolder();
  const report = await json("probe auction.ts bids");
  expect(report).toMatchObject({ agent: "high", games: 60, provisional: false, pass: true });
  expect(report.metrics).toEqual({ mean: 9, trend: 9 * 30 * 59 });
  const { status, stdout } = await run("probe auction.ts bids --agent low --games 5");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /mean +0 +5 bids +at least 4 +FAIL\n.*\nvoid +– +0 bids\n\nProvisional.*\nNot passed: mean\n$/,
  );
});

test("the figures follow from the seeds, on any number of threads", async () => {
  const { json } = inFolder({ "mine.ts": agentModule({ decide: "return 5" }) });
  const command = "probe auction.ts bids --agent any --games 500";
  const one = await json(`${command} --threads 1`);
  expect(await json(`${command} --threads 3`)).toEqual(one);
  expect((await json(`${command} --seeds other`)).metrics.trend).not.toBe(one.metrics.trend);
  expect(await json("probe auction.ts bids --agent mine.ts")).toMatchObject({ agent: "mine", metrics: { mean: 5 } });
});

test("a baseline is shown beside the new figures, however it was saved", async () => {
  const { json, run, write } = inFolder();
  const before = await json("probe auction.ts bids --agent low", 1);
  write("clean.json", JSON.stringify(before));
  write("windows.json", `\uFEFF${JSON.stringify(before, null, 2).replaceAll("\n", "\r\n")}\r\n`);
  const clean = await run("probe auction.ts bids --baseline clean.json");
  expect(clean).toMatchObject({ status: 0, stdout: expect.stringMatching(/before +after.*\nmean +0 +9 /) });
  expect(await run("probe auction.ts bids --baseline windows.json")).toEqual(clean);
});

const other = (game, probe) => JSON.stringify({ game, probe, seeds: "a", games: 1, metrics: {} });

test.each([
  ["auction.ts constructor", /unknown probe "constructor": auction has bids, hollow, sloppy/],
  ["tictactoe fires", /unknown probe "fires": tictactoe has none/],
  ["auction.ts hollow", /the probe "hollow" lacks sample \(function\), judge/],
  ["auction.ts sloppy", /a figure of the probe "sloppy" lacks value/],
  ["auction.ts sloppy --agent low", /takes no --agent/],
  ["auction.ts bids --baseline none.json", /cannot read none\.json/],
  ["auction.ts bids --baseline auction.ts", /auction\.ts is not a baseline/],
  ["auction.ts bids --baseline match.json", /match\.json is not a baseline/],
  ["auction.ts bids --baseline huge.json", /huge\.json is too large/],
  ["auction.ts bids --baseline probe.json", /baseline for auction fires, not for auction bids/],
  ["auction.ts bids --baseline game.json", /baseline for cascade bids, not for auction bids/],
  ["cascade health --seats 3 --games 1", /two sides, not 3/],
])("probe %s is refused", async (words, cause) => {
  await inFolder({
    "match.json": '{"game":"auction","games":2,"score":1}',
    "huge.json": " ".repeat(2 ** 20 + 1),
    "probe.json": other("auction", "fires"),
    "game.json": other("cascade", "bids"),
  }).refuses(`probe ${words}`, cause);
});

test("an interrupted probe carries on to the same figures", async () => {
  const top = `import { existsSync, writeFileSync } from "node:fs"; let games = 0;`;
  const create = `if (++games > 20 && existsSync("hold")) { writeFileSync("held", ""); for (;;); }`;
  const { folder, start, run } = inFolder({ "slow.ts": agentModule({ top, create, decide: "return 7" }), hold: "" });
  const command = "probe auction.ts bids --agent slow.ts --threads 1 --timeout 600 --json";
  const { child, ended } = start(command);
  await vi.waitUntil(() => existsSync(join(folder, "held")), { timeout: 100_000 });
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stdout: "" });
  rmSync(join(folder, "hold"));
  const { stdout, stderr } = await run(command);
  expect(stderr).toMatch(/carrying on after \d+ games/);
  expect(JSON.parse(stdout).metrics).toEqual({ mean: 7, trend: 7 * 30 * 59 });
});

test("an agent that hangs is stopped, and fails Cascade's health", async () => {
  const { run } = inFolder({ "stuck.ts": agentModule({ decide: "for (;;);" }) });
  const { status, stdout, stderr } = await run(
    "probe cascade health --agent stuck.ts --map battle --games 1 --timeout 1",
  );
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("stuck.ts hung") });
  expect(stdout).toMatch(/Not passed:.*agentErrors/);
});

test("Cascade's fire control passes its probe", async () => {
  const { metrics } = await inFolder().json("probe cascade fires --games 4");
  expect(metrics).toMatchObject({ dangerClose: 0, onFriendlies: 0, unobserved: 0, offTarget: 0, fratricide: 0 });
});
