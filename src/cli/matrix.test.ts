import { expect, test } from "vitest";
import { inFolder } from "./command.fixture.ts";

test("a round robin rates a sweep finitely, and in order", async () => {
  const { json, run } = inFolder({ "top.yaml": "agent: high" });
  const result = await json("matrix auction.ts low top.yaml any --games 200");
  expect(result.cells).toMatchObject([
    { a: "low", b: "top", games: 200, score: 0, distinctSeeds: 1 },
    { a: "low", b: "any", games: 200 },
    { a: "top", b: "any", games: 200 },
  ]);
  expect(result.ratings.map((rating) => rating.agent)).toEqual(["top", "any", "low"]);
  expect(result.ratings.reduce((sum, rating) => sum + rating.elo, 0)).toBeCloseTo(0);
  for (const { elo, interval } of result.ratings) expect(interval[0] < elo && elo < interval[1]).toBe(true);
  const { stdout } = await run("matrix auction.ts any any --seats 3 --games 30");
  expect(stdout).toMatch(/^any against any \(2\) +30 .*\nany \(2\) against any +30 /m);
});

test("with roles, an agent is rated in each part that it can play", async () => {
  const { roles, cells, ratings } = await inFolder().json("matrix auction.ts monarch high low --map court --games 4");
  expect(roles).toEqual(["king", "rebel"]);
  expect(cells.map((cell) => cell.score)).toEqual([0, 1, 0.5, 1, 0, 0.5]);
  expect(ratings.map(({ agent, role }) => `${agent} ${role}`)).toEqual([
    "high king",
    "monarch king",
    "low king",
    "high rebel",
    "low rebel",
  ]);
});
