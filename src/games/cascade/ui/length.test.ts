import { expect, test } from "vitest";
import { cascade } from "../game.ts";
import { MAP_CLASSES, parseSetup } from "../maps/index.ts";
import { expectedLength, measuredFor, trackLength } from "./length.ts";
import table from "./lengths.json" with { type: "json" };

const measured = (setup) => measuredFor(parseSetup(setup).value);

test("the length table was made under today's rules", () => {
  const remedy = "make it again: fairfoe calibrate cascade --out src/games/cascade/ui/lengths.json --force";
  expect([table.game, table.rulesVersion], remedy).toEqual([cascade.name, cascade.rulesVersion]);
  for (const { map, p80, teams, rules, agentErrors } of table.cells) {
    expect(p80, remedy).toBeLessThanOrEqual(MAP_CLASSES[map].schedule.horizon);
    expect([teams, rules, agentErrors]).toEqual([undefined, undefined, 0]);
  }
});

test("a setup has figures only if it is the one that was measured", () => {
  expect(measured({ map: "duel" })).toMatchObject({ map: "duel", seats: 2 });
  expect(measured({ map: "battle", greatWork: false })).toMatchObject({ map: "battle" });
  expect(measured({ map: "duel", greatWork: false })).toBeUndefined();
  expect(measured({ map: "standard", sides: [0, 0, 1, 1] })).toBeUndefined();
});

test("figures come with their games, and a Track that seldom ends a game has none", () => {
  const tracks = [
    { track: "dominion", games: 31, median: 26 },
    { track: "tenure", games: 9, median: 32 },
  ];
  const cell = { median: 27, p20: 25, p80: 29, games: 40, provisional: true, tracks };
  expect(expectedLength(cell)).toBe(
    "Expect about 27 turns: most games take 25 to 29 (provisional, from 40 games between AIs).",
  );
  expect(trackLength(cell, "dominion")).toBe("It ends 78% of games, around turn 26.");
  expect(trackLength(cell, "tenure")).toBeUndefined();
});
