import { expect, test } from "vitest";
import { distance } from "../model/grid.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { at } from "../rules/scene.fixture.ts";
import { command } from "./doctrine/plan.ts";
import { WEIGHTS } from "./doctrine/weights.ts";
import { makeDoctrine, PHASES } from "./doctrine.ts";
import { drill, dugIn, many } from "./drill.fixture.ts";

test("one unit that faces five waits for its friends, and they attack together", () => {
  const game = drill({
    cities: [
      [1, 16, 5],
      [0, 9, 12],
    ],
    units: [
      ["infantry", 0, 13, 5],
      ["scout", 0, 12, 5],
      ...many(9, (n) => ["infantry", 0, 6, 1 + n]),
      ...many(5, (n) => [n < 2 ? "infantry" : "militia", 1, 16, n < 2 ? 5 : 2 * n, dugIn]),
    ],
  });
  const stormed = () => game.events(0, "clash").filter(({ defender }) => defender?.tile === at(16, 5));
  expect(game.until(() => stormed().length > 0, 12)).toBeGreaterThan(3);
  expect(stormed().length).toBeGreaterThanOrEqual(2);
  expect(game.alive(0)).toBe(true);
});

test("six units round a city that none could take alone take it within three turns", () => {
  const ring = [
    [9, 4],
    [10, 4],
    [11, 4],
    [9, 6],
    [10, 6],
    [11, 6],
  ];
  const game = drill({
    cities: [
      [1, 10, 5],
      [1, 23, 19],
    ],
    units: [["infantry", 1, 10, 5, dugIn], ...ring.map(([x, y]) => ["infantry", 0, x, y])],
  });
  expect(game.until(() => game.owner(10, 5) === 0, 3)).toBeLessThanOrEqual(3);
});

test("a lone garrison ignores bait while a raider is in reach", () => {
  const game = drill({
    cities: [[0, 10, 5]],
    units: [
      ["infantry", 0, 10, 5],
      ["battery", 1, 12, 5, { strength: 20 }],
      ["armour", 1, 7, 5],
    ],
  });
  game.turn({ 2: { do: "move", via: [at(10, 5)] } });
  expect([game.units[0].tile, game.owner(10, 5)]).toEqual([at(10, 5), 0]);
});

test("between two equal targets it goes straight to one", () => {
  const game = drill({
    cities: [
      [NEUTRAL, 2, 5, { landmark: true }],
      [NEUTRAL, 22, 5, { landmark: true }],
    ],
    units: [["infantry", 0, 12, 5]],
  });
  expect(game.until(() => game.owner(2, 5) === 0 || game.owner(22, 5) === 0, 9)).toBe(5);
});

test("thirty units against five advance at once and take a city", () => {
  const game = drill({
    rows: many(9, (y) => (y === 8 ? "=".repeat(19) : "")),
    cities: [
      [1, 19, 8, { capital: 1 }],
      [0, 1, 8],
    ],
    units: [
      ...many(30, (n) => ["infantry", 0, 2 + (n % 3), 3 + Math.floor(n / 3)]),
      ...many(5, (n) => ["infantry", 1, 19, n < 4 ? 8 : 9, dugIn]),
      ["depot", 0, 14, 8, { works: 1 }],
    ],
  });
  const before = game.units.map(({ tile }) => tile);
  game.turn();
  expect(game.units.filter(({ tile }, n) => n < 30 && tile % 24 > before[n] % 24).length).toBeGreaterThanOrEqual(25);
  expect(game.until(() => game.owner(19, 8) === 0, 14)).toBeLessThanOrEqual(14);
});

test("a worn unit leaves the line and survives", () => {
  const game = drill({
    cities: [
      [0, 4, 5],
      [1, 14, 5, { capital: 1 }],
    ],
    units: [
      ["infantry", 0, 10, 5, { strength: 20 }],
      ["infantry", 0, 9, 5],
      ["infantry", 1, 12, 5],
    ],
  });
  for (let turn = 0; turn < 3; turn++)
    game.turn(game.known(1, 0)?.sight ? { 2: { do: "attackUnit", target: game.known(1, 0).id } } : {});
  expect(game.alive(0)).toBe(true);
  expect(game.units[0].tile % 24).toBeLessThan(8);
});

test("eleven units cross one bridge without jamming, and one that is walled in troubles nobody", () => {
  const rows = many(20, (y) => `${y < 2 ? (y ? "^^" : ".^") : ".."}......${y === 8 ? "#" : "~"}`);
  const game = drill({
    rows,
    cities: [[NEUTRAL, 22, 8, { landmark: true }]],
    units: [...many(11, (n) => ["infantry", 0, 6 + (n % 2), 6 + (n >> 1)]), ["infantry", 0, 0, 0]],
  });
  const across = () => game.units.slice(0, 11).every(({ tile }) => tile % 24 > 8);
  expect(game.until(across, 6)).toBeLessThanOrEqual(5);
});

test("on the last turn of a rival's Vigil it takes a city rather than a richer kill", () => {
  const game = drill({
    dominion: { share: 700, ebbFrom: 80, vigil: 1 },
    cities: [
      [1, 12, 5],
      [1, 20, 15],
      [1, 23, 19],
    ],
    units: [
      ["armour", 0, 10, 5],
      ["armour", 1, 8, 5, { strength: 10 }],
      ["battery", 1, 8, 5, { strength: 10 }],
    ],
  });
  game.turn();
  expect([game.owner(12, 5), game.world.outcome]).toEqual([0, null]);
});

test("it gives up a target that cannot be reached for one that can", () => {
  const game = drill({
    rows: ["", "", "", "", ".....^^^", ".....^.^", ".....^^^"],
    cities: [
      [NEUTRAL, 6, 5, { landmark: true, size: "metropolis" }],
      [NEUTRAL, 16, 5, { landmark: true }],
    ],
    units: [
      ["infantry", 0, 8, 5],
      ["scout", 0, 8, 5],
    ],
  });
  expect(game.until(() => game.owner(16, 5) === 0, 6)).toBeLessThanOrEqual(5);
});

test("it closes a stack's last way out before it attacks", () => {
  const game = drill({
    rows: ["", "", "", "", "........^^^..", "", "........^^^.."],
    units: [
      ["infantry", 1, 9, 5, { strength: 60, disorder: 60 }],
      ["infantry", 0, 8, 5],
      ["infantry", 0, 8, 5],
      ["armour", 0, 12, 1],
    ],
  });
  game.turn();
  expect(game.events(0, "destroyed").map(({ fate }) => fate)).toEqual(["no retreat"]);
});

test.each([
  [2, 0],
  [3, 3],
])("%i Batteries before a city fire %i times", (guns, salvos) => {
  const game = drill({
    cities: [[1, 12, 5]],
    units: [
      ...many(4, () => ["infantry", 1, 12, 5, dugIn]),
      ["infantry", 0, 10, 5],
      ...many(guns, () => ["battery", 0, 9, 5]),
    ],
  });
  game.turn();
  expect(game.events(0, "bombardment")).toHaveLength(salvos);
});

test("no Battery ends a turn alone in the enemy's reach", () => {
  const game = drill({
    cities: [[1, 17, 5, { capital: 1 }]],
    units: [
      ...many(2, (n) => ["battery", 0, 9, 5 + n]),
      ...many(3, (n) => ["infantry", 0, 9, 4 + n]),
      ["scout", 0, 10, 5],
      ...many(5, (n) => ["infantry", 1, 14, 3 + n, dugIn]),
    ],
  });
  const { grid } = game.world.board;
  for (let turn = 0; turn < 8; turn++) {
    game.turn();
    for (const gun of game.units.slice(0, 2)) {
      const inReach = game.units.some(
        (unit, n) => unit.owner === 1 && game.alive(n) && distance(grid, unit.tile, gun.tile) <= 2,
      );
      const screened = game.stack(grid.x[gun.tile], grid.y[gun.tile]).some(({ type }) => type.kind === "infantry");
      expect(inReach && !screened, `turn ${turn}`).toBe(false);
    }
  }
});

test("it builds Anti-tank once it has seen Armour", () => {
  const builds = (kind) => {
    const units = [...many(2, () => ["scout", 0, 8, 5]), ["infantry", 0, 5, 5], ...many(3, () => [kind, 1, 12, 5])];
    return drill({ cities: [[0, 5, 5]], units })
      .turn()
      .cities.map(({ build }) => build);
  };
  expect([builds("infantry"), builds("armour")]).toEqual([["infantry"], ["antitank"]]);
});

test("with no unit it builds, and with no city it still gives legal orders", () => {
  const bare = drill({ cities: [[0, 5, 5]] });
  expect(bare.turn()).toEqual({ units: [], cities: [{ city: at(5, 5), build: "scout" }] });

  const game = drill({ sides: [0, 1, 2], cities: [[0, 5, 5]], units: [["infantry", 1, 6, 5]] });
  game.turn({ 0: { do: "move", via: [at(5, 5)] } });
  expect(game.world.out).toEqual([0]);
  expect(game.agent.decide({ limit: 1, spent: 0 })).toEqual({ units: [], cities: [] });
});

test("a phase put before the others overrules them", () => {
  const halt = (plan) => {
    for (const soldier of plan.soldiers) command(plan, soldier, soldier.unit.tile, null);
  };
  const position = { cities: [[NEUTRAL, 4, 5, { landmark: true }]], units: [["infantry", 0, 2, 5]] };
  const owners = [PHASES, [halt, ...PHASES]].map((phases) => {
    const game = drill(position, makeDoctrine("variant", phases, WEIGHTS));
    game.turn();
    return game.owner(4, 5);
  });
  expect(owners).toEqual([0, NEUTRAL]);
});

test("it says what it is doing, and where", () => {
  const game = drill({
    cities: [[NEUTRAL, 9, 5, { landmark: true, name: "Aldwick" }]],
    units: [["infantry", 0, 2, 5]],
  });
  game.turn();
  expect(game.agent.trace().thoughts).toContainEqual(expect.objectContaining({ goal: "Take Aldwick", at: at(9, 5) }));
});
