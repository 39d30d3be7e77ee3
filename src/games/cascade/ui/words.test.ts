import { expect, test } from "vitest";
import { at, scene } from "../rules/scene.fixture.ts";
import { stillScene } from "./map/scene.ts";
import { columnName, describeOrder, describeTile } from "./words.ts";

const NAMES = ["Ann", "Bo"];
const worn = { strength: 52, disorder: 30, works: 1, stance: "entrench" };
const game = scene({
  rows: ["", "", "", "", "", "....#f"],
  units: [
    ["infantry", 0, 5, 5, worn],
    ["armour", 1, 6, 5, worn],
    ["battery", 1, 7, 5, worn],
    ["scout", 1, 15, 15],
  ],
  cities: [[0, 2, 2, { name: "Alder" }]],
});
const [view] = game.views;

test("columns are lettered past Z", () => {
  expect([0, 25, 26, 127].map(columnName)).toEqual(["A", "Z", "AA", "DX"]);
});

test("an order reads as one sentence, with its condition", () => {
  const alternative = {
    when: { is: "held", tile: at(4, 5) },
    action: { do: "attackUnit", target: game.known(0, 1).id },
  };
  expect(describeOrder(view, { do: "move", via: [at(4, 5), at(2, 2)], alternative })).toBe(
    "March to Alder by way of E6; but if an enemy holds E6, attack the enemy Armour at G6, wherever it goes",
  );
});

test("a tile tells its ground, and as much of a unit as is seen", () => {
  const told = (x, y) => describeTile(view, at(x, y), NAMES);
  expect(told(4, 5)[0]).toBe("E6 · Bridge");
  expect(told(5, 5)[1]).toContain("cover +40%");
  expect(told(5, 5)[2]).toMatch(/^Infantry \d: strength 52, disorder 30, works 1, Entrench$/);
  expect(told(6, 5)[2]).toBe("Enemy Armour: strength 40–70, works 1, Entrench");
  expect(told(7, 5)[2]).toBe("Enemy Battery: strength unknown");
  expect(told(15, 15)).toEqual(["P16 · Unexplored"]);
});

test("a counter carries no figure that its sight level hides", () => {
  const shown = Object.fromEntries(
    stillScene(view).counters.map(({ unit, at: _, ...facts }) => [unit.type.kind, facts]),
  );
  expect(shown).toEqual({
    infantry: worn,
    armour: { strength: 55, rough: true, works: 1, stance: "entrench" },
    battery: {},
  });
});
