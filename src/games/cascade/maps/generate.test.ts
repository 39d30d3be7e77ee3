import { describe, expect, test } from "vitest";
import { distance, gridOf } from "../model/grid.ts";
import { CITY, hasRoad, STEP_COST, terrainOf } from "../model/ground.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { CITY_SIZES, RULES, UNITS } from "../model/table.ts";
import { MAP_CLASSES } from "./classes.ts";
import { unfairnessOf } from "./fairness.ts";
import { makeMap } from "./file/make.ts";
import { parseMap } from "./file/parse.ts";
import { generate } from "./generate.ts";
import { travelCosts } from "./travel.ts";

const CASES = [
  ["battle", "01", 60],
  ["duel", "01", 60],
  ...["01", "012", "0123", "0101", "010", "0012"].map((sides) => ["standard", sides, 6]),
  ...["01", "012", "0123", "01234", "012345", "012012", "010101", "00111"].map((sides) => ["grand", sides, 2]),
];

const mapsOf = (map, sides, count) =>
  Array.from({ length: count }, (_, index) => generate(map, `test-${index}`, [...sides].map(Number)));
const gridFor = ({ width, height }) => gridOf(width, height);
const tilesOf = ({ ground }, wanted) => [...ground.keys()].filter((tile) => wanted(ground[tile], tile));
const isPaved = (ground) => ground === CITY || hasRoad(ground);
const isWater = (ground) => ["river", "ford", "lake"].includes(terrainOf(ground));

function flood(theatre, start, open) {
  const { neighbours } = gridFor(theatre);
  const found = new Set([start]);
  for (const tile of found) for (const next of neighbours[tile]) if (open(theatre.ground[next])) found.add(next);
  return found;
}

/** Each 2×2 block of ground, clockwise from its top left. */
function squaresOf(theatre) {
  const { width, ground } = theatre;
  return tilesOf(theatre, (_, tile) => tile % width < width - 1 && tile + width < ground.length).map((tile) =>
    [tile, tile + 1, tile + width + 1, tile + width].map((corner) => ground[corner]),
  );
}

describe.each(CASES)("%s maps for sides %s", (map, sides, count) => {
  let made: ReturnType<typeof mapsOf> | undefined;
  const each = (name, check) =>
    test(name, () => {
      made ??= mapsOf(map, sides, count);
      made.forEach(check);
    });
  const spec = MAP_CLASSES[map];

  each("have the class's size, cities and Landmarks", ({ width, height, cities }) => {
    expect([width, height, cities.length]).toEqual([spec.width, spec.height, spec.cities]);
    expect(cities.filter((city) => city.landmark)).toHaveLength(spec.landmarks);
    expect(new Set(cities.map((city) => city.size))).toEqual(new Set(CITY_SIZES));
  });

  each("give each seat a capital that can build Armour, and each neutral city a Militia", ({ cities, units }) => {
    const capitals = cities.filter((city) => city.capital !== null && city.industry >= UNITS.armour.industry);
    expect(capitals.map((city) => city.owner).sort()).toEqual([...sides].map((_, seat) => seat));
    expect(units.filter((unit) => unit.owner === NEUTRAL)).toEqual(
      cities
        .filter((city) => city.owner === NEUTRAL)
        .map(({ tile }) => ({ kind: "militia", owner: NEUTRAL, tile, stance: "hold" })),
    );
  });

  each("have, for each seat, a neutral city that can build Rockets and Bombers once it is taken", ({ cities }) => {
    const { rockets, bomber } = UNITS;
    const arsenals = cities.filter(
      (city) => city.owner === NEUTRAL && city.industry - 1 >= Math.max(rockets.industry, bomber.industry),
    );
    expect(arsenals.length).toBeGreaterThanOrEqual(sides.length);
  });

  each("pass every check of a map file, and come back from one unchanged", (theatre) => {
    expect(parseMap(makeMap(theatre))).toEqual({ ok: true, value: theatre });
  });

  each("have no sealed ground, and roads that join every city", (theatre) => {
    for (const open of [(ground) => STEP_COST[ground] > 0, isPaved]) {
      expect(flood(theatre, theatre.cities[0].tile, open).size).toBe(tilesOf(theatre, open).length);
    }
  });

  each("are mostly open, with a river that has no diagonal gap and roads that seldom clot", (theatre) => {
    const share = (terrain) =>
      tilesOf(theatre, (ground) => terrainOf(ground) === terrain).length / theatre.ground.length;
    expect(share("plain")).toBeGreaterThan(0.45);
    expect(share("river")).toBeGreaterThan(0);
    const squares = squaresOf(theatre);
    const isBank = (ground) => STEP_COST[ground] > 0 && !isWater(ground);
    const isGap = ([a, b, c, d]) => isWater(a) && isWater(c) && isBank(b) && isBank(d);
    expect(squares.filter(([a, b, c, d]) => isGap([a, b, c, d]) || isGap([b, c, d, a]))).toEqual([]);
    expect(squares.filter((square) => square.every(isPaved)).length).toBeLessThanOrEqual(2);
  });

  each("treat the starts alike", (theatre) => {
    expect(Math.max(...Object.values(unfairnessOf(theatre)))).toBeLessThanOrEqual(sides.length === 2 ? 0 : 200);
  });
});

test("a seed always gives the same map, and another seed another", () => {
  expect(generate("duel", "a", [0, 1])).toEqual(generate("duel", "a", [0, 1]));
  expect(generate("duel", "a", [0, 1]).ground).not.toEqual(generate("duel", "b", [0, 1]).ground);
});

test.each([
  ["battle", "01"],
  ["duel", "01"],
  ["standard", "0110"],
])("a half turn of a %s map swaps sides %s and nothing else", (map, sides) => {
  for (const { ground, cities, units, sides: sideOf } of mapsOf(map, sides, 5)) {
    const describe = (turned) =>
      [...cities, ...units]
        .map(({ tile, owner, name: _name, capital: _capital, ...rest }) => {
          const side = owner === NEUTRAL ? owner : turned ? 1 - sideOf[owner] : sideOf[owner];
          return JSON.stringify([turned ? ground.length - 1 - tile : tile, side, rest]);
        })
        .sort();
    expect(ground.toReversed()).toEqual(ground);
    expect(describe(true)).toEqual(describe(false));
  }
});

test("outside a battle, each seat starts with one Cadre", () => {
  const { units } = generate("standard", "a", [0, 1, 2]);
  expect(
    units
      .filter(({ kind }) => kind === "cadre")
      .map(({ owner }) => owner)
      .sort(),
  ).toEqual([0, 1, 2]);
});

test("seat 0 starts in the west about as often as in the east", () => {
  const western = mapsOf("battle", "01", 100).filter(
    ({ cities, width }) => cities.find((city) => city.capital === 0).tile % width < width / 2,
  );
  expect(Math.abs(western.length - 50)).toBeLessThan(15);
});

test("allies start next to each other, whatever their seat numbers", () => {
  for (const theatre of mapsOf("grand", "012012", 2)) {
    const capital = (seat) => theatre.cities.find((city) => city.capital === seat).tile;
    for (const seat of [0, 1, 2]) expect(distance(gridFor(theatre), capital(seat), capital(seat + 3))).toBeLessThan(42);
  }
});

test("a battle opens with a mixed army a side, cities at work, and a prize in the middle", () => {
  for (const theatre of mapsOf("battle", "01", 60)) {
    const army = theatre.units.filter((unit) => unit.owner === 0);
    expect(army).toHaveLength(16);
    expect(new Set(army.map((unit) => unit.kind))).toEqual(
      new Set(["scout", "militia", "infantry", "antitank", "armour", "battery", "cadre", "depot"]),
    );
    expect(theatre.cities.filter((city) => city.owner === 0 && city.build)).toHaveLength(3);
    const middle = theatre.cities.find((city) => city.tile === theatre.ground.length >> 1);
    expect(middle).toMatchObject({ landmark: true, owner: NEUTRAL, size: "metropolis" });
    const costs = travelCosts(gridFor(theatre), theatre.ground, middle.tile);
    const infantry = army.filter((unit) => unit.kind === "infantry").map((unit) => costs[unit.tile]);
    expect(Math.min(...infantry)).toBeLessThanOrEqual(3 * UNITS.infantry.move * RULES.movement.pointsPerMove);
  }
});

test("the measure of fairness notices a lopsided map", () => {
  const { value } = parseMap(`
    @ . @ . @ . . . . . . . @
    city West 0,0 seat 0 capital
    city Near 2,0
    city Spire 4,0 landmark
    city East 12,0 seat 1 capital`);
  expect(unfairnessOf(value)).toEqual({ cities: 3600, landmarks: 1300, enemies: 0 });
});
