import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { inFolder } from "./command.fixture.ts";

const patrol = (leak = "undefined") =>
  `import { patrol } from ${JSON.stringify(resolve("src/lab/audit/patrol.fixture.ts"))}; export default patrol(${leak});`;

test.each(["", "play", "match", "replay", "audit", "probe", "bench"])(
  "fairfoe %s --help has an example",
  async (command) => {
    const { status, stdout } = await inFolder().run(`${command} --help`);
    expect(status).toBe(0);
    expect(stdout).toContain(`Example:\n  fairfoe ${command}`);
  },
);

test("play serves the app and its files, refuses a busy port, and says when no browser opens", async () => {
  const { start, refuses } = inFolder({}, { PATH: "" });
  const { output } = start("play --port 0");
  await vi.waitUntil(() => output.stderr, { timeout: 100_000 });
  expect(output.stderr).toContain("no browser could be opened");
  await vi.waitUntil(() => output.stdout, { timeout: 100_000 });
  const [address, port] = output.stdout.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  expect(output.stderr).toContain(`go to ${address}`);
  const page = await (await fetch(address)).text();
  const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], address));
  expect(script.headers.get("content-type")).toMatch(/javascript/);
  expect(script.headers.get("cache-control")).toBe("no-cache");
  expect((await fetch(`${address}..%2fnode/cli/main.js`)).status).toBe(404);
  await refuses(`play --no-open --port ${port}`, /address already in use/);
});

test("a match's records verify, and change nothing about the match", async () => {
  const { folder, json, run } = inFolder();
  const match = "match tictactoe random random --games 4 --seeds ../a";
  expect(await json(`${match} --replays new/records --scorecards cards`)).toMatchObject(await json(match));
  const names = readdirSync(join(folder, "new/records"));
  expect(names).toHaveLength(4);
  const summary = await json(`replay new/records/${names[0]}`);
  expect(summary).toMatchObject({ verified: true, game: "tictactoe", seats: [{ name: "random" }, { name: "random" }] });
  const card = JSON.parse(readFileSync(join(folder, "cards", names[0].replace(".fairfoe", ".scorecard.json")), "utf8"));
  expect(summary.scorecard).toEqual({ ...card, record: `new/records/${names[0]}` });
  expect(summary.turns).toBeGreaterThanOrEqual(5);
  expect((await run(`replay new/records/${names[0]}`)).stdout).toContain(`Verified, signature ${summary.signature}`);
});

test("a record of a person's own game needs its module, and fails under other rules", async () => {
  const other = `import suite from "./auction.ts"; export default { ...suite, game: { ...suite.game, rulesVersion: 2 } };`;
  const { folder, json, refuses } = inFolder({ "other.ts": other });
  await json("match auction.ts high high --games 2 --replays out");
  const replay = `replay out/${readdirSync(join(folder, "out"))[0]}`;
  await refuses(replay, /"auction", which is not built in.*--game/);
  await refuses(`${replay} --game tictactoe`, /not of tictactoe/);
  expect(await json(`${replay} --game auction.ts`)).toMatchObject({ turns: 3, scorecards: [{ total: 27 }, {}] });
  expect(await json(`${replay} --game other.ts`, 1)).toMatchObject({
    verified: false,
    reason: expect.stringContaining("rules version 1"),
  });
});

test("audit passes a fair game, the same way on any number of threads, and fails a leak", async () => {
  const { json, run } = inFolder({ "fair.ts": patrol(), "leaky.ts": patrol('"hidden unit"') });
  const report = await json("audit fair.ts --threads 1");
  expect(report).toMatchObject({ leaks: 0, streamMismatches: 0, replayMismatches: 0, pass: true });
  expect(report.positions).toBeGreaterThanOrEqual(100);
  expect(await json("audit fair.ts --threads 2")).toEqual(report);
  expect(await run("audit leaky.ts")).toMatchObject({ status: 1, stdout: expect.stringContaining("Not passed: leak") });
});

test("the manual's Cascade agent plays without a fault, and resumes from its own memory", async () => {
  const [source] = readFileSync("docs/contract.md", "utf8").match(/^\/\/ rush\.ts[^`]+/m);
  const { folder, json } = inFolder({ "rush.ts": source });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/fairfoe"));
  expect(await json("match cascade rush.ts random --map battle --games 2")).toMatchObject({ wins: 2, agentErrors: 0 });
  // One game has too few twins to pass.
  const report = await json("audit cascade rush.ts --map battle --games 1", 1);
  expect(report).toMatchObject({ findings: [], agentErrors: 0 });
  expect(report.positions).toBeGreaterThan(0);
});

test("bench times what it is asked to, and its signature follows behaviour alone", async () => {
  const suite = (changes) => `import suite from "./auction.ts"; export default { ...suite, ${changes} };`;
  const { json } = inFolder({
    "slower.ts": suite("setup: (options) => ({ ...suite.setup(options), unused: [1, 2, 3] })"),
    "changed.ts": suite("setup: (options) => ({ ...suite.setup(options), lead: 1 })"),
  });
  const { rows } = await json("bench driver --game tictactoe");
  expect(rows).toEqual([{ name: "driver.moves", unit: "per second", value: expect.any(Number) }]);
  const { signature } = await json("bench --game auction.ts");
  expect((await json("bench --game slower.ts")).signature).toBe(signature);
  expect((await json("bench --game changed.ts")).signature).not.toBe(signature);
});

test("every export of the package is built, with its types", async () => {
  const { "./package.json": _, ...entries } = JSON.parse(readFileSync("package.json", "utf8")).exports;
  for (const entry of Object.values(entries)) {
    expect(Object.keys(await import(resolve(entry.default))).length).toBeGreaterThan(0);
    expect(readFileSync(entry.types, "utf8")).toContain("export");
  }
});
