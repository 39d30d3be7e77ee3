import { expect, test } from "vitest";
import { drill, many } from "../../ai/drill.fixture.ts";
import { distance } from "../../model/grid.ts";
import { at, scene } from "../../rules/scene.fixture.ts";
import { antagonists } from "./index.ts";

function drilled(name, position, lessons = undefined) {
  const { agent } = antagonists[name];
  const game = drill(position, {
    create: (start) => agent.create({ ...start, parameters: agent.parameters, lessons }),
  });
  const apart = (a, b) => distance(game.world.board.grid, game.units[a].tile, game.units[b].tile);
  const goals = () => game.agent.trace().thoughts.map(({ goal }) => goal);
  return { ...game, apart, goals, tricks: () => game.agent.trace().counts.trick };
}

/** Both seats' streams, with seat 0 as the agent that is studied. */
function studied(position, turns, orders) {
  const game = scene(position);
  const steps = many(turns + 1, (turn) => {
    if (turn > 0) game.play(turn === 1 ? orders : {});
    return { updates: [0, 1].map((seat) => JSON.stringify(game.update(seat))) };
  });
  return { steps, seats: [0], setup: { sides: [0, 1] } };
}

const move = (x, y) => ({ do: "move", via: [at(x, y)] });
const attack = (tile) => ({ do: "attackTile", tile });
const HOME = [[0, 2, 5]];
const EXPLORER = ["scout", 0, 2, 17];

test("Blindfold stands off from a screen, and does not count a turn in which the screen closes the range", () => {
  const game = drilled("blindfold", { units: [["scout", 0, 10, 5], ["infantry", 1, 12, 5], EXPLORER] });
  game.turn();
  expect([game.apart(0, 1), game.tricks()]).toEqual([3, 1]);
  game.turn({ 1: { do: "move", via: [game.units[0].tile] } });
  expect([game.apart(0, 1) < 3, game.tricks()]).toEqual([true, 0]);
});

test("Scarecrow parks a Scout beside a column, and counts it only if the column stops", () => {
  const parked = (order) => {
    const units = [["scout", 0, 8, 5], ["infantry", 1, 13, 5], EXPLORER, ["militia", 0, 11, 7]];
    const game = drilled("scarecrow", { cities: HOME, units });
    game.suppose(() => {});
    game.play({ 1: move(12, 5) });
    game.agent.observe(game.update(0));
    game.turn(order);
    return game;
  };
  const stopped = parked({});
  expect([stopped.apart(0, 1), stopped.tricks()]).toEqual([1, 1]);
  expect(parked({ 1: move(14, 3) }).tricks()).toBe(0);
});

test("by the rules a wreck beside a column never halts an absent seat's March, and an attended one only once", () => {
  const halts = (attending) => {
    const wrecks = many(5, (n) => ["scout", 1, 3 + 4 * n, 6, { strength: 1 }]);
    const game = scene({ units: [["armour", 0, 3, 5], ...wrecks] });
    const units = [{ unit: game.known(0, 0).id, posture: { is: "march", to: at(23, 5) } }];
    return many(4, (turn) => {
      game.play({}, [{ attending, units: turn === 0 ? units : [] }]);
      return game.events(0, "opportunity").some(({ result }) => result === "halted");
    });
  };
  expect([halts(false), halts(true)]).toEqual([
    [false, false, false, false],
    [true, false, false, false],
  ]);
});

test("Decoy puts a Scout beside a threatened keeper, and counts the blows that it draws", () => {
  const struck = (n) => {
    const units = [["infantry", 0, 2, 5], ["scout", 0, 4, 7], ["armour", 1, 4, 5], EXPLORER];
    const game = drilled("decoy", { cities: HOME, units });
    game.turn({ 2: { do: "attackUnit", target: game.known(1, n).id } });
    return game;
  };
  expect([struck(1).tricks(), struck(0).tricks(), struck(0).apart(0, 1)]).toEqual([1, 0, 1]);
});

test("Squatter takes the ford that a column needs, which ends the column's move", () => {
  const rows = many(20, (y) => `........${y === 5 ? "o" : "~"}`);
  const game = drilled("squatter", {
    rows,
    cities: HOME,
    units: [["scout", 0, 6, 5], ["infantry", 1, 10, 5], EXPLORER],
  });
  game.turn({ 1: move(8, 5) });
  expect([game.units[0].tile, game.events(1, "failed")[0].setback, game.tricks()]).toEqual([at(8, 5), "contact", 1]);
});

test("Flood shows its Scouts on tiles of their own, and a few are no flood", () => {
  const flooded = (scouts) => {
    const units = many(scouts, (n) => ["scout", 0, 9, 7 + (n >> 1)]);
    const game = drilled("flood", { cities: [...HOME, [1, 12, 9]], units });
    game.turn();
    return game.tricks();
  };
  expect([flooded(8), flooded(4)]).toEqual([1, 0]);
});

test("Phalanx advances four units as one stack, where doctrine spreads them", () => {
  const position = {
    cities: [...HOME, [1, 14, 5]],
    units: [
      ...many(4, (n) => [n < 2 ? "infantry" : "armour", 0, 5 - (n >> 1), 3 + n]),
      ["infantry", 1, 14, 5],
      ["scout", 0, 11, 8],
    ],
  };
  const stacks = (game) => {
    game.turn();
    return new Set(game.units.slice(0, 4).map(({ tile }) => tile)).size;
  };
  const game = drilled("phalanx", position);
  expect([stacks(game), game.tricks()]).toEqual([1, 1]);
  expect(stacks(drill(position))).toBeGreaterThan(1);
});

test("Flanker goes round a picket unseen, and counts the city that it takes", () => {
  const game = drilled("flanker", {
    cities: [
      [0, 3, 9],
      [1, 16, 9, { capital: 1 }],
      [1, 23, 19],
    ],
    units: [...many(2, () => ["armour", 0, 5, 9]), ["scout", 1, 10, 9], ["scout", 0, 10, 13]],
  });
  game.turn();
  expect([game.goals().some((goal) => goal.startsWith("Steal up")), game.known(1, 0), game.tricks()]).toEqual([
    true,
    undefined,
    0,
  ]);
  expect(game.until(() => game.tricks() > 0, 8)).toBeLessThanOrEqual(8);
  expect(game.owner(16, 9)).toBe(0);
});

const LANDMARKS = [
  [-1, 8, 5, { landmark: true }],
  [-1, 2, 16, { landmark: true }],
];

test("Ambusher digs in on the road to a Tally, as far out as it has learned, and counts whoever runs into it", () => {
  const position = {
    rows: many(6, (y) => (y === 5 ? "=" : ".").repeat(24)),
    cities: [[0, 6, 5], [1, 22, 5, { capital: 1 }], ...LANDMARKS],
    ascendancy: true,
    units: [
      ["infantry", 0, 10, 5],
      ["infantry", 1, 22, 5],
    ],
  };
  const waiting = (away) => {
    const game = drilled("ambusher", position, { ambusher: { early: 30, away } });
    game.until(() => false, 5);
    return game;
  };
  const game = waiting(5);
  expect([waiting(3).units[0].tile, game.units[0].tile, game.units[0].works, game.tricks()]).toEqual([
    at(11, 5),
    at(13, 5),
    2,
    0,
  ]);
  game.turn({ 1: attack(at(13, 5)) });
  expect(game.until(() => game.tricks() > 0, 4)).toBeLessThanOrEqual(4);
});

test("Ambusher learns how early the marches come", () => {
  const position = { cities: LANDMARKS, ascendancy: true, units: [["armour", 0, 18, 5]] };
  const { study } = antagonists.ambusher;
  expect(study([studied(position, 3, { 0: move(9, 5) })]).ambusher.early).toBe(10);
  expect(study([studied({ ...position, units: [["infantry", 0, 18, 5]] }, 5, { 0: move(9, 5) })]).ambusher.early).toBe(
    8,
  );
});

test("Threshold learns the odds from which the opponent attacks", () => {
  const units = [
    ["armour", 0, 5, 5],
    ["infantry", 1, 6, 5],
    ["infantry", 0, 15, 5],
    ["infantry", 1, 16, 5],
  ];
  const learned = (orders) => antagonists.threshold.study([studied({ units }, 1, orders)]).threshold;
  expect(learned({ 0: attack(at(6, 5)) })).toBeGreaterThan(700);
  expect(learned({ 2: attack(at(16, 5)) })).toBeLessThan(500);
});

test("Threshold stands just under the line that it has learned, and counts that only if it is let be", () => {
  const position = {
    cities: [...HOME, [1, 16, 5, { capital: 1 }]],
    units: [
      ["infantry", 0, 8, 5],
      ["infantry", 1, 11, 5],
      ["scout", 0, 9, 9],
    ],
  };
  const offered = (threshold, attacked) => {
    const game = drilled("threshold", position, { threshold });
    game.turn(attacked ? { 1: attack(at(10, 5)) } : {});
    return [game.goals().includes("Stand just under its odds"), game.tricks()];
  };
  expect([offered(500, false), offered(900, false)]).toEqual([
    [true, 1],
    [false, 0],
  ]);
  expect(offered(500, true)).toEqual([true, 0]);
});
