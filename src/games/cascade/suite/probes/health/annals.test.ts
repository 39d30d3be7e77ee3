import { expect, test } from "vitest";
import { RULES, UNITS } from "../../../model/table.ts";
import { at, scene } from "../../../rules/scene.fixture.ts";
import { Annals } from "./annals.ts";

function noted(position) {
  const game = scene(position);
  const annals = new Annals(game.world);
  function play(orders = {}, bySeat = []) {
    game.play(orders, bySeat);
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
  const { play, units } = noted({
    units: [
      ["infantry", 1, 5, 5],
      ["armour", 0, 4, 5],
      ["battery", 0, 2, 5],
    ],
  });
  play({ 2: { do: "bombardTile", tile: at(5, 5) } });
  for (let turn = 0; turn < lull; turn++) expect(play({ 2: null }).falls).toEqual([]);
  units[0].disorder = 100;
  expect(play({ 1: attack(5, 5) }).falls).toEqual([turns]);
});

test.each([
  ["infantry", { stance: "withdraw" }],
  ["scout", { disorder: 100 }],
])("a tile that %s %o gives up was not contested", (kind, extras) => {
  const { play, stack } = noted({
    units: [
      ["armour", 0, 4, 5],
      [kind, 1, 5, 5, extras],
    ],
  });
  expect(play({ 0: attack(5, 5) }).falls).toEqual([]);
  expect(stack(5, 5)).toMatchObject([{ owner: 0 }]);
});

test("a tile that was fought for and then left falls when the enemy takes it", () => {
  const { play } = noted({
    units: [
      ["infantry", 0, 4, 5],
      ["infantry", 1, 5, 5],
    ],
  });
  play({ 0: attack(5, 5) });
  expect(play({ 1: { do: "move", via: [at(7, 5)] } }).falls).toEqual([]);
  expect(play({ 0: attack(5, 5) }).falls).toEqual([3]);
});

test.each([
  ["its rival resigns", 1, 1],
  ["its keeper resigns", 0, 0],
])("a Vigil that is running when %s", (_, seat, vigilsKept) => {
  const { play } = noted({
    dominion: { share: 600, ebbFrom: 50, vigil: 9 },
    cities: [
      [0, 5, 5],
      [0, 20, 5],
    ],
  });
  expect(play()).toMatchObject({ vigilsKept: 0 });
  expect(play({}, { [seat]: { resign: true } })).toMatchObject({ vigilsKept, vigilsBroken: 0 });
});

test.each([
  ["twice the Standing and twice the army", 40, 3, 3],
  ["twice the Standing, against an equal army", 100, 3, null],
  ["a Verdict on offer, whatever the armies", 100, RULES.verdict.led + 1, 2],
])("the turns that a game goes on with %s", (_, strength, turns, turnsSettled) => {
  const { play } = noted({
    cities: [
      [0, 5, 5],
      [0, 20, 5],
    ],
    units: [
      ["infantry", 0, 5, 5],
      ["infantry", 1, 12, 12, { strength, unsupplied: 2 }],
    ],
  });
  for (let turn = 0; turn < turns; turn++) expect(play().turnsSettled).toBeNull();
  expect(play({}, { 1: { resign: true } })).toMatchObject({ turnsSettled });
});

test("a game that opens up again was not settled", () => {
  const { play } = noted({
    cities: [
      [0, 5, 5],
      [0, 20, 5],
    ],
    units: [
      ["armour", 0, 20, 5],
      ["militia", 1, 2, 5],
    ],
  });
  for (let turn = 0; turn < 3; turn++) play({ 1: attack(5, 5) });
  expect(play({}, { 1: { resign: true } })).toMatchObject({ turnsSettled: null });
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
  expect(play()).toMatchObject({ midpointLeader: null, built: { scout: 2 }, begunBy: { scout: 0 } });
});
