import { describe, expect, test } from "vitest";
import { incomeOf, populationOf, priceOf } from "../model/economy.ts";
import { asItIs, oddsOf } from "../model/odds.ts";
import { isCutOff, NEUTRAL } from "../model/pieces.ts";
import { supplyField, UNSUPPLIED } from "../model/supply.ts";
import { CITY_TABLE, RULES, UNITS } from "../model/table.ts";
import { at, scene } from "./scene.fixture.ts";

const HERE = at(5, 5);
const move = (...via) => ({ do: "move", via });
const cityOf = (game) => game.world.board.cities.get(HERE);
const order = (orders) => [{ cities: [{ city: HERE, ...orders }] }];
const pass = (game, turns) => {
  for (let turn = 0; turn < turns; turn++) game.play();
};
const turnsUntil = (game, done) => {
  let turns = 0;
  for (; !done() && turns < 80; turns++) game.play();
  return turns;
};

/** Seat 0 walks into an empty city of seat 1's, with the units given after the first beside it. */
function conquest(size, others = [], first = "infantry") {
  const game = scene({
    cities: [
      [0, 2, 5],
      [1, 5, 5, { size }],
      [1, 20, 5],
    ],
    units: [[first, 0, 4, 5], ...others],
  });
  game.play({ 0: move(HERE) });
  return game;
}

test("the figures that the rules pin", () => {
  const works = ["scout", "militia", "infantry", "battery", "depot"].map((kind) => UNITS[kind].works);
  expect(works).toEqual([12, 24, 40, 90, 60]);
  expect([UNITS.militia.manpower, UNITS.militia.garrison, UNITS.cadre.move, CITY_TABLE.city.works]).toEqual([
    10, 2, 1, 12,
  ]);
  expect(RULES.economy.expansion.works / RULES.economy.expansion.yield).toBe(75);
});

describe("Industry and Expansion", () => {
  const rich = (industry) => {
    const game = scene({ cities: [[0, 5, 5, { size: "metropolis", industry }]] });
    game.world.staffs[0].view.works = 5000;
    return game;
  };

  test("a level unlocks units, and a repeated build stops at 4", () => {
    const game = rich(2);
    expect(() => game.play({}, order({ build: "rockets" }))).toThrow("needs Industry 3");
    game.play({}, order({ build: "industry", repeat: true }));
    pass(game, 12);
    expect(cityOf(game)).toMatchObject({ industry: 4, build: null });
    expect(() => game.play({}, order({ build: "industry" }))).toThrow("highest Industry");
  });

  test("a Works Expansion adds 2 a turn", () => {
    const game = rich(1);
    game.play({}, order({ build: "expansion" }));
    turnsUntil(game, () => cityOf(game).expansions > 0);
    expect(incomeOf(cityOf(game)).works).toBe(CITY_TABLE.metropolis.works + 2);
  });

  test("a Cadre is priced by how many are alive or begun, up to 600 Works and 80 Manpower", () => {
    const price = (alive) => {
      const game = scene({ cities: [[0, 5, 5]], units: Array.from({ length: alive }, (_, x) => ["cadre", 0, x, 1]) });
      return priceOf(game.world.board, cityOf(game), "cadre");
    };
    expect([price(0), price(6), price(9)]).toEqual([
      { works: 50, manpower: 20 },
      ...Array(2).fill({ works: 600, manpower: 80 }),
    ]);
    const game = scene({
      cities: [
        [0, 5, 5, { size: "metropolis" }],
        [0, 9, 5, { size: "metropolis" }],
      ],
    });
    game.play({}, [{ cities: [HERE, at(9, 5)].map((city) => ({ city, build: "cadre" })) }]);
    expect([...game.world.board.cities.values()].map(({ price }) => price)).toEqual([50, 100, 0]);
  });
});

describe("occupation", () => {
  test.each([
    ["town", 12],
    ["city", 8],
    ["metropolis", 4],
  ])("a Cadre integrates a %s by %i a turn, from a fifth of its yield", (size, rate) => {
    const game = conquest(size, [
      ["cadre", 0, 4, 5],
      ["militia", 0, 4, 5],
      ["militia", 0, 4, 5],
    ]);
    expect(incomeOf(cityOf(game)).works).toBe(Math.floor(CITY_TABLE[size].works / 5));
    game.play({ 1: move(HERE), 2: move(HERE), 3: move(HERE) });
    expect(cityOf(game).integration).toBe(rate);
    turnsUntil(game, () => game.events(0, "completed").length > 0);
    expect([incomeOf(cityOf(game)).works, game.alive(1)]).toEqual([CITY_TABLE[size].works, true]);
  });

  test("Unrest rises 5 for each missing garrison point, and otherwise falls 5", () => {
    const change = (game) => {
      const before = cityOf(game).unrest;
      game.play();
      return cityOf(game).unrest - before;
    };
    expect(
      [conquest("town"), conquest("city"), conquest("metropolis"), conquest("city", [], "militia")].map(change),
    ).toEqual([-5, 5, 15, -5]);
  });

  test("at 100 Unrest the city turns neutral, puts its garrison out and raises a Militia", () => {
    const game = conquest("metropolis");
    turnsUntil(game, () => game.events(0, "revolted").length > 0);
    expect([cityOf(game).owner, game.alive(0)]).toEqual([NEUTRAL, true]);
    expect(game.stack(5, 5)).toMatchObject([{ owner: NEUTRAL, type: { kind: "militia" } }]);
  });

  test("its first owner gets its Loyalty back at once, and nobody else knows of that", () => {
    const game = conquest("city", [["infantry", 1, 8, 5]]);
    expect([0, 1].map((seat) => game.views[seat].board.cities.get(HERE).loyalty)).toEqual([0, 100]);
    game.play({ 0: move(at(2, 5)), 1: move(at(6, 5)) });
    game.play({ 1: move(HERE) });
    expect(cityOf(game)).toMatchObject({ owner: 1, integration: 100, unrest: 0 });
  });

  test("an Emergency Levy trades 10 Population for 20 Manpower and 25 Unrest", () => {
    const game = scene({ cities: [[0, 5, 5]] });
    const [population, manpower] = [populationOf(cityOf(game)), game.views[0].manpower];
    game.play({}, order({ levy: true }));
    const { manpower: income } = incomeOf(cityOf(game));
    expect([populationOf(cityOf(game)), income, game.views[0].manpower]).toEqual([
      population - 10,
      CITY_TABLE.town.manpower - 1,
      manpower + 20 + income,
    ]);
    expect(cityOf(game).unrest).toBe(25 - 5);
    while (populationOf(cityOf(game)) > 0) game.play({}, order({ levy: true }));
    expect(() => game.play({}, order({ levy: true }))).toThrow("no Population");
  });

  test("razing pays once, and leaves ruins that are worth nothing and cannot be taken", () => {
    const game = conquest("city");
    const { works, gazette } = game.views[0];
    const total = gazette.totalStanding;
    game.play({}, order({ raze: true }));
    expect(game.views[0].works - works).toBeGreaterThanOrEqual(RULES.economy.lootTurns * 12);
    game.play({ 0: move(at(4, 5), HERE) });
    expect([cityOf(game).owner, cityOf(game).size, game.views[1].gazette.totalStanding]).toEqual([
      NEUTRAL,
      "ruins",
      total - 100,
    ]);
  });

  test("a capital, a last city and a city with no garrison cannot be razed", () => {
    const raze = (cities, units) => () => scene({ cities, units }).play({}, order({ raze: true }));
    const garrison = [["militia", 0, 5, 5]];
    expect(
      raze(
        [
          [0, 5, 5, { capital: 0 }],
          [0, 1, 1],
        ],
        garrison,
      ),
    ).toThrow("cannot be razed");
    expect(raze([[0, 5, 5]], garrison)).toThrow("last city");
    expect(
      raze(
        [
          [0, 5, 5],
          [0, 1, 1],
        ],
        [],
      ),
    ).toThrow("needs a garrison");
  });
});

describe("the helpless", () => {
  test("die when an enemy enters, a Scout too", () => {
    const game = scene({
      units: [
        ["scout", 0, 2, 5],
        ["cadre", 1, 5, 5],
        ["depot", 1, 5, 5],
      ],
    });
    game.play({ 0: move(HERE) });
    expect([game.units[0].tile, game.events(1, "destroyed").map(({ fate }) => fate)]).toEqual([
      HERE,
      ["overrun", "overrun"],
    ]);
  });

  test("are safe while an escort holds", () => {
    const game = scene({
      units: [
        ["infantry", 0, 4, 5],
        ["cadre", 1, 5, 5],
        ["infantry", 1, 5, 5],
      ],
    });
    game.play({ 0: { do: "attackTile", tile: HERE } });
    expect([game.units[1].strength, game.units[2].strength < 100]).toEqual([100, true]);
  });

  test("a Cadre nears a known enemy only with an escort", () => {
    const walk = (escort) => {
      const game = scene({ units: [["cadre", 0, 4, 5], ["scout", 1, 6, 5], ...escort] });
      game.play({ 0: move(HERE) });
      return game.events(0, "failed")[0]?.setback ?? game.units[0].tile;
    };
    expect([walk([]), walk([["scout", 0, 5, 5]]), walk([["militia", 0, 5, 5]])]).toEqual([
      "no escort",
      "no escort",
      HERE,
    ]);
  });
});

describe("supply", () => {
  const { city, depot, open } = RULES.supply;
  /** One open row, with seat 0's city at its left end. */
  const corridor = (mark, units = [], extras = {}) =>
    scene({ rows: [mark.repeat(24), "^".repeat(24)], cities: [[0, 0, 0, extras]], units });
  const farthest = ({ world }) =>
    [...supplyField(world.board, 0).slice(0, 24)].findLastIndex((points) => points !== UNSUPPLIED);

  test("reaches farther by road, and only from an integrated city", () => {
    expect([corridor("="), corridor("."), corridor("=", [], { integration: 99 })].map(farthest)).toEqual([
      Math.min(23, city),
      Math.floor(city / open),
      -1,
    ]);
  });

  test("is renewed by a chain of fixed Depots, each of which must be supplied", () => {
    const [first, span] = [Math.floor(city / open), Math.floor(depot / open)];
    const fixed = (x) => ["depot", 0, x, 0, { works: 1 }];
    expect(farthest(corridor(".", [fixed(first + span), fixed(first)]))).toBe(Math.min(23, first + 2 * span));
    expect(farthest(corridor(".", [fixed(first + 1)]))).toBe(first);
    const game = corridor(".", [["depot", 0, first, 0]]);
    expect(farthest(game)).toBe(first);
    game.play({ 0: { do: "emplace" } });
    expect(farthest(game)).toBe(first + span);
    expect(() => game.play({ 0: move(1) })).toThrow("fixed in place");
  });

  test("is blocked by enemies and by their zones where no friend stands, but not by Scouts", () => {
    const flank = (kind, friends = []) =>
      scene({
        rows: ["=".repeat(24), `^^^^^.${"^".repeat(18)}`],
        cities: [[0, 0, 0]],
        units: [[kind, 1, 5, 1], ...friends],
      });
    const line = [4, 5, 6].map((x) => ["infantry", 0, x, 0]);
    expect([flank("militia"), flank("militia", line), flank("scout")].map(farthest)).toEqual([
      3,
      Math.min(23, city),
      Math.min(23, city),
    ]);
  });

  test("two Upkeeps without it cut a unit off: it stops recovering, and breaks 799 times in 1000", () => {
    const game = scene({
      cities: [[0, 1, 5]],
      units: [
        ["infantry", 0, 4, 5],
        ["infantry", 1, 5, 5],
        ["infantry", 1, 9, 1, { strength: 50 }],
      ],
    });
    game.play();
    expect(isCutOff(game.units[1])).toBe(false);
    game.play();
    expect([game.events(1, "cutOff").length, game.units[2].strength]).toEqual([2, 54]);
    expect(oddsOf(game.world.board, game.units[0], HERE, [], asItIs).chance).toBe(799);
  });

  test("a city with no open neighbour supplies nothing, its garrison included", () => {
    const siege = (besiegers) =>
      supplyField(scene({ cities: [[0, 5, 5]], units: [["militia", 0, 5, 5], ...besiegers] }).world.board, 0)[HERE];
    const ring = [
      [4, 5],
      [6, 5],
    ].map(([x, y]) => ["infantry", 1, x, y]);
    expect([siege(ring.slice(1)), siege(ring)]).toEqual([city, UNSUPPLIED]);
  });
});
