import { describe, expect, test } from "vitest";
import { NEUTRAL } from "../model/pieces.ts";
import { at } from "../rules/scene.fixture.ts";
import { dugIn, many } from "./drill.fixture.ts";
import { PLAN_NAMES } from "./planner/plans/plan.ts";
import { amend, staged } from "./planner.fixture.ts";

const tanks = (count, x, y) => many(count, (n) => ["armour", 0, x, y + (n >> 2)]);
const proposed = ({ plans }) => plans.filter(({ results }) => !results);
const THREAT = {
  cities: [[0, 5, 5]],
  units: [...many(3, () => ["infantry", 1, 8, 5]), ["infantry", 0, 4, 8], ...tanks(4, 5, 10)],
};
const EXPANSE = {
  cities: [
    [0, 2, 10],
    [NEUTRAL, 21, 10, { landmark: true }],
  ],
  units: many(4, () => ["infantry", 0, 3, 10]),
};

/** For each kind: a position, the tile that the plan is for if that is plain, and what happens first. */
const CALLS = {
  expansion: { position: EXPANSE, tile: at(21, 10) },
  envelopment: { position: { units: [["infantry", 1, 6, 15], ...tanks(4, 4, 15)] }, tile: at(6, 15) },
  fixAndFlank: { position: { units: [["infantry", 1, 5, 15, dugIn], ...tanks(4, 4, 15)] }, tile: at(5, 15) },
  screenAndDisplace: { position: { ...THREAT, units: THREAT.units.slice(0, 4) }, tile: at(5, 5) },
  counterStroke: { position: THREAT, tile: at(5, 5) },
  siege: {
    position: { cities: [[1, 6, 15]], units: [["infantry", 1, 6, 15, dugIn], ...tanks(4, 4, 15)] },
    tile: at(6, 15),
  },
  corridorCut: {
    position: {
      rows: many(20, (y) => (y === 5 ? "....==============" : ".........^^^")),
      cities: [
        [0, 2, 5],
        [1, 16, 5, { capital: 1 }],
      ],
      units: [...many(4, () => ["infantry", 1, 6, 5]), ["scout", 0, 8, 7], ["scout", 0, 13, 7], ...tanks(1, 13, 9)],
    },
  },
  depotRaid: { position: { units: [["depot", 1, 6, 15, { works: 1 }], ...tanks(1, 4, 15)] }, tile: at(6, 15) },
  reserve: {
    position: {
      cities: [
        [0, 4, 4],
        [0, 18, 4],
      ],
      units: [...many(9, (n) => ["armour", 1, 1, 3 + (n % 3)]), ["infantry", 1, 21, 4], ...tanks(2, 11, 9)],
    },
  },
  feint: {
    position: {
      cities: [
        [0, 9, 10],
        [1, 14, 3, { capital: 1 }],
        [1, 14, 15],
      ],
      units: [
        ...[3, 15].flatMap((y) => many(4, () => ["infantry", 1, 14, y, dugIn])),
        ...[3, 15].map((y) => ["scout", 0, 10, y]),
        ...many(16, (n) => ["infantry", 0, 0, 8 + (n >> 2)]),
      ],
    },
    turns: 1,
  },
  timedArrival: {
    position: { ascendancy: true, cities: [[NEUTRAL, 12, 10, { landmark: true }]], units: tanks(2, 2, 15) },
    tile: at(12, 10),
  },
};

test.each(Object.keys(PLAN_NAMES))("%s is proposed where it is called for, and not on an empty map", (kind) => {
  const { position, tile = expect.any(Number), turns = 0 } = CALLS[kind];
  const game = staged(position);
  many(turns, () => game.turn());
  expect(proposed(game.think())).toContainEqual(expect.objectContaining({ kind, at: tile }));
  expect(proposed(staged({ units: tanks(4, 4, 15) }).think()).map((plan) => plan.kind)).not.toContain(kind);
});

describe("across turns", () => {
  const marching = (position = {}, replanEvery = 1000) => {
    const game = staged({ ...EXPANSE, ...position }, { parameters: { replanEvery } });
    many(2, () => game.turn());
    return game;
  };

  test("a plan goes on, with its units, while nothing happens", () => {
    const game = marching();
    for (let turn = 0; turn < 3; turn++) {
      const decision = game.think();
      const plan = proposed(decision).find(({ at: tile }) => tile === at(21, 10));
      expect([decision.replanning, plan]).toMatchObject([null, { verdict: "chosen" }]);
      expect(plan.reason).toMatch(/since turn 1$/);
      game.turn();
    }
  });

  test("those who are sent to a city's relief are remembered", () => {
    const threat = many(3, () => ["infantry", 1, 8, 5]);
    const game = staged(
      {
        cities: [
          [0, 5, 5],
          [1, 23, 0],
        ],
        units: [...threat, ["militia", 0, 5, 5], ...tanks(4, 5, 18)],
      },
      { parameters: { footPrey: 1, huntRange: 1, diversion: 1 } },
    );
    const relief = proposed(game.think()).find(({ kind }) => kind === "counterStroke");
    game.turn();
    const bound = game.agent.save().memory.intentions.duties.filter(([, tile]) => tile === at(5, 5));
    expect([relief.verdict, bound.length > 1]).toEqual(["chosen", true]);
  });

  test("plans are made afresh on a schedule", () => {
    const game = marching({}, 3);
    const afresh = many(6, () => {
      const { replanning } = game.think();
      game.turn();
      return replanning !== null;
    });
    expect(afresh.map(Number).join("")).toMatch(/^(001001|010010|100100)$/);
  });

  test("plans are made afresh when an ally has taken what one was for", () => {
    const cities = [
      [0, 2, 10],
      [NEUTRAL, 8, 14],
    ];
    const units = [
      ["infantry", 0, 2, 11],
      ["infantry", 2, 9, 14],
    ];
    const game = staged({ sides: [0, 1, 0], cities, units }, { parameters: { replanEvery: 1000 } });
    game.turn({ 1: { do: "attackTile", tile: at(8, 14) } });
    expect(game.think().replanning).toMatch(/no longer possible/);
  });

  const raid = { cities: [...EXPANSE.cities, [0, 2, 2]], units: [["armour", 1, 4, 0], ...EXPANSE.units] };
  const trap = { rows: [".^", ".^"], units: [["armour", 1, 0, 1], ["armour", 0, 0, 0], ...EXPANSE.units] };
  test.each([
    ["a city is lost", raid, (game) => game.script({ 0: { do: "attackTile", tile: at(2, 2) } }), /front/],
    [
      "much of the army is lost",
      trap,
      (game) => {
        game.units[1].strength = 1;
        game.script({ 0: { do: "attackTile", tile: at(0, 0) } });
      },
      /loss/,
    ],
    [
      "an Alarm rings",
      { ascendancy: true },
      (game) => game.suppose((world) => amend(world, 1, { ascendancy: 6 })),
      /Alarm/,
    ],
    [
      "a Warrant is announced",
      {
        warrants: true,
        rows: many(6, (y) => (y === 5 ? "=".repeat(22) : "")),
        cities: [
          [0, 6, 5, { capital: 0 }],
          [1, 16, 5, { capital: 1 }],
        ],
      },
      (game) => {
        while (game.world.gazette.warrants.length === 0 && !game.world.outcome) game.script();
      },
      /Warrant/,
    ],
  ])("plans are made afresh when %s", (_, position, happen, cause) => {
    const game = staged({ ...EXPANSE, ...position }, { parameters: { replanEvery: 1000 } });
    game.script();
    expect(game.think().replanning).toBeNull();
    happen(game);
    expect(game.think().replanning).toMatch(cause);
  });
});

test("between equal plans it draws by its own salt, and without mixing it always takes the same", () => {
  const position = {
    cities: [[0, 12, 2], ...[6, 18].map((x) => [NEUTRAL, x, 10, { landmark: true }])],
    units: tanks(1, 12, 10),
  };
  const goals = (mixing) => {
    const parameters = { mixing, secretOffsets: 0 };
    const decisions = many(12, (n) => staged(position, { parameters, salt: `salt ${n}` }).think());
    return new Set(decisions.map((decision) => proposed(decision).find(({ verdict }) => verdict === "chosen").at)).size;
  };
  expect([1, 0].map(goals)).toEqual([2, 1]);
});
