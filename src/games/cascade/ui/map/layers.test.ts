import { expect, test } from "vitest";
import { at, scene } from "../../rules/scene.fixture.ts";
import { ownUnits } from "../../view/view.ts";
import { war } from "../trials/war.fixture.ts";
import { layerRegions } from "./layers.ts";
import { stillScene } from "./scene.ts";

test("the supply overlay covers just those units that Upkeep then finds in supply", () => {
  const line = Array.from({ length: 20 }, (_, x) => ["scout", 0, x, 2]);
  const game = scene({ units: [...line, ["depot", 0, 6, 2, { works: 1 }]], cities: [[0, 1, 2]] });
  const [{ tiles }] = layerRegions(game.views[0], "supply");
  game.play();
  const units = ownUnits(game.views[0]);
  expect(units.map(({ tile }) => tiles.has(tile))).toEqual(units.map(({ unsupplied }) => unsupplied === 0));
  expect([tiles.has(at(10, 2)), tiles.has(at(11, 2))]).toEqual([true, false]);
});

test("territory goes with the nearest known city, stops at a river, and leaves out what is unexplored", () => {
  const { views } = scene({
    rows: ["", "", "", "", "~".repeat(24)],
    units: [["scout", 0, 6, 3]],
    cities: [
      [0, 2, 2],
      [1, 9, 2],
      [-1, 6, 7],
      [1, 20, 2],
    ],
  });
  const regions = layerRegions(views[0], "territory");
  const holder = ([x, y]) => regions.find(({ tiles }) => tiles.has(at(x, y)))?.seat;
  expect(
    [
      [5, 2],
      [6, 2],
      [2, 5],
      [12, 2],
    ].map(holder),
  ).toEqual([0, 1, undefined, undefined]);
});

test("the public sites are signed alike for both seats, and a city's occupation is shown to its owner alone", () => {
  const { game, play } = war();
  while (game.views[0].gazette.warrants.length === 0) play();
  const [own, rival] = game.views.map(stillScene);
  expect(own.signs.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["lit", "greatWork", "warrant"]));
  expect(rival.signs).toEqual(own.signs);

  const { views } = scene({ units: [["scout", 1, 4, 2]], cities: [[0, 2, 2, { size: "city", integration: 30 }]] });
  const occupations = views.map((view) => stillScene(view).cities.find(({ tile }) => tile === at(2, 2)).occupation);
  expect(occupations).toMatchObject([{ integration: 30, short: 2 }, undefined]);
});
