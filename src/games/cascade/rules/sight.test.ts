import { expect, test } from "vitest";
import { UNEXPLORED } from "../model/ground.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { at, scene } from "./scene.fixture.ts";

const move = (...via) => ({ do: "move", via });

test("a unit sees 2, a Scout 4, a city 3, and a hill adds 1", () => {
  const farthest = (position) =>
    [...scene(position).views[0].watchers.slice(0, 10)].findLastIndex((count) => count > 0);
  expect(farthest({ units: [["infantry", 0, 0, 0]] })).toBe(2);
  expect(farthest({ units: [["scout", 0, 0, 0]] })).toBe(4);
  expect(farthest({ cities: [[0, 0, 0]] })).toBe(3);
  expect(farthest({ rows: ["h"], units: [["infantry", 0, 0, 0]] })).toBe(3);
});

test("each level shows what it should and no more", () => {
  const game = scene({
    units: [
      ["infantry", 0, 3, 5],
      ["infantry", 1, 5, 5, { strength: 58, disorder: 60, works: 1, stance: "advance" }],
    ],
  });
  expect(game.known(0, 1)).toMatchObject({ sight: 1, gauged: 0, strength: 100, disorder: 0, works: 0, stance: "hold" });
  game.play({ 0: move(at(4, 5)) });
  expect(game.known(0, 1)).toMatchObject({ sight: 2, strength: 55, disorder: 0, works: 1, stance: "advance" });
  game.play({ 0: { do: "attackUnit", target: game.known(0, 1).id } });
  const { strength, disorder } = game.units[1];
  expect(game.known(0, 1)).toMatchObject({ sight: 3, strength, disorder });
  game.play();
  expect(game.known(0, 1).sight).toBeLessThan(3);
});

test("a contact is remembered where it was last seen, with its age, and in time forgotten", () => {
  const game = scene({
    units: [
      ["infantry", 0, 3, 5],
      ["armour", 1, 5, 3],
    ],
  });
  const { id } = game.known(0, 1);
  game.play({ 1: move(at(5, 4), at(9, 4)) });
  expect(game.events(0)).toEqual([
    { type: "moved", unit: id, gait: "march", path: [at(5, 3), at(5, 4)] },
    { type: "faded", unit: id },
  ]);
  expect(game.known(0, 1)).toMatchObject({ sight: 0, tile: at(5, 4), since: 1 });
  while (game.known(0, 1)) game.play();
  expect(game.views[0].turn).toBe(22);
});

test("a unit that crosses a seat's sight within one turn is seen doing so", () => {
  const game = scene({
    units: [
      ["infantry", 0, 3, 5],
      ["scout", 1, 4, 2],
    ],
  });
  game.play({ 1: move(at(5, 3), at(5, 4), at(8, 4)) });
  expect(game.events(0).map(({ type }) => type)).toEqual(["sighted", "moved", "faded"]);
});

test("allies share sight and routes, but not orders", () => {
  const game = scene({
    sides: [0, 0, 1],
    units: [
      ["infantry", 1, 12, 5],
      ["militia", 2, 14, 5],
    ],
  });
  game.play({ 0: move(at(12, 6), at(12, 7), at(12, 15)) });
  expect(game.known(0, 0)).toMatchObject({ sight: 3, tile: at(12, 7), order: null });
  expect(game.known(0, 0).route).toEqual(game.known(1, 0).route);
  expect(game.known(0, 1).sight).toBe(1);
});

test("capitals and Landmarks are public, and other ground starts unexplored", () => {
  const cities = [
    [1, 20, 1, { capital: 1, industry: 2, build: "armour" }],
    [NEUTRAL, 15, 1, { landmark: true }],
    [NEUTRAL, 10, 1],
  ];
  const { board } = scene({ cities }).views[0];
  expect(board.cities.get(at(20, 1))).toMatchObject({ owner: 1, industry: 0, build: null });
  expect([board.cities.has(at(15, 1)), board.cities.has(at(10, 1)), board.ground[at(10, 1)]]).toEqual([
    true,
    false,
    UNEXPLORED,
  ]);
});

test("a seen city shows its Industry but not its build", () => {
  const game = scene({ cities: [[1, 5, 5, { industry: 2, build: "armour" }]], units: [["scout", 0, 1, 5]] });
  game.play();
  expect(game.views[0].board.cities.get(at(5, 5))).toMatchObject({ industry: 2, build: null, progress: 0 });
});

test("blind fire tells the gunner nothing, and the target nothing of the gun", () => {
  const fired = (units) => {
    const game = scene({ units: [["battery", 0, 2, 5], ...units] });
    game.play({ 0: { do: "bombardTile", tile: at(5, 5) } });
    return game;
  };
  const [hit, missed] = [fired([["infantry", 1, 5, 5]]), fired([])];
  expect(hit.update(0)).toEqual(missed.update(0));
  expect(hit.events(1)).toEqual([
    { type: "bombardment", tile: at(5, 5), defender: { unit: 1, tile: at(5, 5), loss: 3 } },
  ]);
});

test("a bystander sees a Clash but not its cost", () => {
  const game = scene({
    sides: [0, 1, 2],
    units: [
      ["infantry", 0, 4, 5],
      ["infantry", 1, 5, 5],
      ["scout", 2, 9, 5],
    ],
  });
  game.play({ 0: { do: "attackTile", tile: at(5, 5) } });
  expect(game.events(2)).toEqual([
    { type: "clash", defender: { unit: 2, tile: at(5, 5) }, supporters: [], result: "held" },
  ]);
});

test("a seat's ids do not count units that it has not seen", () => {
  const idAfter = (hidden) => {
    const game = scene({
      units: [...Array(hidden).fill(["militia", 1, 20, 5]), ["infantry", 0, 3, 5], ["militia", 1, 6, 5]],
    });
    game.play({ [hidden]: move(at(4, 5)) });
    return game.known(0, hidden + 1).id;
  };
  expect([idAfter(0), idAfter(3)]).toEqual([2, 2]);
});
