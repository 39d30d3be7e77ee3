import { expect, test } from "vitest";
import { at, scene } from "../rules/scene.fixture.ts";
import { MISTAKES, moves } from "./moves.ts";

/** Each seat's kinds of move in one turn of a position. */
function played(position, orders) {
  const game = scene(position);
  const openings = [game.update(0), game.update(1)];
  game.play(orders);
  return openings.map((opening, seat) => moves([opening, game.update(seat)])[1]);
}
const attack = (x, y) => ({ do: "attackTile", tile: at(x, y) });

test("an attack, its result and a kill are the attacker's moves alone", () => {
  const units = [
    ["armour", 0, 4, 4],
    ["infantry", 1, 5, 4, { strength: 1 }],
  ];
  expect(played({ units }, { 0: attack(5, 4) })).toEqual([["armour attack: broke through", "killed a unit"], []]);
});

test("losing the attacker is a mistake", () => {
  const units = [
    ["infantry", 0, 4, 4, { strength: 1 }],
    ["armour", 1, 5, 4],
  ];
  const [own] = played({ units }, { 0: attack(5, 4) });
  expect(own).toEqual(["infantry attack: repulsed", "attack: lost the attacker"]);
  expect(MISTAKES).toContain(own[1]);
});

test("a capture says whose city it was, and shelling says what fired", () => {
  const units = [
    ["infantry", 1, 4, 4],
    ["battery", 0, 10, 10],
    ["infantry", 1, 12, 10],
  ];
  const cities = [
    [0, 5, 4],
    [0, 10, 11],
  ];
  const orders = { 0: attack(5, 4), 1: { do: "bombardTile", tile: at(12, 10) } };
  expect(played({ units, cities }, orders)).toEqual([["battery bombardment"], ["took a rival's city"]]);
});
