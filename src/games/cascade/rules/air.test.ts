import { expect, test } from "vitest";
import { flakLoss } from "../model/clash.ts";
import { at, scene } from "./scene.fixture.ts";

const TARGET = at(11, 5);
const raid = (units, dice) =>
  scene(
    {
      cities: [
        [0, 1, 5],
        [0, 1, 12],
        [1, 11, 5, { industry: 3, build: "rockets", landmark: true }],
      ],
      units: [["bomber", 0, 1, 5], ...units],
    },
    dice,
  );

test("a Bomber bombards at range 10, and no farther", () => {
  const game = raid([["infantry", 1, 10, 5]]);
  game.play({ 0: { do: "bombardTile", tile: at(10, 5) } });
  expect(game.units[1].disorder).toBeGreaterThan(10);
  expect(() => game.play({ 0: { do: "bombardTile", tile: at(12, 5) } })).toThrow("has a range of 10");
});

test("a strike sometimes wrecks an Industry level and a build that needed it, never below 1, and unseen by the raider", () => {
  const levels = new Set();
  for (let dice = 0; dice < 12; dice++) {
    const game = raid([], `raid-${dice}`);
    game.play({ 0: { do: "strike", tile: TARGET } });
    const { industry, build } = game.world.board.cities.get(TARGET);
    expect([build, game.events(1, "strike")[0].wrecked]).toEqual(industry === 2 ? [null, true] : ["rockets", false]);
    expect(game.events(0, "strike")[0]).not.toHaveProperty("wrecked");
    levels.add(industry);
  }
  expect([...levels].sort()).toEqual([2, 3]);
  const game = raid([]);
  for (let turn = 0; turn < 20; turn++) game.play(turn === 0 ? { 0: { do: "strike", tile: TARGET } } : {});
  expect(game.world.board.cities.get(TARGET).industry).toBe(1);
});

test("a strike waits for a friendly Scout to leave its city, and ends when that is seen to be razed", () => {
  const scouted = raid([["scout", 0, 11, 5]]);
  scouted.play({ 0: { do: "strike", tile: TARGET } });
  expect([scouted.events(0, "waited").length, scouted.known(0, 0).order?.do]).toEqual([1, "strike"]);

  const razed = scene({
    cities: [
      [0, 1, 5],
      [1, 11, 5],
      [1, 20, 5],
    ],
    units: [
      ["bomber", 0, 1, 5],
      ["scout", 0, 8, 5],
      ["militia", 1, 11, 5],
    ],
  });
  const strike = { 0: { do: "strike", tile: TARGET } };
  razed.play(strike, [{}, { cities: [{ city: TARGET, raze: true }] }]);
  razed.play();
  expect(razed.events(0, "failed")).toMatchObject([{ setback: "target lost" }]);
  expect(() => razed.play(strike)).toThrow("no known enemy city");
});

test("Flak within 2 of the target damages a Bomber, and in the end shoots it down", () => {
  const [near, far] = [13, 14].map((x) => raid([["flak", 1, x, 5]]));
  for (const game of [near, far]) game.play({ 0: { do: "strike", tile: TARGET } });
  expect([near.units[0].strength < 100, far.units[0].strength]).toEqual([true, 100]);
  expect(near.events(0, "flak")[0]).not.toHaveProperty("attacker");
  for (let turn = 0; turn < 10; turn++) near.play();
  expect(near.alive(0)).toBe(false);
});

test("a Bomber flies only between friendly cities, and dies with its city", () => {
  const game = raid([["infantry", 1, 2, 13]]);
  expect(() => game.play({ 0: { do: "move", via: [at(2, 5)] } })).toThrow("flies only to a friendly city");
  game.play({ 0: { do: "move", via: [at(1, 12)] } });
  expect(game.units[0].tile).toBe(at(1, 12));
  game.play({ 1: { do: "attackTile", tile: at(1, 12) } });
  expect(game.events(0, "destroyed")).toMatchObject([{ kind: "bomber", fate: "overrun" }]);
});

test("a raider cannot count the Flak that it does not see", () => {
  const game = raid([
    ["flak", 1, 12, 5],
    ["flak", 1, 12, 6],
  ]);
  game.play({ 0: { do: "strike", tile: TARGET } });
  expect(game.events(0, "flak")).toMatchObject([
    { defender: { loss: 2 * flakLoss(game.units[1], game.units[0].type) } },
  ]);
  expect(game.events(1, "flak")).toHaveLength(2);
});
