import { expect, test } from "vitest";
import { UNITS } from "../../../model/table.ts";
import { at, scene } from "../../../rules/scene.fixture.ts";
import { Annals } from "./annals.ts";

function noted(position) {
  const game = scene(position);
  const annals = new Annals(game.world);
  function play(orders = {}) {
    game.play(orders);
    annals.afterTurn();
    return annals.close();
  }
  return { ...game, play };
}
const attack = (x, y) => ({ do: "attackTile", tile: at(x, y) });

test("quiet turns are counted from the first sight of the other side, and neutrals are not that", () => {
  const { play } = noted({
    units: [
      ["infantry", 0, 2, 2],
      ["infantry", 1, 6, 2],
      ["militia", -1, 0, 2],
      ["battery", 0, 1, 3],
    ],
  });
  expect(play()).toMatchObject({ turnsAfterContact: 0 });
  expect(play({ 0: { do: "move", via: [at(4, 2)] } })).toMatchObject({ turnsAfterContact: 0 });
  expect(play({ 3: { do: "bombardTile", tile: at(3, 6) } })).toMatchObject({ turnsAfterContact: 1, quietTurns: 1 });
  expect(play({ 0: attack(6, 2) })).toMatchObject({ turnsAfterContact: 2, quietTurns: 1 });
});

test("what a trapped stack had left is lost to having no retreat", () => {
  const { play, events } = noted({
    rows: [".^", ".^"],
    units: [
      ["militia", 1, 0, 0, { disorder: 100 }],
      ["infantry", 0, 0, 1],
    ],
  });
  const { losses, noRetreatLosses, falls } = play({ 1: attack(0, 0) });
  const [{ attacker, defender }] = events(0, "clash");
  expect(events(1, "destroyed")).toMatchObject([{ fate: "no retreat" }]);
  expect(noRetreatLosses).toBe((100 - defender.loss) * UNITS.militia.works);
  expect(losses).toBe(100 * UNITS.militia.works + attacker.loss * UNITS.infantry.works);
  expect(falls).toEqual([1]);
});

test("every unit of a withdrawing stack pays, once", () => {
  const withdrawing = ["infantry", 1, 5, 5, { stance: "withdraw" }];
  const { play } = noted({ units: [["infantry", 0, 4, 5], withdrawing, withdrawing] });
  const each = Math.floor(1000 / UNITS.infantry.toughness) * UNITS.infantry.works;
  expect(play({ 0: attack(5, 5) })).toMatchObject({ losses: 2 * each, noRetreatLosses: 0 });
});

test.each([
  [2, 4],
  [3, 1],
])("after a lull of %i turns a tile falls in %i", (lull, turns) => {
  const { play } = noted({
    units: [
      ["infantry", 1, 5, 5, { stance: "withdraw" }],
      ["infantry", 0, 4, 5],
      ["battery", 0, 2, 5],
    ],
  });
  play({ 2: { do: "bombardTile", tile: at(5, 5) } });
  for (let turn = 0; turn < lull; turn++) expect(play({ 2: null }).falls).toEqual([]);
  expect(play({ 1: attack(5, 5) }).falls).toEqual([turns]);
});

test("a lost city breaks a Vigil, and the midpoint's leader is not the last one", () => {
  const { play } = noted({
    dominion: { share: 600, ebbFrom: 50, vigil: 9 },
    cities: [
      [0, 5, 5],
      [0, 20, 5],
      [1, 5, 15],
    ],
    units: [["infantry", 1, 4, 5]],
  });
  expect(play()).toMatchObject({ vigilsBroken: 0, midpointLeader: 0 });
  expect(play({ 0: attack(5, 5) })).toMatchObject({ vigilsBroken: 1, midpointLeader: 0 });
  expect(play()).toMatchObject({ vigilsBroken: 1, midpointLeader: 0 });
  expect(play()).toMatchObject({ vigilsBroken: 1, midpointLeader: 1 });
});

test("equal Standing has no leader, and what is built is counted", () => {
  const { play } = noted({ cities: [[0, 5, 5, { size: "metropolis", build: "scout" }]] });
  play();
  expect(play()).toMatchObject({ midpointLeader: null, built: { scout: 2 } });
});
