import { describe, expect, test } from "vitest";
import { drive } from "../../../core/index.ts";
import { sit } from "../../../lab/audit/sitting.ts";
import { auditGame, MIN_TWINS, reportAudit } from "../../../lab/audit.ts";
import { unitsOf } from "../model/board.ts";
import { distance } from "../model/grid.ts";
import { UNEXPLORED } from "../model/ground.ts";
import { findRoute } from "../model/route.ts";
import { knownAs } from "../rules/world.ts";
import { ADJACENT, ownUnits, REMEMBERED, SIGHTED } from "../view/view.ts";
import suite from "./index.ts";
import { chronicleOf, rollOf } from "./perturb/chronicle.ts";
import { citiesOf, lookoutOf } from "./perturb/lookout.ts";
import { SECRETS } from "./perturb/secrets.ts";

const { game, agents } = suite;
const battle = { map: { name: "battle" } };
const KINDS = Object.keys(SECRETS);

test("the audit finds nothing in Cascade or its default agent", async () => {
  const games = [];
  while (games.length < 20 && reportAudit(games, true).positions < MIN_TWINS) {
    games.push(await auditGame(suite, `audit-${games.length}`, battle));
  }
  const report = reportAudit(games, true);
  expect(report.findings).toEqual([]);
  expect(report).toMatchObject({ pass: true, agentErrors: 0 });
  expect(report.kinds.length).toBeGreaterThanOrEqual(10);
});

/** Twins cannot see a leak that was already in a seat's knowledge at the fork, such as one made by `start`. */
test("from the first turn on, a seat knows the ground and units that the written rules show it, and no others", async () => {
  const { match, players } = sit(suite, { seed: "lookout", map: { name: "standard" }, teams: true }, agents.random);
  const world = match.inspect((truth) => truth);
  const { board } = world;
  const famous = [...board.cities.values()].filter((city) => city.landmark || city.capital !== null);
  const explored = board.sides.map(() => new Set(famous.map(({ tile }) => tile)));
  let roll = rollOf(world);
  function compare() {
    const trails = [...chronicleOf(roll, world).trails.values()];
    roll = rollOf(world);
    const standing = roll.map((unit) => ({ unit, tiles: [unit.tile] }));
    for (const { view } of world.staffs) {
      const sightOf = (of) => lookoutOf(board, view.side, of, citiesOf(board, view.side)).sighted;
      for (const tile of sightOf(trails)) explored[view.seat].add(tile);
      const known = [...view.board.ground.keys()].filter((tile) => view.board.ground[tile] !== UNEXPLORED);
      expect(known).toEqual([...explored[view.seat]].sort((a, b) => a - b));
      const sighted = sightOf(standing);
      const words = (units) => units.map(({ tile, type, owner }) => `${tile} ${type.kind} ${owner}`).sort();
      const contacts = unitsOf(view.board).filter(({ sight }) => sight !== REMEMBERED);
      expect(words(contacts)).toEqual(words(roll.filter(({ tile }) => sighted.has(tile))));
    }
  }
  compare();
  await drive(match, players, { onStep: compare, stop: () => match.turn >= 40 });
  expect(match.turn).toBe(40);
});

describe("a leak planted in the rules is caught", () => {
  const enemies = ({ board }, { view }) => unitsOf(board).filter((unit) => unit.side !== view.side);
  const seenAt = (sight, field) => (world, staff) =>
    enemies(world, staff).flatMap((unit) => (knownAs(staff, unit)?.sight === sight ? unit[field] : []));

  /** The leak comes as a turn is played, not in the report at the fork, so only a tight `exposed` can catch it. */
  function leaking(what, tell) {
    const resolve = (world, orders) => {
      game.resolve(world, orders);
      for (const staff of world.staffs) staff.news.events.push({ type: "rumour", facts: tell(world, staff) });
    };
    const only = (draw) => (turn, subject, purpose, below) =>
      below === KINDS.length ? KINDS.indexOf(what) : draw(turn, subject, purpose, below);
    const perturb = (world, seat, draw) => suite.perturb(world, seat, only(draw));
    return { ...suite, game: { ...game, resolve }, perturb };
  }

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
    [
      "exact strength told without a Clash",
      "an adjacent unit's strength within its band",
      seenAt(ADJACENT, "strength"),
    ],
    ["a contact that follows its unit into the fog", "an unseen unit's place", seenAt(REMEMBERED, "tile")],
    ["a contact that is dropped when it dies unseen", "an unseen unit's life", seenAt(REMEMBERED, "owner")],
    [
      "true ids",
      "the count of units ever raised",
      ({ board }, { view }) => unitsOf(board).flatMap(({ owner, id }) => (owner === view.seat ? id : [])),
    ],
    [
      "routes planned over the true ground",
      "ground out of sight",
      ({ board }, { view }) =>
        ownUnits(view).map((unit) => unit.order?.via && findRoute(board, unit, unit.tile, unit.order.via[0])),
    ],
    [
      "the orders of a unit in sight",
      "an enemy's standing order",
      (world, staff) =>
        enemies(world, staff)
          .filter((unit) => unit.owner >= 0 && knownAs(staff, unit)?.sight)
          .map((unit) => knownAs(world.staffs[unit.owner], unit).order),
    ],
    ["what cities build", "an enemy city's production", ({ board }) => [...board.cities.values()].map((c) => c.build)],
    ["everybody's Manpower", "an enemy's Works and Manpower", ({ staffs }) => staffs.map(({ view }) => view.manpower)],
    ["a bit of the dice", "the dice", ({ dice }) => dice[0] & 1],
  ])("%s", async (_, what, tell) => {
    const leaky = leaking(what, tell);
    let findings = [];
    for (let index = 0; index < 20 && findings.length === 0; index++) {
      ({ findings } = await auditGame(leaky, `planted-${index}`, { ...battle, agent: agents.random }));
    }
    expect(findings[0]).toMatchObject({ kind: "leak", what, message: expect.stringMatching(/^the update differs/) });
  });
});
