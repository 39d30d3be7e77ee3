import { expect, test } from "vitest";
import { distance } from "../model/grid.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { at } from "../rules/scene.fixture.ts";
import { WEIGHTS } from "./doctrine/weights.ts";
import { makeDoctrine, PHASES } from "./doctrine.ts";
import { drill, dugIn, many } from "./drill.fixture.ts";
import { command } from "./staff/desk.ts";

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
