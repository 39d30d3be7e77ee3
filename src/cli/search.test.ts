import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { inFolder } from "./command.fixture.ts";

const toy = { "toy.ts": `export { default } from ${JSON.stringify(resolve("src/lab/toy.fixture.ts"))};` };

test("tune saves an agent file, and an unconfirmed result fails and replaces nothing", async () => {
  const { folder, json, refuses } = inFolder({ ...toy, "rash.yaml": "agent: sound\nweights: { stake: 100 }\n" });
  const read = () => readFileSync(join(folder, "rash-tuned.yaml"), "utf8");
  expect(await json("tune toy.ts rash.yaml --games 200 --threads 1")).toMatchObject({ file: "rash-tuned.yaml" });
  const saved = read();
  expect(saved).toMatch(/^# Confirmed: .*\ngame: heist\nrulesVersion: 1\n/);

  await refuses("tune toy.ts sound --out rash-tuned.yaml", /rash-tuned\.yaml exists/);
  const again = await json("tune toy.ts sound --games 40 --threads 1 --out rash-tuned.yaml --force", 1);
  expect(again).toMatchObject({ confirmed: false, file: "rash-tuned-2.yaml" });
  expect(read()).toBe(saved);
});

test("match plays what hunt found, and mine finds the trick in those games", async () => {
  const { json } = inFolder(toy);
  const { score, opponent, file } = await json("hunt toy.ts careless --games 100 --threads 1");
  expect([score > 0.8, opponent]).toEqual([true, expect.stringContaining("burgl")]);
  expect((await json(`match toy.ts ${file} careless --games 40 --threads 1 --replays games`)).score).toBeGreaterThan(
    0.8,
  );
  const { patterns } = await json("mine games --threads 1");
  expect(patterns).toContainEqual(
    expect.objectContaining({ agent: "careless", moves: [{ by: "opponent", kind: "postern" }] }),
  );
});

test("calibrate stores its table, and replaces no other kind of file", async () => {
  const { folder, json, refuses } = inFolder({ "other.json": "{}" });
  const { cells, file } = await json("calibrate tictactoe --games 50 --threads 1");
  expect(cells).toMatchObject([{ games: 50, provisional: true }]);
  expect(JSON.parse(readFileSync(join(folder, file), "utf8"))).toMatchObject({ rulesVersion: 1, cells });
  await refuses("calibrate tictactoe --out other.json --force", /other\.json is not a table/);
});
