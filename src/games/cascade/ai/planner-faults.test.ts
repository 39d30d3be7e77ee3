import { beforeAll, describe, expect, test } from "vitest";
import { saltFromText } from "../../../core/secrets.ts";
import { CITY, groundOf } from "../model/ground.ts";
import { at } from "../rules/scene.fixture.ts";
import { startWorld } from "../rules/start.ts";
import { resolve } from "../rules/turn.ts";
import { describe as report } from "../view/update.ts";
import { validate } from "../view/validate.ts";
import { agents } from "./agents.ts";
import { many } from "./drill.fixture.ts";
import { TIERS } from "./planner/skills.ts";
import { WEIGHTS } from "./planner/weights.ts";
import { playOut, staged, WALL } from "./planner.fixture.ts";
import { BUDGET, PHONE_BUDGET } from "./roster.ts";

const { overlord } = agents;
const line = (seat, x) => many(8, (n) => [n % 2 ? "infantry" : "armour", seat, x, 4 + n]);
const BATTLE = {
  cities: [
    [0, 5, 8],
    [1, 13, 8],
  ],
  units: [...line(0, 8), ...line(1, 10)],
};
const mostSpent = (traces) => Math.max(...traces.flat().map(({ spent }) => spent));

/** A staged turn throws if its orders are refused. */
describe.each(["recruit", "overlord"])("%s gives legal orders within its budget", (name) => {
  test.each([
    ["no unit", { cities: [[0, 5, 8]], units: line(1, 7) }],
    ["no unit and no enemy in sight", {}],
    ["only units that cannot fight", { units: [["cadre", 0, 5, 5], ["depot", 0, 5, 6], ...line(1, 7)] }],
    ["a target that cannot be reached", { rows: WALL, cities: [[1, 20, 5, { capital: 1 }]], units: line(0, 16) }],
    [
      "a unit that is walled in",
      {
        rows: [".^", "^^"],
        units: [
          ["armour", 0, 0, 0],
          ["infantry", 1, 2, 2],
        ],
      },
    ],
    ["a battle", BATTLE],
  ])("with %s", (_, position) => {
    const game = staged(position, { name });
    for (let turn = 0; turn < 3 && !game.world.outcome; turn++) {
      game.turn();
      expect(game.agent.trace().spent).toBeLessThanOrEqual(BUDGET / 4);
    }
  });

  test("with no city", () => {
    const game = staged(
      { sides: [0, 1, 1, 0], cities: [[0, 9, 15]], units: [...BATTLE.units, ["armour", 1, 8, 15]] },
      { name },
    );
    const view = game.views[0];
    game.script({ [BATTLE.units.length]: { do: "attackTile", tile: at(9, 15) } });
    expect([...view.board.cities.values()].filter(({ owner }) => owner === 0)).toEqual([]);
    expect(validate(view, game.think().orders)).toMatchObject({ ok: true });
  });
});

test.each([0, 1, 200, PHONE_BUDGET, BUDGET])("on a budget of %i it fights, and spends no more", (limit) => {
  const { orders, trace } = staged(BATTLE, { limit }).think();
  expect(orders.units.length).toBeGreaterThan(0);
  expect(trace.spent).toBeLessThanOrEqual(limit);
  if (limit >= PHONE_BUDGET) expect(trace.counts.rollouts).toBeGreaterThan(0);
});

test("3,000 units in contact get legal orders within the budget", () => {
  const [width, height] = [128, 96];
  const cities = many(16, (n) => {
    const tile = (6 + 12 * (n >> 1)) * width + (n % 2 ? 80 : 44);
    return { tile, owner: n % 2, name: `City ${n}`, size: "city", landmark: false, capital: null, industry: 2 };
  });
  const ground = new Uint8Array(width * height).fill(groundOf("plain"));
  for (const { tile } of cities) ground[tile] = CITY;
  const rank = (owner, count, x, step) =>
    many(count, (n) => ({
      kind: ["infantry", "armour", "antitank", "infantry", "battery"][n % 5],
      owner,
      tile: (n % height) * width + x + step * Math.floor(n / (2 * height)),
    }));
  const units = [...rank(0, 3000, 62, -1), ...rank(1, 300, 64, 1)];
  const schedule = { horizon: 240, dominion: null };
  const world = startWorld({ width, height, sides: [0, 1], ground, cities, units, schedule }, saltFromText("crowd"));
  const [staff] = world.staffs;
  const agent = overlord.create({ seat: 0, salt: saltFromText("crowd"), parameters: overlord.parameters });
  agent.observe(structuredClone(report(staff.view, staff.news)));
  const budget = { limit: BUDGET, spent: 0 };
  const orders = validate(staff.view, agent.decide(budget));
  expect(orders).toMatchObject({ ok: true });
  expect(budget.spent).toBeLessThanOrEqual(BUDGET);
  resolve(world, [orders.value]);
  expect(staff.news.events.some(({ type }) => type === "clash")).toBe(true);
});

test.each([
  ["in teams", "standard", [0, 1, 0, 1], 14],
  ["in six seats", "grand", [0, 1, 2, 3, 4, 5], 4],
])("every tier gives legal orders %s", async (_, map, sides, turns) => {
  const kinds = sides.map((_, seat) => agents[TIERS.toReversed()[seat] ?? "rusher"]);
  const { failures, traces } = await playOut(kinds, { map, seed: "legal", sides }, { turns });
  expect(failures).toEqual([]);
  expect(mostSpent(traces)).toBeLessThanOrEqual(BUDGET);
});

test("it fights beside an ally, against two rivals", () => {
  const units = [...line(0, 8), ...line(1, 10).slice(0, 4), ...line(3, 10).slice(4), ...line(2, 7)];
  const game = staged({
    sides: [0, 1, 0, 2],
    cities: [
      [0, 5, 8],
      [2, 5, 4],
      [1, 13, 8],
    ],
    units,
  });
  for (let turn = 0; turn < 3; turn++) game.turn();
  expect(game.units.filter(({ side, strength }) => side !== 0 && strength < 100)).not.toEqual([]);
});

test.each([0, 0.37, 1e9])("its orders stay legal with every weight at %d", async (value) => {
  const parameters = Object.fromEntries(Object.keys(WEIGHTS).map((name) => [name, value]));
  const { failures } = await playOut([overlord, overlord], { map: "battle", seed: "odd" }, { turns: 6, parameters });
  expect(failures).toEqual([]);
});

describe("it goes on exactly as before", () => {
  const game = (reseat) =>
    playOut([overlord, agents.veteran], { map: "battle", seed: "resume" }, { turns: 12, reseat });
  let unbroken = {};
  beforeAll(async () => {
    unbroken = await game();
  });
  const same = async (reseat) => {
    const { orders, traces, failures } = await game(reseat);
    expect(mostSpent(traces)).toBeGreaterThan(0);
    expect({ orders, traces, failures }).toEqual({ orders: unbroken.orders, traces: unbroken.traces, failures: [] });
  };
  /** A player gives no memory that is not plain data. */
  const memoryOf = (player) => {
    const memory = player.save();
    expect(memory).toBeDefined();
    return memory;
  };

  test("when it is saved and resumed every turn", () => same((player, seated) => seated(memoryOf(player))));

  test("when it is saved after it has decided, and asked again", () =>
    same((player, seated) => {
      player.decide();
      return seated(memoryOf(player));
    }));

  test("when it decides every turn twice", () =>
    same((player) => {
      player.decide();
      return player;
    }));
});
