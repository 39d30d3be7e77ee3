/** Leaks planted in Cascade. Each comes as a turn is played, not in the report at the fork, so only a tight `exposed` can catch it. */
import { expect, test } from "vitest";
import { drawFrom } from "../../../../core/draw.ts";
import { audit } from "../../../../lab/audit.ts";
import { setOrder } from "../../command/desk.ts";
import { stackAt, unitsOf } from "../../model/board.ts";
import { distance, tilesWithin } from "../../model/grid.ts";
import { findRoute } from "../../model/route.ts";
import { supplyField, UNSUPPLIED } from "../../model/supply.ts";
import { knownAs } from "../../rules/world.ts";
import { ADJACENT, alarmSites, inSight, ownUnits, REMEMBERED, SIGHTED } from "../../view/view.ts";
import { exerciseMap } from "../exercise.ts";
import suite from "../index.ts";
import { perturb } from "../perturb.ts";

const { game, agents } = suite;

const short = (sides) => (seed) => exerciseMap(seed, sides).replace(/horizon \d+/, "horizon 4");

/** The first finding of an audit of short exercises, in which only one secret is changed. */
async function caught(changes, what, text = short([0, 1])) {
  const leaky = {
    ...suite,
    game: { ...game, ...changes },
    setup: ({ seed }) => ({ map: { text: text(seed) } }),
    perturb: (world, seat, draw) => perturb(world, seat, draw, [what]),
  };
  const { findings } = await audit(leaky, { agent: agents.random, seeds: "planted", games: 30, bail: true });
  expect(findings[0]).toMatchObject({ kind: "leak", what });
  return findings[0].message;
}

const telling = (tell) => ({
  resolve(world, orders) {
    const before = world.staffs.map((staff) => tell(world, staff));
    game.resolve(world, orders);
    for (const [seat, staff] of world.staffs.entries())
      staff.news.events.push({ type: "rumour", facts: [before[seat], tell(world, staff)] });
  },
});
const enemies = ({ board }, { view }) => unitsOf(board).filter((unit) => unit.side !== view.side);
const seenAt = (sight, field) => (world, staff) =>
  enemies(world, staff).flatMap((unit) => (knownAs(staff, unit)?.sight === sight ? unit[field] : []));
const ordersInSight = (read) => (world, staff) =>
  enemies(world, staff)
    .filter((unit) => unit.owner >= 0 && knownAs(staff, unit)?.sight)
    .map((unit) => read(knownAs(world.staffs[unit.owner], unit)));
const ledgersInSight =
  (field) =>
  ({ board }, { view }) =>
    [...board.cities.values()].filter(({ tile }) => inSight(view, tile)).map((city) => city[field]);
const plans =
  (list) =>
  ({ staffs }) =>
    staffs.map(({ view }) => view.plans[list].length);

test.each([
  [
    "sight that reaches one tile too far",
    "the number of unseen units",
    (world, staff) =>
      enemies(world, staff).filter(({ tile }) =>
        ownUnits(staff.view).some((own) => distance(world.board.grid, own.tile, tile) <= own.type.sight + 1),
      ).length,
  ],
  ["strength told at a distance", "a distant unit's condition", seenAt(SIGHTED, "strength")],
  ["a Stance told at a distance", "a distant unit's Stance and works", seenAt(SIGHTED, "stance")],
  ["supply told at a distance", "a distant or unseen unit's supply", seenAt(SIGHTED, "unsupplied")],
  ["exact strength told without a Clash", "an adjacent unit's strength within its band", seenAt(ADJACENT, "strength")],
  ["a contact that follows its unit into the fog", "an unseen unit's place", seenAt(REMEMBERED, "tile")],
  ["a contact that is dropped when it dies unseen", "an unseen unit's life", seenAt(REMEMBERED, "owner")],
  [
    "true ids",
    "the count of units ever raised",
    ({ board }, { view }) => unitsOf(board).flatMap(({ owner, id }) => (owner === view.seat ? id : [])),
  ],
  [
    "a supply overlay of the true board",
    "ground out of sight",
    ({ board }, { view }) => supplyField(board, view.seat).join(),
  ],
  [
    "a rival's supply, which tells of its Depots",
    "an unseen Depot, Flak or Cadre",
    ({ board }, { view }) => supplyField(board, 1 - view.seat).join(),
  ],
  ["the Task of a unit in sight", "an enemy's Task", ordersInSight(({ order }) => order)],
  ["the Posture of a unit in sight", "an enemy's Posture", ordersInSight(({ duty }) => duty.posture)],
  ["the Sanctions of a unit in sight", "an enemy's Sanctions", ordersInSight(({ duty }) => duty.sanctions)],
  ["a call for fire overheard", "an enemy's call for fire or second salvo", ordersInSight(({ duty }) => duty.call)],
  ["a count of Formations", "an enemy's Formation", plans("formations")],
  ["a count of Postings", "an enemy's Posting", plans("postings")],
  ["what a city in sight builds", "an enemy city's production", ledgersInSight("build")],
  ["the Unrest of a city in sight", "an enemy city's Integration and Unrest", ledgersInSight("unrest")],
  ["the expansions of a city in sight", "an enemy city's levies and expansions", ledgersInSight("expansions")],
  ["the Loyalty of a city in sight", "a city's Loyalty to an enemy", ledgersInSight("loyalty")],
  ["everybody's Manpower", "an enemy's Works and Manpower", ({ staffs }) => staffs.map(({ view }) => view.manpower)],
  [
    "an Alarm that shows the tiles around its sites",
    "the number of unseen units",
    ({ board, gazette }, { view }) =>
      alarmSites(gazette, view.side).flatMap((site) =>
        tilesWithin(board.grid, site, 1).map((tile) => board.count[tile]),
      ),
  ],
  [
    "an Alarm that shows a garrison's strength",
    "a distant unit's condition",
    ({ board, gazette }, { view }) =>
      alarmSites(gazette, view.side).flatMap((site) => stackAt(board, site).map(({ strength }) => strength)),
  ],
  [
    "blind fire that tells what lay near it",
    "the number of unseen units",
    ({ board }, { news }) =>
      news.events.flatMap(({ type, tile }) =>
        ["salvo", "bombardment"].includes(type) && tile
          ? tilesWithin(board.grid, tile, 1).map((near) => board.count[near])
          : [],
      ),
  ],
])("%s is caught", async (_, what, tell) => {
  expect(await caught(telling(tell), what)).toMatch(/^the update differs/);
});

test.each([
  ["Sanctions", "an ally's orders", (view) => ownUnits(view).map(({ duty }) => duty.sanctions)],
  ["Manpower", "an ally's cities and stocks", (view) => view.manpower],
])("an ally's %s, shared, is caught", async (_, what, read) => {
  const tell = ({ staffs }, { view }) => staffs.map((ally) => ally.view.side === view.side && read(ally.view));
  expect(await caught(telling(tell), what, short([0, 0, 1]))).toMatch(/^the update differs/);
});

/** Nobody fights here, so the dice stay hidden, and so does the ground between the cities. */
const peace = () => `@${".".repeat(20)}@\nhorizon 4\ncity A 0,0 seat 0 landmark\ncity B 21,0 seat 1 landmark
unit militia 0,0 seat 0\nunit militia 21,0 seat 1`;

test.each([
  [
    "a Tally told before it is published",
    "the dice, and so the Tallies and Warrants to come",
    ({ dice }) => drawFrom(dice, 48, 0, "tally", 2),
  ],
  [
    "a route planned over the true ground",
    "ground out of sight",
    ({ board }, { view }) => ownUnits(view).map((unit) => findRoute(board, unit, 0, 21)),
  ],
])("%s is caught", async (_, what, tell) => {
  expect(await caught(telling(tell), what, peace)).toMatch(/^the update differs/);
});

test("a Posture that reads the true board is caught", async () => {
  function resolve(world, orders) {
    for (const staff of world.staffs) {
      for (const unit of ownUnits(staff.view).filter(({ duty, order }) => duty.posture && !order)) {
        const away = ({ tile }) => distance(world.board.grid, unit.tile, tile);
        const [weakest] = enemies(world, staff)
          .filter((enemy) => away(enemy) <= 8)
          .sort((a, b) => a.strength - b.strength);
        if (weakest) setOrder(staff, unit, { do: "move", via: [weakest.tile] });
      }
    }
    game.resolve(world, orders);
  }
  expect(await caught({ resolve }, "an unseen unit's condition")).toMatch(/^the update differs/);
});

test("a refusal that depends on the true supply is caught", async () => {
  const truth = {};
  const keeping =
    (make) =>
    (...inputs) => {
      truth.world = make(...inputs);
      return truth.world;
    };
  function validate(view, orders) {
    const supply = supplyField(truth.world.board, view.seat);
    const checked = game.validate(view, orders);
    const reached = supply.filter((points) => points !== UNSUPPLIED).length;
    return checked.ok ? checked : { ok: false, reason: `${checked.reason}; supply reaches ${reached} tiles` };
  }
  const changes = { start: keeping(game.start), load: keeping(game.load), validate };
  expect(await caught(changes, "ground out of sight", peace)).toMatch(/^the answer to trial orders differs/);
});
