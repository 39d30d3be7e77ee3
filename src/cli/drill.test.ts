import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inFolder } from "./command.fixture.ts";

const DRILL = readFileSync("drills/cascade/last-turn-take.yaml", "utf8");

test("a folder of drills and one of the game's own are run, and a failure is explained and recorded", async () => {
  const { folder, write, run, json } = inFolder();
  mkdirSync(join(folder, "mine"));
  write("mine/a.YML", `\uFEFF${DRILL.replace(/^name: .*\n/m, "").replaceAll("\n", "\r\n")}`);
  write("mine/notes.txt", "not a drill");
  expect(await json("drill cascade solution mine storm-the-city --threads 1")).toMatchObject({
    rows: [
      { name: "a", games: 16, passed: 16, pass: true },
      { name: "Storm the city", pass: true },
    ],
    pass: true,
  });

  const { status, stdout } = await run("drill cascade blunder mine --games 2 --threads 1 --replays kept");
  expect(status).toBe(1);
  expect(stdout).toContain("turn 30, turned 90°, seats swapped, seed drill-1: holds Millbrook: 0; won: no");
  expect(existsSync(join(folder, /kept\S+failed\S+/.exec(stdout)[0]))).toBe(true);
});

test("a fault names its file and line, and a drill cannot choose code to run", async () => {
  const { refuses } = inFolder({ "a.yaml": `${DRILL}opponent: "exec:touch ran"\n` });
  await refuses(
    "drill cascade doctrine a.yaml",
    /a\.yaml: line \d+: an opponent is the name of one of the game's agents/,
  );
});
