import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { inFolder } from "./command.fixture.ts";

const stepsIn = (folder, name) =>
  parse(readFileSync(join(folder, ".github", "workflows", name), "utf8")).jobs.check.steps;

test("in a folder with nothing installed, the game plays at once", async () => {
  const { folder, json } = inFolder();
  expect((await json("init new/game")).next).toBe("fairfoe check new/game/suite.ts default");
  expect(stepsIn(join(folder, "new", "game"), "fairfoe.yml").at(-1)["working-directory"]).toBe(".");
  expect((await json("match new/game/suite.ts default random --games 100 --threads 1")).score).toBeGreaterThan(0.65);
});

test("in a CommonJS project the job goes at the root, and a weak agent fails it", async () => {
  const { folder, write, json } = inFolder({ "package.json": '{ "type": "commonjs" }' });
  await json("init src/ai");
  expect(stepsIn(folder, "fairfoe-src-ai.yml").at(-1)).toEqual({
    run: "npx --no -- fairfoe check suite.ts default",
    "working-directory": "src/ai",
  });
  expect(readFileSync(join(folder, "package.json"), "utf8")).toBe('{ "type": "commonjs" }');
  const agent = readFileSync(join(folder, "src/ai/agent.ts"), "utf8");
  write("src/ai/agent.ts", agent.replace("Math.max(...worths)", "Math.min(...worths)"));
  expect((await json("check src/ai/suite.ts default --games 40 --threads 1", 1)).verdict).toBe("fail");
});

test("a file or link in the way is kept, and nothing else is left behind", async () => {
  const { folder, refuses } = inFolder({ "package.json": "{}", "suite.ts": "mine" });
  mkdirSync(join(folder, ".github", "workflows"), { recursive: true });
  symlinkSync("nowhere", join(folder, ".github", "workflows", "fairfoe-a-b.yml"));
  const before = readdirSync(folder, { recursive: true });
  await refuses("init", /suite\.ts: file already exists.*fairfoe init my-game/);
  await refuses("init a/b", /fairfoe-a-b\.yml: file already exists/);
  await refuses("init suite.ts", /not a directory/);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
  expect(readFileSync(join(folder, "suite.ts"), "utf8")).toBe("mine");
});
