import { expect, test } from "vitest";
import { drive } from "../../../core/index.ts";
import { sit } from "../../../lab/audit/sitting.ts";
import { auditGame, inTurn, reportAudit } from "../../../lab/audit.ts";
import { unitsOf } from "../model/board.ts";
import { UNEXPLORED } from "../model/ground.ts";
import { ownUnits, REMEMBERED } from "../view/view.ts";
import { exerciseMap } from "./exercise.ts";
import suite from "./index.ts";
import { chronicleOf, rollOf } from "./perturb/chronicle.ts";
import { citiesOf, lookoutOf } from "./perturb/lookout.ts";
import { alarmedTiles } from "./perturb/publicity.ts";

const { agents } = suite;

test("the audit finds nothing in Cascade, its default agent or its exercise", async () => {
  const text = exerciseMap("allies", [0, 0, 1]).replace(/horizon \d+/, "horizon 12");
  const games = [
    await auditGame(suite, "audit-0", { map: { name: "battle" } }),
    await auditGame(inTurn(suite, 1), "audit-1", { map: { name: "exercise", text } }),
  ];
  const { findings, agentErrors, positions, kinds } = reportAudit(games, true);
  expect([findings, agentErrors]).toEqual([[], 0]);
  expect(positions).toBeGreaterThanOrEqual(30);
  expect(kinds.length).toBeGreaterThanOrEqual(12);
});

test("a default audit brings every rule into play, and standing orders for every seat", async () => {
  const seen = new Set();
  for (const game of [1, 3]) {
    const playing = inTurn(suite, game);
    const { match, players } = sit(playing, { seed: `audit-${game}` }, playing.agents.default);
    const world = match.inspect((truth) => truth);
    const automated = new Set();
    const onStep = () => {
      for (const { view, news } of world.staffs) {
        for (const { type } of news.events) seen.add(type);
        for (const { duty } of ownUnits(view)) for (const field of Object.keys(duty)) seen.add(field);
        if (ownUnits(view).some(({ duty, order }) => duty.posture && !order)) automated.add(view.seat);
      }
      for (const list of ["alarms", "warrants"]) if (world.gazette[list].length > 0) seen.add(list);
    };
    await drive(match, players, { onStep });
    expect(automated.size).toBe(world.staffs.length);
  }
  const rules = "posture sanctions formation posting reflex salvo flak strike cutOff tally alarms warrants".split(" ");
  expect([...seen]).toEqual(expect.arrayContaining(rules));
});

/** Twins cannot see a leak that was already in a seat's knowledge at the fork, such as one made by `start`. */
test.each([
  { seed: "lookout", map: { name: "standard" }, teams: true },
  { seed: "alarms", map: { name: "exercise", text: exerciseMap("alarms", [0, 1]) } },
])(
  "from the first turn on, a seat knows the ground and units that the written rules show it, and no others: $seed",
  async (options) => {
    const { match, players } = sit(suite, options, agents.random);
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
        const sightOf = (of) =>
          lookoutOf(board, view.side, of, citiesOf(board, view.side), alarmedTiles(world, view.side)).sighted;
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
    await drive(match, players, { onStep: compare, stop: () => match.turn >= 20 });
    expect(match.turn).toBe(20);
  },
);
