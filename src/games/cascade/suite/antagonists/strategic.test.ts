import { expect, test } from "vitest";
import { drill, many } from "../../ai/drill.fixture.ts";
import { distance } from "../../model/grid.ts";
import { at } from "../../rules/scene.fixture.ts";
import { antagonists } from "./index.ts";

function against(name, position) {
  const { agent } = antagonists[name];
  return drill(position, { create: (start) => agent.create({ ...start, parameters: agent.parameters }) });
}

const tricksOf = (game) => game.agent.trace().counts.trick;
const away = (game, n, x, y) => distance(game.world.board.grid, game.units[n].tile, at(x, y));

test("Clerk sends Armour after a Cadre that is out of this turn's reach, and counts the kill", () => {
  const position = {
    cities: [
      [0, 10, 10],
      [-1, 4, 10, { size: "metropolis", landmark: true }],
    ],
    units: [
      ["armour", 0, 10, 9],
      ["cadre", 1, 17, 9, { known: true }],
    ],
  };
  const game = against("clerk", position);
  expect(game.until(() => tricksOf(game) > 0, 3)).toBe(2);
  expect(game.alive(1)).toBe(false);
  const plain = drill(position);
  expect(plain.until(() => !plain.alive(1), 3)).toBe(Number.POSITIVE_INFINITY);
});

test("Ratchet passes a nearer city to wreck one with Industry", () => {
  const position = {
    cities: [
      [0, 12, 18],
      [1, 5, 10],
      [1, 17, 10, { industry: 3 }],
    ],
    units: [
      ["armour", 0, 10, 9],
      ["scout", 0, 14, 12],
      ["scout", 0, 7, 13],
    ],
  };
  const game = against("ratchet", position);
  expect(game.until(() => tricksOf(game) > 0, 3)).toBeLessThanOrEqual(3);
  expect(game.world.board.cities.get(at(17, 10))).toMatchObject({ owner: 0, industry: 2 });
  expect(game.owner(5, 10)).toBe(1);
});

test("Ferryman steps out of a loyal city, lets the rival in, and has it back integrated", () => {
  const position = {
    cities: [
      [0, 10, 10],
      [0, 2, 10, { industry: 2 }],
    ],
    units: [["militia", 0, 10, 10], ["infantry", 1, 12, 10], ...many(4, (n) => ["armour", 0, 0, 8 + n])],
  };
  const game = against("ferryman", position);
  game.turn();
  expect(game.stack(10, 10)).toEqual([]);
  game.turn({ 1: { do: "attackTile", tile: at(10, 10) } });
  expect([game.owner(10, 10), tricksOf(game)]).toEqual([1, 0]);
  expect(game.until(() => tricksOf(game) > 0, 6)).toBeLessThanOrEqual(6);
  expect(game.world.board.cities.get(at(10, 10))).toMatchObject({ owner: 0, integration: 100 });
});

test("Bellringer holds its Armour back until the Alarm, and then takes the weakest place that it shows", () => {
  const position = (share) => ({
    dominion: { share, ebbFrom: 80, vigil: 9 },
    cities: [
      [0, 10, 10],
      [1, 10, 4],
      [1, 17, 10],
      [1, 23, 19],
    ],
    units: [["armour", 0, 11, 10], ["scout", 0, 13, 7], ...many(3, () => ["militia", 1, 10, 4])],
  });
  const early = against("bellringer", position(900));
  expect(early.until(() => away(early, 0, 10, 10) > 1, 3)).toBe(Number.POSITIVE_INFINITY);
  const game = against("bellringer", position(700));
  expect(game.until(() => tricksOf(game) > 0, 4)).toBeLessThanOrEqual(4);
  expect([game.owner(17, 10), game.world.scores[1].vigil]).toEqual([0, 0]);
});

test("Herring shows one Infantry before a Landmark, and counts the trick only when the enemy comes to it", () => {
  const position = {
    cities: [
      [0, 4, 10],
      [1, 14, 10, { landmark: true, capital: 1 }],
    ],
    units: [
      ["infantry", 0, 11, 10],
      ...many(3, (n) => ["armour", 1, 17, 13 + n]),
      ...many(2, () => ["infantry", 1, 14, 10]),
      ...many(6, (n) => ["infantry", 0, 1, 1 + n]),
    ],
  };
  const game = against("herring", position);
  game.turn();
  expect(game.agent.trace().thoughts).toContainEqual({ goal: "Feint", verdict: "chosen", at: at(14, 10) });
  expect([away(game, 0, 14, 10), tricksOf(game)]).toEqual([3, 0]);
  game.turn(Object.fromEntries(many(3, (n) => [1 + n, { do: "move", via: [at(13, 11 + (n >> 1))] }])));
  expect(game.until(() => tricksOf(game) > 0, 2)).toBeLessThanOrEqual(2);
});

test("Hostage lets a Great Work rise that doctrine would take at once, and then halves it", () => {
  const position = {
    greatWork: true,
    cities: [
      [0, 8, 10],
      [1, 14, 10, { landmark: true, capital: 1, size: "metropolis", sunk: 300 }],
      ...many(2, (n) => [1, 23, 19 * n, { size: "metropolis" }]),
    ],
    units: [...many(3, (n) => ["armour", 0, 9, 9 + n]), ...many(2, (n) => ["militia", 1, 23, 19 * n])],
  };
  const leftBy = (game) => {
    expect(game.until(() => game.owner(14, 10) === 0, 14)).toBeLessThanOrEqual(14);
    return game.world.scores[1].sunk;
  };
  expect(leftBy(drill(position))).toBeLessThan(200);
  expect(leftBy(against("hostage", position))).toBeGreaterThan(250);
});

test("Kingmaker goes for the runner-up's city, where doctrine takes the last side's nearer one", () => {
  const position = {
    sides: [0, 1, 2],
    cities: [
      [0, 11, 10, { capital: 0 }],
      [1, 5, 10],
      [1, 0, 0],
      [2, 16, 10],
    ],
    units: [
      ["infantry", 0, 11, 9],
      ["scout", 0, 8, 12],
      ["scout", 0, 14, 12],
    ],
  };
  const [game, plain] = [against("kingmaker", position), drill(position)];
  expect(game.until(() => tricksOf(game) > 0, 4)).toBeLessThanOrEqual(4);
  plain.until(() => plain.owner(16, 10) === 0, 4);
  expect([game, plain].map(({ owner }) => [owner(5, 10), owner(16, 10)])).toEqual([
    [0, 2],
    [1, 0],
  ]);
});

test("Steerer's Armour leaves a fight to the Infantry, and falls on a city of another front", () => {
  const position = {
    cities: [
      [0, 6, 10],
      [1, 6, 3],
      [1, 17, 12],
    ],
    units: [
      ["infantry", 1, 6, 5],
      ...many(3, (n) => ["infantry", 1, 5 + n, 4]),
      ...many(4, (n) => ["infantry", 0, 5 + (n % 3), 6]),
      ...many(2, () => ["armour", 0, 7, 12]),
      ["scout", 0, 14, 13],
    ],
  };
  const game = against("steerer", position);
  game.turn({ 0: { do: "attackTile", tile: at(6, 6) } });
  expect(game.until(() => tricksOf(game) > 0, 4)).toBeLessThanOrEqual(4);
  expect(game.owner(17, 12)).toBe(0);
  expect(away(game, 4, 6, 5)).toBeLessThanOrEqual(4);
});
