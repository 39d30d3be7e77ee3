import { beforeAll, describe, expect, test } from "vitest";
import * as z from "zod";
import { tracksOpen } from "../model/victory.ts";
import { at, WIDTH } from "../rules/scene.fixture.ts";
import { inSight } from "../view/view.ts";
import { agents } from "./agents.ts";
import { many } from "./drill.fixture.ts";
import { PLAN_NAMES } from "./planner/plans/plan.ts";
import { TIERS } from "./planner/skills.ts";
import { amend, playOut, staged, WALL } from "./planner.fixture.ts";

describe("belief", () => {
  const levelsOf = (game) => [...game.think().belief.levels].map(Number);
  const RIVAL = {
    cities: [
      [0, 2, 10],
      [1, 20, 10, { capital: 1, size: "metropolis" }],
    ],
    units: [["scout", 0, 4, 10]],
  };

  test("rises in the fog while a rival builds unseen, and only with the skill", () => {
    const [skilled, blind] = [1, 0].map((belief) => {
      const game = staged(RIVAL, { parameters: { belief } });
      return many(3, () => {
        many(3, () => game.script());
        return game.think().belief.unseen;
      });
    });
    expect([skilled[1] > skilled[0], skilled[2] > skilled[1]]).toEqual([true, true]);
    expect(blind).toEqual([0, 0, 0]);
  });

  test("falls to nothing where it has looked", () => {
    const game = staged(RIVAL);
    many(8, () => game.script());
    const before = levelsOf(game);
    many(2, () => game.script({ 0: { do: "move", via: [at(14, 10)] } }));
    const seen = (_, tile) => inSight(game.views[0], tile);
    expect(Math.max(...before.filter(seen))).toBeGreaterThan(0);
    expect(Math.max(...levelsOf(game).filter(seen))).toBe(0);
  });

  test("follows a contact into the fog, and spreads", () => {
    const game = staged({ units: [["militia", 0, 6, 5], ...many(4, () => ["infantry", 1, 8, 5])] });
    game.script(Object.fromEntries(many(4, (n) => [n + 1, { do: "move", via: [at(10, 5)] }])));
    const places = many(3, () => {
      const tiles = levelsOf(game).flatMap((level, tile) => (level > 0 ? tile : []));
      game.script();
      return tiles;
    });
    expect(places[2].length).toBeGreaterThan(places[0].length);
    expect(places[2]).toContain(at(10, 5));
    expect(Math.max(...places[2].map((tile) => tile % WIDTH))).toBeLessThan(16);
  });
});

test.each([
  ["does not levy while it leads", 0, false],
  ["levies while it trails", 1, true],
])("with idle Works and no men, it %s on Tenure", (_, leader, levies) => {
  const game = staged({ horizon: 20, cities: [[0, 5, 5]] });
  game.suppose((world) => {
    amend(world, leader, { tenure: 500 });
    Object.assign(world.staffs[0].view, { manpower: 0, works: 1000 });
  });
  expect(game.think().orders.cities.some(({ levy }) => levy)).toBe(levies);
});

describe.each(TIERS)("%s", (name) => {
  test("concedes at no cost in revisions, but not while a Track is open to it", () => {
    const game = staged(
      { horizon: 24, rows: WALL, cities: [[0, 2, 5], ...many(3, (n) => [1, 22, 2 + 4 * n])] },
      { name },
    );
    let open = [];
    let decision = {};
    while (!game.world.outcome) {
      const { schedule, scores, gazette, turn } = game.world;
      open = tracksOpen(schedule, scores, gazette.totalStanding, 0, turn);
      decision = game.think();
      game.turn();
    }
    const { trace, orders } = decision;
    expect(trace.counts.revisions).toBe(1 + orders.units.length + orders.cities.length);
    expect([open, game.world.outcome.reason]).toEqual([[], expect.stringMatching(/verdict|resignation/)]);
  });
});

describe("a game's traces", () => {
  let game = {};
  beforeAll(async () => {
    game = await playOut([agents.overlord, agents.recruit], { map: "battle", seed: "trace" }, { turns: 14 });
  });

  test("count a revision for the block, and one for each unit and city that is ordered", () => {
    for (const [seat, traces] of game.traces.entries()) {
      const costs = game.orders.map((orders) => {
        const { units, cities } = JSON.parse(orders[seat]);
        return 1 + units.length + cities.length;
      });
      expect(traces.map(({ counts }) => counts.revisions)).toEqual(costs);
    }
  });

  test("are of their type", () => {
    const verdict = z.enum(["chosen", "rejected", "blocked"]);
    const [whole, text] = [z.int().nonnegative(), z.string().regex(/^(?!.*(undefined|NaN)).+$/)];
    const trace = z.strictObject({
      thoughts: z.array(
        z.strictObject({
          goal: text,
          verdict,
          score: z.int().optional(),
          reason: text.optional(),
          at: whole.optional(),
        }),
      ),
      spent: whole,
      counts: z.record(text, whole),
      detail: z.strictObject({
        aim: z.strictObject({
          track: z.enum(["Dominion", "Ascendancy", "Great Work", "Tenure"]),
          by: whole,
          short: whole,
          urgency: whole,
        }),
        replanning: text.nullable(),
        belief: z.strictObject({
          cell: whole,
          columns: whole,
          levels: z.string().regex(/^\d+$/),
          total: whole,
          unseen: whole,
        }),
        plans: z.array(
          z.strictObject({
            kind: z.enum(Object.keys(PLAN_NAMES)),
            name: text,
            at: whole,
            from: z.array(whole),
            verdict,
            score: z.int(),
            reason: text,
            results: z.record(text, z.int()).optional(),
            chance: whole.max(1000).optional(),
          }),
        ),
      }),
    });
    const plans = game.traces.flat().flatMap((each) => trace.parse(each).detail.plans);
    expect(new Set(plans.map((plan) => plan.verdict)).size).toBe(3);
    expect(plans.some(({ results }) => results)).toBe(true);
  });
});

test("the seat's count of revisions grows by each turn that is played", () => {
  const game = staged({ cities: [[0, 5, 5]], units: many(3, () => ["infantry", 0, 5, 6]) });
  let total = 0;
  for (let turn = 0; turn < 3; turn++) {
    game.think();
    const { units, cities } = game.turn();
    total += 1 + units.length + cities.length;
    expect(game.agent.save().memory.resolve.ledger).toEqual({ revisions: total, refused: 0 });
  }
});
