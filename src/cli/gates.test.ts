import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { inFolder } from "./command.fixture.ts";

const TOY = { "toy.ts": `export { default } from ${JSON.stringify(resolve("src/lab/toy.fixture.ts"))};` };

test("gauntlet exits 0 on a pass, and 1 when it is undecided", async () => {
  const { json, run, refuses } = inFolder(TOY);
  expect(await json("gauntlet toy.ts sound --teeth --only burglar, --threads 1")).toMatchObject({
    rows: [{ antagonist: "burglar", games: expect.any(Number), score: expect.any(Number), pass: true }],
    tripwires: [{ name: "openPostern", value: 0, limit: { under: 0.2 }, pass: true }],
    pass: true,
  });
  const undecided = await run("gauntlet toy.ts sound --games 4 --threads 1");
  expect(undecided).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Inconclusive:\n {2}burglar: undecided/),
  });
  await refuses("gauntlet toy.ts sound --only ,", /must not be empty/);
});

test("promote refuses a copy of the incumbent, and says which gate did", async () => {
  const { status, stdout } = await inFolder(TOY).run("promote toy.ts sound default --threads 1");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/incumbent: FAIL, scores 50%.*\n {2}antagonists: pass/)]);
});

test("check says what beat the agent, and where the game is", async () => {
  const { run, folder } = inFolder(TOY);
  const { status, stdout } = await run("check toy.ts careless --games 100 --minutes 60 --threads 1");
  expect([status, stdout]).toEqual([1, expect.stringContaining("Exploit: burglar comes in by the postern")]);
  expect(readdirSync(join(folder, "fairfoe-exploits"))).toContain(
    stdout.match(/is in fairfoe-exploits.(\S+\.fairfoe)/)[1],
  );
});
