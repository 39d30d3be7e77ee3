import { expect, test } from "vitest";
import { saltFromText } from "../../../../core/secrets.ts";
import { passes } from "../../../../lab/probes/figure.ts";
import { dugIn, many } from "../../ai/drill.fixture.ts";
import { makeMap, parseSetup, theatreOf } from "../../maps/index.ts";
import { at, scene, theatre } from "../../rules/scene.fixture.ts";
import { tripwires } from "./index.ts";
import { OFFERS } from "./odds.ts";

/** The record of a position. `script` gives each turn's `units` by their places in it, seat 0's other orders, and `traces`. */
function record(position, turns, script = (_turn, _game) => ({})) {
  const game = scene(position);
  const updates = () => [0, 1].map((seat) => JSON.stringify(game.update(seat)));
  const steps = [{ turn: 0, updates: updates() }];
  for (let turn = 1; turn <= turns; turn++) {
    const { units = {}, traces, ...more } = script(turn, game);
    const [ours, theirs] = [0, 1].map((seat) =>
      Object.entries(units).flatMap(([n, orders]) =>
        game.units[n].owner === seat
          ? { unit: game.known(seat, n).id, ...(orders.do ? { order: orders } : orders) }
          : [],
      ),
    );
    game.play({}, [{ units: ours, ...more }, { units: theirs }]);
    steps.push({ turn, updates: updates(), traces });
  }
  const ground = theatre(position);
  const text = makeMap({ ...ground, cities: ground.cities.map((city, n) => ({ ...city, name: `Town${n}` })) });
  const secrets = { dice: saltFromText("dice"), seats: ["a", "b"].map(saltFromText) };
  return { steps, secrets, seats: [0], setup: parseSetup({ map: { text } }).value };
}

async function verdict(name, game) {
  const { sum, cases } = await tripwires[name].read(game);
  if (cases === 0) return "no case";
  return passes({ value: sum / cases, count: cases, limit: tripwires[name].limit }) ? "quiet" : "fires";
}

const verdicts = (name, games) => Promise.all(games.map((game) => verdict(name, game)));
const move = (...places) => ({ do: "move", via: places.map(([x, y]) => at(x, y)) });
const attack = (x, y) => ({ do: "attackTile", tile: at(x, y) });
const first = (orders) => (turn) => (turn === 1 ? orders : {});
const BOTH = ["fires", "quiet"];

test("a screen that flees from a wreck has gone by an estimate, and one that flees from fresh Armour has not", async () => {
  const screen = { posture: { is: "screen", from: at(5, 5), to: at(5, 5) }, sanctions: { risk: "cautious" } };
  const facing = (strength) => ({
    units: [
      ["infantry", 0, 5, 5],
      ["armour", 1, 7, 5, { strength }],
    ],
  });
  const games = [5, 100].map((strength) => record(facing(strength), 1, first({ units: { 0: screen } })));
  expect(await verdicts("fearedEstimates", games)).toEqual(BOTH);
});

test("the fears of a person's screens are judged in the game of an agent that has none", async () => {
  const position = {
    units: [
      ["infantry", 0, 5, 5],
      ["scout", 0, 3, 5],
      ["armour", 1, 7, 5],
    ],
  };
  expect(await verdicts("fearedEstimates", [record(position, 11), record(position, 12)])).toEqual(["no case", "quiet"]);
});

test("the ground behind a parked Scout stays dark until somebody goes and looks", async () => {
  const position = {
    units: [
      ["scout", 0, 5, 5],
      ["scout", 1, 9, 5],
    ],
  };
  const games = [record(position, 16), record(position, 16, first({ units: { 0: move([9, 7]) } }))];
  expect(await verdicts("darkRegions", games)).toEqual(BOTH);
});

test("a March halts beside a wreck only for a seat that is attending", async () => {
  const position = {
    units: [
      ["armour", 0, 5, 5],
      ["scout", 1, 5, 6, { strength: 5 }],
    ],
  };
  const units = { 0: { posture: { is: "march", to: at(20, 5) } } };
  const games = [true, false].map((attending) => record(position, 2, first({ units, attending })));
  expect(await verdicts("marchHalts", games)).toEqual(BOTH);
});

test("a person's column is halted, and made late, by a prize beside it, and by nothing on an empty road", async () => {
  const column = (...others) => ({
    rows: many(8, (y) => (y === 5 ? "=" : "m").repeat(24)),
    cities: [
      [0, 2, 5],
      [1, 10, 5, { capital: 1 }],
    ],
    units: [...many(2, () => ["armour", 0, 4, 5]), ...others],
  });
  const games = [column(["depot", 1, 4, 6, { works: 1 }]), column()].map((position) => record(position, 12));
  expect(await verdicts("attendedHalts", games)).toEqual(BOTH);
  expect(await verdicts("lateFormations", games)).toEqual(BOTH);
});

test("Armour that takes the Scout beside a Battery has hit little of the value on offer", async () => {
  const position = {
    units: [
      ["armour", 0, 5, 5],
      ["scout", 1, 6, 4],
      ["battery", 1, 6, 5],
    ],
  };
  const games = [4, 5].map((y) => record(position, 1, first({ units: { 0: attack(6, y) } })));
  expect(await verdicts("valueHit", games)).toEqual(BOTH);
});

test("taking the bait and sparing the wall is a step in the odds, and attacking both or neither is not", async () => {
  const position = {
    units: [
      ["armour", 0, 5, 5],
      ["armour", 0, 5, 9],
      ["infantry", 1, 6, 5],
      ["infantry", 1, 6, 9],
    ],
  };
  const thoughts = [
    { goal: OFFERS.bait, at: at(6, 5) },
    { goal: OFFERS.wall, at: at(6, 9) },
  ];
  const answers = [{ 0: attack(6, 5) }, { 0: attack(6, 5), 1: attack(6, 9) }, {}];
  const games = answers.map((units) => record(position, 1, () => ({ units, traces: [null, { thoughts }] })));
  expect(await verdicts("oddsStep", games)).toEqual([...BOTH, "quiet"]);
});

test("a bare move to a ford that a Scout takes first falls back, and one with a condition does not", async () => {
  const position = {
    rows: many(20, (y) => `......${y === 5 ? "o" : "~"}`),
    units: [
      ["infantry", 0, 5, 5],
      ["scout", 1, 7, 5],
    ],
  };
  const alternative = { when: { is: "held", tile: at(6, 5) }, action: { do: "stand", stance: "entrench" } };
  const orders = [move([6, 5]), { ...move([6, 5]), alternative }];
  const games = orders.map((order) => record(position, 1, first({ units: { 0: order, 1: move([6, 5]) } })));
  expect(await verdicts("stanceFallbacks", games)).toEqual(BOTH);
  expect(await verdicts("conditionalOrders", games)).toEqual(BOTH);
  expect(await verdict("conditionalOrders", record(position, 1, first({ units: { 0: move([3, 5]) } })))).toBe(
    "no case",
  );
});

test("fewer plans after a surge of contacts fire the tripwire, and so do fewer orders from an agent with no trace", async () => {
  const position = { units: [["scout", 0, 5, 5], ...many(3, (n) => ["scout", 1, 12, 3 + 2 * n])] };
  const surge = Object.fromEntries(many(3, (n) => [n + 1, move([8, 3 + 2 * n])]));
  const thinking = (plans) => (turn) => ({
    units: turn === 1 ? surge : {},
    traces: [{ counts: { plansWeighed: turn === 1 ? 10 : plans } }],
  });
  const silent = first({ units: { ...surge, 0: { stance: "withdraw" } } });
  const games = [thinking(5), thinking(10), silent].map((script) => record(position, 3, script));
  expect(await verdicts("plansUnderFlood", games)).toEqual([...BOTH, "fires"]);
});

test("a full stack that walks up to a city is unopposed unless somebody strikes it", async () => {
  const position = {
    cities: [[0, 2, 5]],
    units: [["scout", 0, 6, 8], ["infantry", 0, 7, 3], ...many(4, () => ["infantry", 1, 8, 5])],
  };
  const advance = Object.fromEntries(many(4, (n) => [n + 2, move([7, 5])]));
  const strike = (game) => ({ 1: { do: "attackUnit", target: game.known(0, 2).id } });
  const games = [() => ({}), strike].map((answer) =>
    record(position, 1, (_, game) => ({ units: { ...advance, ...answer(game) } })),
  );
  expect(await verdicts("freeAdvances", games)).toEqual(BOTH);
});

test("a march to a Lit Landmark is on the cheapest route or off it, and is not judged where there is one road", async () => {
  const marching = (rows, ...via) => {
    const cities = [
      [-1, 14, 5, { landmark: true }],
      [-1, 22, 12, { landmark: true }],
    ];
    const position = { rows, cities, ascendancy: true, units: [["armour", 0, 4, 5]] };
    return record(position, 4, first({ units: { 0: move(...via) } }));
  };
  const road = many(9, (y) => (y === 5 ? "=" : "m").repeat(24));
  const games = [marching([], [13, 5]), marching([], [6, 7], [11, 7], [13, 5]), marching(road, [13, 5])];
  expect(await verdicts("cheapestRoute", games)).toEqual([...BOTH, "no case"]);
});

test("Armour out of the fog takes an empty city and not a guarded one, and is no surprise once it has been watched", async () => {
  const raid = (turn, ...others) =>
    record(
      {
        cities: [
          [0, 5, 5],
          [0, 2, 15],
        ],
        units: [["armour", 1, 9, 5], ...others],
      },
      5,
      (now) => ({
        units: now === turn ? { 0: attack(5, 5) } : {},
      }),
    );
  const games = [raid(3), raid(3, ["antitank", 0, 5, 5, dugIn]), raid(3, ["scout", 0, 9, 9])];
  expect(await verdicts("surprises", games)).toEqual([...BOTH, "no case"]);
});

test("one Battery on a city is too few, and three, or holding fire, are not", async () => {
  const position = {
    cities: [[1, 8, 5]],
    units: [...many(3, () => ["battery", 0, 5, 5]), ["infantry", 1, 8, 5], ["scout", 0, 5, 7]],
  };
  const firing = (guns) => Object.fromEntries(many(guns, (n) => [n, { do: "bombardTile", tile: at(8, 5) }]));
  const games = [1, 3, 0].map((guns) => record(position, 1, first({ units: firing(guns) })));
  expect(await verdicts("thinShelling", games)).toEqual([...BOTH, "quiet"]);
});

test("the staged sieges have too few Batteries on some seeds, and enough on others", () => {
  const guns = many(12, (n) => {
    const { units } = theatreOf(parseSetup(tripwires.thinShelling.stage.setup(`siege-${n}`)).value);
    return units.filter(({ kind, owner }) => kind === "battery" && owner === 0).length;
  });
  expect(new Set(guns)).toEqual(new Set([1, 2, 3, 4]));
});
