import { describe, expect, test } from "vitest";
import { NEUTRAL } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import { at } from "../rules/scene.fixture.ts";
import { drill, dugIn, many } from "./drill.fixture.ts";

const WALL = many(20, () => `${".".repeat(18)}^`);
const amend = (world, side, score) => {
  world.scores = world.scores.with(side, { ...world.scores[side], ...score });
};

describe("fire", () => {
  test("of two equal clusters, Rockets fire on the one that no friend is near", () => {
    const game = drill({
      cities: [[0, 10, 11]],
      units: [
        ["rockets", 0, 8, 8],
        ["militia", 0, 12, 3, dugIn],
        ...[4, 12].flatMap((y) => many(3, () => ["infantry", 1, 13, y, dugIn])),
      ],
    });
    const orders = game.turn();
    expect(game.events(0, "fires").filter(({ what }) => what === "opened")).toMatchObject([{ aim: at(13, 12) }]);
    expect(JSON.stringify(orders)).not.toMatch(/barrage|dangerClose|attending/);
  });

  test.each([
    ["infantry", 1],
    ["flak", 0],
  ])("with %s in a rival's works, a Bomber raids it %i times", (guard, raids) => {
    const game = drill({
      cities: [
        [0, 5, 5],
        [1, 14, 5, { industry: 3 }],
      ],
      units: [
        ["bomber", 0, 5, 5],
        ["scout", 0, 10, 5],
        [guard, 1, 14, 5],
      ],
    });
    game.turn();
    expect(game.events(0, "strike")).toHaveLength(raids);
  });
});

describe("the Tracks", () => {
  test("it is on a Lit Landmark for the Tally, rather than on a nearer dark one", () => {
    const corners = [
      [3, 3],
      [20, 3],
      [3, 16],
      [20, 16],
    ];
    const cities = [[0, 12, 10], [1, 0, 0], ...corners.map(([x, y]) => [NEUTRAL, x, y, { landmark: true }])];
    const { lit } = drill({ ascendancy: true, cities }).world.gazette.tallies[0];
    const [x, y] = corners.find(([x, y]) => !lit.includes(at(x, y)));
    const units = [["armour", 0, 12 + Math.sign(x - 12), 10 + Math.sign(y - 10)]];
    const game = drill({ ascendancy: true, rows: [".^", "^^"], cities, units });
    game.until(() => game.events(0, "captured").length > 0, 12);
    expect(lit).toContain(game.events(0, "captured")[0].city);
    game.until(() => game.world.turn > RULES.ascendancy.every, 12);
    expect(game.world.scores[0].ascendancy).toBeGreaterThan(0);
  });

  test.each([
    ["far from the enemy", 90, 2, true],
    ["beside the enemy", 90, 16, false],
    ["too late to finish", 12, 2, false],
  ])("a Great Work %s", (_, horizon, x, begun) => {
    const game = drill({
      horizon,
      greatWork: true,
      rows: WALL,
      cities: [
        [0, x, 5, { landmark: true }],
        ...many(3, (n) => [0, 2, 8 + 3 * n, { size: "metropolis" }]),
        [1, 20, 5, { capital: 1 }],
      ],
      units: many(16, (n) => ["armour", 0, 5, 2 + n]),
    });
    game.turn();
    expect(game.world.scores[0].site !== null).toBe(begun);
  });

  test.each([4, 20])("it goes for the Landmark at %i, where a rival's Great Work is nearly done", (x) => {
    const game = drill({
      greatWork: true,
      cities: [[0, 12, 9], ...[4, 20].map((at) => [1, at, 5, { landmark: true }])],
      units: many(3, () => ["armour", 0, 12, 5]),
    });
    game.suppose((world) => amend(world, 1, { site: at(x, 5), sunk: 700 }));
    expect(game.until(() => game.world.scores[1].site === null, 4)).toBeLessThanOrEqual(2);
  });

  test("it earns a Warrant with one unit", () => {
    const game = drill({
      warrants: true,
      rows: many(6, (y) => (y === 5 ? "=".repeat(22) : "")),
      cities: [
        [0, 6, 5, { capital: 0 }],
        [1, 16, 5, { capital: 1 }],
      ],
      units: many(4, () => ["antitank", 1, 16, 5, dugIn]),
    });
    expect(game.until(() => game.events(0, "warrant").length > 0, 24)).toBeLessThanOrEqual(24);
  });

  test("it accepts a Verdict only once no Track is left to it", () => {
    const game = drill({
      horizon: 40,
      rows: WALL,
      cities: [[0, 2, 5], ...many(3, (n) => [1, 22, 2 + 4 * n])],
    });
    game.until(() => game.world.gazette.verdict === 1, 20);
    const offered = game.world.turn;
    game.until(() => game.world.outcome, 40);
    // From turn 28, all 400 Standing for 13 turns would not make up 27 turns of being 200 behind.
    expect([offered, game.world.outcome.reason, game.world.turn - 1]).toEqual([13, "verdict", 28]);
  });
});
