import fc from "fast-check";
import { expect, test } from "vitest";
import { makeSecrets, saltFromText } from "../../../core/secrets.ts";
import { random } from "../ai/random.ts";
import { cascade } from "../game.ts";
import { sideOf, stackAt, unitsOf } from "../model/board.ts";
import { distance } from "../model/grid.ts";
import { STEP_COST, terrainOf } from "../model/ground.ts";
import { standingOf } from "../model/pieces.ts";
import { UNIT_KINDS } from "../model/table.ts";
import { describeAll } from "../view/update.ts";
import { theatre } from "./scene.fixture.ts";
import { startWorld } from "./start.ts";
import { knownAs } from "./world.ts";

const tracks = { dominion: { share: 600, ebbFrom: 5, vigil: 15 }, ascendancy: true, greatWork: true, warrants: true };
const wire = (value) => JSON.parse(JSON.stringify(value));

/** Crowded positions, so that random orders make every rule fire: up to 70 units on 12×10 tiles of mixed ground. */
const melee = fc
  .record({
    sides: fc.constantFrom([0, 1], [0, 1, 2], [0, 0, 1, 1], [0, 1, 2, 3, 4, 5]),
    rows: fc.array(fc.string({ unit: fc.constantFrom(..."......fhm^~o=#"), minLength: 12, maxLength: 12 }), {
      minLength: 10,
      maxLength: 10,
    }),
    stacks: fc.uniqueArray(
      fc.record({
        x: fc.nat(11),
        y: fc.nat(9),
        seat: fc.nat(59),
        city: fc.integer({ min: 0, max: 3 }),
        kinds: fc.array(fc.constantFrom(...UNIT_KINDS), { minLength: 1, maxLength: 4 }),
      }),
      { minLength: 14, maxLength: 28, selector: ({ x, y }) => `${x},${y}` },
    ),
  })
  .map(({ sides, rows, stacks }) => {
    const standing = stacks.filter(({ x, y }) => !"^~".includes(rows[y][x]));
    const units = standing.flatMap(({ x, y, seat, kinds }) => kinds.map((kind) => [kind, seat % sides.length, x, y]));
    const cities = standing
      .filter(({ city }) => city === 0)
      .map(({ x, y, seat }) => [seat % sides.length, x, y, { size: "metropolis", industry: 3, landmark: x % 2 === 0 }]);
    return theatre({ sides, rows, units, cities, horizon: 25, ...tracks });
  });

function playRandomly(world, seed, check) {
  const { seats } = makeSecrets(saltFromText(seed), world.staffs.length);
  const agents = seats.map((salt, seat) => random.create({ seat, salt, parameters: {} }));
  const views = [];
  for (;;) {
    const updates = agents.map((_, seat) => cascade.report(world, seat));
    for (const [seat, update] of updates.entries()) {
      views[seat] = cascade.absorb(views[seat], wire(update));
      agents[seat].observe(wire(update));
    }
    check(views, updates);
    if (world.outcome || world.turn > 25) return;
    const orders = [];
    for (const seat of cascade.toAct(world)) {
      const checked = cascade.validate(views[seat], agents[seat].decide({ limit: 0, spent: 0 }) ?? {});
      if (!checked.ok) throw new Error(checked.reason);
      orders[seat] = checked.value;
    }
    cascade.resolve(world, orders);
  }
}

/** Everything wrong with the true board. */
function boardFaults({ board, staffs, scores, outcome }) {
  const faults = [];
  if (new Set(unitsOf(board).map(({ mark }) => mark)).size < unitsOf(board).length)
    faults.push("units share their dice");
  for (const unit of unitsOf(board)) {
    const stack = stackAt(board, unit.tile);
    if (!stack.includes(unit) || stack.length !== board.count[unit.tile]) faults.push("unit missing from its stack");
    if (stack.length > 4) faults.push("stack over four");
    if (stack.some(({ side }) => side !== unit.side)) faults.push("enemies share a tile");
    if (STEP_COST[board.ground[unit.tile]] === 0) faults.push("unit on an impassable tile");
    const inRange =
      unit.strength > 0 && unit.strength <= 100 && unit.disorder >= 0 && unit.disorder <= 100 && unit.works <= 2;
    if (!inRange || !Number.isInteger(unit.strength + unit.disorder)) faults.push("fitness out of range");
    const city = board.cities.get(unit.tile);
    if (city && city.size !== "ruins" && unit.type.line && sideOf(board, city.owner) !== unit.side)
      faults.push("city not captured");
  }
  for (const { view } of staffs) {
    if (view.works < 0 || view.manpower < 0) faults.push("debt");
    const held = [...board.cities.values()].filter(({ owner }) => sideOf(board, owner) === view.side);
    if (!outcome && scores[view.side].standing !== held.reduce((sum, city) => sum + standingOf(city), 0))
      faults.push("stale Standing");
  }
  return faults;
}

/** Everything wrong with a seat's knowledge, judged by the sight rules written out afresh. */
function knowledgeFaults({ board, turn, gazette }, staff) {
  const { view } = staff;
  const friends = unitsOf(board).filter(({ side }) => side === view.side);
  const eyes = [
    ...friends.map(({ tile, type }) => [
      tile,
      (type.kind === "scout" ? 4 : 2) + (terrainOf(board.ground[tile]) === "hill" ? 1 : 0),
    ]),
    ...[...board.cities.values()]
      .filter(({ owner }) => sideOf(board, owner) === view.side)
      .map(({ tile }) => [tile, 3]),
    ...gazette.alarms.flatMap(({ side, sites }) => (side === view.side ? [] : sites.map((tile) => [tile, 0]))),
  ];
  const sees = (tile) => eyes.some(([eye, radius]) => distance(board.grid, eye, tile) <= radius);
  const faults = [];
  for (let tile = 0; tile < board.grid.size; tile++) {
    if (sees(tile) !== view.watchers[tile] > 0) faults.push("wrong sight");
    if (view.board.count[tile] !== (sees(tile) ? board.count[tile] : 0)) faults.push("wrong stack");
    if (sees(tile) && view.board.ground[tile] !== board.ground[tile]) faults.push("wrong ground");
    if (sees(tile) && view.board.cities.get(tile)?.owner !== board.cities.get(tile)?.owner) faults.push("wrong owner");
  }
  for (const unit of unitsOf(board).filter(({ tile }) => sees(tile))) {
    const known = knownAs(staff, unit);
    const adjacent = friends.some(({ tile }) => distance(board.grid, tile, unit.tile) === 1);
    const level = unit.side === view.side || known.clashed >= turn - 1 ? 3 : adjacent ? 2 : 1;
    if (known.sight !== level || known.tile !== unit.tile || known.type !== unit.type) faults.push("wrong contact");
    if (level >= 2 && (known.stance !== unit.stance || known.works !== unit.works))
      faults.push("wrong Stance or works");
    if (level >= 2 && Math.abs(known.strength - unit.strength) > (level === 2 ? 15 : 0)) faults.push("wrong strength");
    if (level === 3 && known.disorder !== unit.disorder) faults.push("wrong disorder");
    if (
      unit.owner !== view.seat &&
      (known.order || Object.keys(known.duty).length || (unit.side !== view.side && known.route.length))
    )
      faults.push("another seat's order");
  }
  return faults;
}

function checkWorld(world, views) {
  expect(boardFaults(world)).toEqual([]);
  for (const [seat, staff] of world.staffs.entries()) {
    expect(knowledgeFaults(world, staff)).toEqual([]);
    expect(JSON.stringify(describeAll(views[seat]))).toBe(JSON.stringify(describeAll(staff.view)));
    for (const layer of ["first", "count", "holder", "control"])
      expect(views[seat].board[layer].join()).toBe(staff.view.board[layer].join());
    expect(views[seat].watchers.join()).toBe(staff.view.watchers.join());
  }
}

test("the board and every seat's knowledge stay sound through random melees", () => {
  const happened = new Set();
  const sound = fc.property(melee, fc.string(), (position, seed) => {
    const world = startWorld(position, saltFromText(seed));
    playRandomly(world, seed, (views, updates) => {
      checkWorld(world, views);
      for (const event of updates.flatMap(({ events }) => events))
        happened.add(event.fate ?? event.result ?? event.setback ?? event.what ?? event.reflex ?? event.type);
    });
  });
  fc.assert(sound, { seed: 1, numRuns: 30, endOnFailure: true });
  const rare = [
    "broke",
    "withdrew",
    "no retreat",
    "losses",
    "reaction",
    "bombardment",
    "captured",
    "built",
    "diverted",
    "contact",
    "overrun",
    "salvo",
    "called",
    "withheld",
    "strike",
    "flak",
    "withdraw",
    "take cover",
    "regroup",
    "halted",
    "taken",
    "cutOff",
    "revolted",
    "razed",
    "tally",
  ];
  expect([...happened]).toEqual(expect.arrayContaining(rare));
}, 120_000);

test.each([
  ["battle", [0, 1]],
  ["duel", [0, 1]],
  ["standard", [0, 0, 1, 1]],
])(
  "they stay sound on a generated %s map",
  (map, sides) => {
    const world = cascade.start(cascade.parseSetup({ map, seed: "sound", sides }).value, saltFromText("sound"));
    playRandomly(world, "sound", (views) => checkWorld(world, views));
  },
  120_000,
);
