import { AgentPlayer, drive, Match, makeSecrets, saltFromText } from "fairfoe";
import { checkConformance } from "fairfoe/testing";
import { expect, test } from "vitest";
import { script } from "./ai/script.ts";
import { armyOf, distance, KINDS, landOf, STRIDE, tileAt } from "./board.ts";
import { hex } from "./game.ts";
import { deploy, generateMap, parseSetup } from "./maps.ts";
import { destinations, TURN_LIMIT } from "./rules.ts";
import suite from "./suite.ts";

const worldOf = (...rows) => hex.start(parseSetup({ rows }).value, saltFromText("test"));
const reasonFor = (world, orders) => hex.validate(hex.report(world, 0), orders).reason;

async function scoreOf(agent, opponent, games) {
  let points = 0;
  for (let game = 0; game < games; game++) {
    const { dice, seats } = makeSecrets(saltFromText(`test-${game}`), 2);
    const { match, opening } = Match.start(hex, generateMap(`test-${game >> 1}`), dice);
    const player = (salt, seat) =>
      new AgentPlayer(seat === game % 2 ? agent : opponent, { seat, salt, stream: [opening.updates[seat]] });
    await drive(match, seats.map(player));
    points += match.outcome.points[game % 2];
  }
  return points / games / 1000;
}

test("Hex keeps the seat contract", () =>
  checkConformance(suite, { agent: script, games: 1, presentFacts: (view) => view }));

test("a generated map is the same from both ends, with five flags and ten units a side", () => {
  const opposite = (tile) => tileAt(8, 12) - tile;
  const maps = Array.from({ length: 30 }, (_, seed) => generateMap(`map-${seed}`));
  for (const board of maps.map(deploy)) {
    for (const tile of landOf(board.ground)) expect(board.ground[opposite(tile)]).toBe(board.ground[tile]);
    expect(board.flags.map(({ at }) => opposite(at)).reverse()).toEqual(board.flags.map(({ at }) => at));
    expect([board.flags.length, board.units.length]).toEqual([5, 20]);
    expect(armyOf(board, 0).map(({ kind, at }) => [kind, opposite(at)])).toEqual(
      armyOf(board, 1).map(({ kind, at }) => [kind, at]),
    );
  }
  expect(new Set(maps.map(({ rows }) => rows.join())).size).toBe(30);
});

test("a move passes friends, stops in a wood, and is barred by enemies and lakes", () => {
  const cells = (row) => {
    const world = worldOf(row, "", "*f");
    return destinations(world, world.units[0]).map((tile) => (tile % STRIDE) / 2);
  };
  expect(["R....", "RF...", "R^...", "R.f..", "R~..."].map(cells)).toEqual([
    [0, 1, 2, 3],
    [0, 2, 3],
    [0, 1],
    [0, 1],
    [0],
  ]);
  for (const { move, sight } of Object.values(KINDS)) expect(sight).toBeGreaterThanOrEqual(move);
});

test("a kill frees its tile for the next order, and an unseen enemy is no target", () => {
  const world = worldOf("FaF..*", "R");
  const kill = [0, 1].map((unit) => ({ unit, to: world.units[unit].at, target: 3 }));
  const enter = { unit: 2, to: tileAt(0, 1) };
  expect(reasonFor(world, [...kill, enter])).toBeUndefined();
  expect(reasonFor(world, [kill[0], enter])).toBe("unit 2 cannot move there");
  expect(reasonFor(worldOf("F..f*"), [{ unit: 0, to: tileAt(0, 2), target: 1 }])).toMatch(/no such enemy in sight/);
});

test("a flag scores once it has outlasted the enemy's turn, and passing ends in a draw", () => {
  const world = worldOf("F*.......f");
  hex.resolve(world, [[{ unit: 0, to: tileAt(0, 1) }]]);
  expect(world.score).toEqual([0, 0]);
  while (!hex.outcome(world)) hex.resolve(world, []);
  expect([world.turn, hex.outcome(world)]).toEqual([16, { points: [1000, 0], decided: true, reason: "flags" }]);
  const still = worldOf("F*.......f");
  while (!hex.outcome(still)) hex.resolve(still, []);
  expect([still.turn, hex.outcome(still).decided]).toEqual([TURN_LIMIT, false]);
});

test("an unseen enemy is reported where it was last seen, and imagined within its reach", () => {
  const world = worldOf("F.f.......*");
  hex.resolve(world, []);
  hex.resolve(world, [undefined, [{ unit: 1, to: tileAt(0, 4) }]]);
  const view = hex.report(world, 0);
  expect(view.unseen).toMatchObject([{ id: 1, at: tileAt(0, 2), turn: 1 }]);
  expect(distance(hex.imagine(view, () => 0).units[1].at, tileAt(0, 2))).toBe(2);
});

test("skill decides, and sitting still loses", async () => {
  const turtle = { ...script, parameters: { ...script.parameters, advance: 0, capture: 0 } };
  const scattered = { ...script, parameters: { ...script.parameters, focus: 0 } };
  expect(await scoreOf(script, suite.agents.random, 6)).toBe(1);
  expect(await scoreOf(script, turtle, 6)).toBe(1);
  expect(await scoreOf(script, scattered, 20)).toBeGreaterThan(0.65);
});
