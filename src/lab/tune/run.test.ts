import { expect, test } from "vitest";
import { BEST_STAKE } from "../toy.fixture.ts";
import { runTune } from "./run.ts";

const suite = new URL("../toy.fixture.ts", import.meta.url).href;
const tune = (more, threads = 1) => runTune({ suite, seeds: "test", games: 300, ...more }, { threads });
const agent = { agent: "sound", weights: { Stake: 8 } };

test("a weight that was set wrong is recovered and confirmed, alike on one thread and two", async () => {
  const report = await tune({ agent });
  expect(report).toMatchObject({ confirmed: true, rulesVersion: 1, start: { stake: 8 }, games: 76, searchGames: 224 });
  expect(Object.keys(report.tuned.weights)).toEqual(["stake"]);
  expect(Math.abs(report.tuned.weights.stake - BEST_STAKE)).toBeLessThanOrEqual(8);
  expect(await tune({ agent }, 2)).toEqual(report);
});

test("against a fixed opponent the gain is over the old weights' score on the same seeds", async () => {
  const { confirmed, opponent, score, before, gain } = await tune({ agent, opponent: "plain" });
  expect([confirmed, opponent]).toEqual([true, "plain"]);
  expect(before).toBeLessThan(0.3);
  expect(gain[0] < score - before && score - before < gain[1]).toBe(true);
});

test("weights that were best already are not confirmed as bettered", async () => {
  expect((await tune({ agent: "sound" })).confirmed).toBe(false);
});
