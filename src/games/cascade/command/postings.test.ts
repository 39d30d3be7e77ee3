import { describe, expect, it } from "vitest";
import { saltFromText } from "../../../core/secrets.ts";
import { random } from "../ai/random.ts";
import { cascade } from "../game.ts";
import { distance } from "../model/grid.ts";
import { startWorld } from "../rules/start.ts";
import { campaign, campaignOrders } from "../suite/benchmarks/campaign.ts";
import { musters, shortfall } from "../view/requisitions.ts";
import { ownCities, ownUnits } from "../view/view.ts";
import { at, each, river, staff, times } from "./staff.fixture.ts";

describe("a Posting", () => {
  const homes = times(3, (n) => [0, 1, 2 + 6 * n, { size: "metropolis" }]);
  const front = (id, x, y, requisition, more) => ({
    id,
    name: `Front ${id}`,
    at: at(x, y),
    weight: 1,
    requisition,
    ...more,
  });
  const posted = ({ view }, id) => ownUnits(view).filter(({ duty }) => duty.posting === id);

  it("counts those present, in transit and in production, and builds no more than it asks for", () => {
    const game = staff({ units: [["infantry", 0, 18, 8]], cities: homes.slice(0, 1) });
    game.give({ 0: { posting: 1 } }, { postings: [front(1, 18, 8, { infantry: 5 })] });
    game.wait(2);
    const { infantry } = musters(game.view).get(1);
    expect([infantry.present, infantry.inTransit, infantry.inProduction, shortfall(infantry)]).toEqual([1, 1, 1, 2]);
    game.wait(25);
    expect(posted(game, 1).map(({ duty }) => duty.present)).toEqual(times(5, () => true));
    expect(game.isStill()).toBe(true);
  });

  it("shares output in proportion to weight", () => {
    const game = staff({ cities: homes });
    game.give({}, { postings: [front(1, 12, 3, { infantry: 99 }, { weight: 3 }), front(2, 12, 14, { infantry: 99 })] });
    game.wait(23);
    const [first, second] = [1, 2].map((id) => posted(game, id).length);
    expect(second).toBeGreaterThan(5);
    expect(Math.abs(first - 3 * second)).toBeLessThanOrEqual(3);
  });

  it("is damped by recent deliveries", () => {
    const game = staff({ cities: homes });
    game.give({}, { postings: [front(1, 12, 3, { infantry: 3 })] });
    game.wait(1);
    game.give({}, { postings: [front(1, 12, 3, { infantry: 4 })] });
    expect([posted(game, 1).length, musters(game.view).get(1).infantry.inProduction]).toEqual([3, 0]);
    game.wait(4);
    expect(posted(game, 1)).toHaveLength(4);
  });

  it("falls back on Reserve when the unit that it escorts is gone, and keeps its units", () => {
    const game = staff({
      units: [
        ["infantry", 0, 12, 3],
        ["depot", 0, 20, 3],
        ["scout", 1, 21, 3],
      ],
    });
    const posture = { is: "escort", unit: game.id(1) };
    game.give(
      { 0: { posting: 1 }, 2: { order: { do: "attackTile", tile: at(20, 3) } } },
      { postings: [front(1, 12, 3, { infantry: 1 }, { posture })] },
    );
    expect([game.view.plans.postings[0].posture, game.duty(0).posting]).toEqual([undefined, 1]);
    expect(game.told("failed")).toMatchObject([{ setback: "target lost" }]);
  });

  it("leaves alone a city that does not feed it", () => {
    const game = staff({ cities: homes.slice(0, 1) });
    game.give({}, { postings: [front(1, 12, 3, { infantry: 3 })], cities: [{ city: at(1, 2), feeds: false }] });
    game.wait(4);
    expect(game.told("built")).toEqual([]);
  });

  it("re-aims only when its front has moved more than 5 tiles", () => {
    const game = staff({});
    const aims = [10, 15, 16].map((x) => {
      game.give({}, { postings: [front(1, x, 3, {})] });
      return game.view.plans.postings[0].aim;
    });
    expect(aims).toEqual([at(10, 3), at(10, 3), at(16, 3)]);
  });

  it("garrisons and integrates what it takes, a Metropolis too, and calls the garrison back", () => {
    const units = [...times(6, (n) => ["infantry", 0, 3, 7 + (n % 2)]), ["cadre", 0, 3, 8], ["militia", -1, 6, 8]];
    const game = staff({
      units,
      cities: [
        [0, 1, 8, { size: "metropolis" }],
        [-1, 6, 8, { size: "metropolis" }],
      ],
    });
    game.give(each(0, 7, { posting: 1 }), { postings: [front(1, 6, 8, { infantry: 6, cadre: 1 })] });
    game.wait(10);
    expect(posted(game, 1).filter(({ duty }) => duty.detached)).toHaveLength(2);
    game.wait(28);
    expect([game.city(at(6, 8)).integration, game.told("revolted")]).toEqual([100, []]);
    expect(posted(game, 1).filter(({ duty }) => duty.detached)).toEqual([]);
  });

  it("fixes Depots where supply runs out, until its front is supplied", () => {
    const game = staff({ units: [["infantry", 0, 13, 8]], cities: [[0, 1, 8, { size: "metropolis" }]] });
    game.give({ 0: { posting: 1 } }, { postings: [front(1, 13, 8, { infantry: 1, depot: 1 })] });
    game.wait(24);
    const fixed = ownUnits(game.view).filter(({ type, works }) => type.kind === "depot" && works > 0);
    expect([fixed.map(({ tile }) => tile), game.units[0].unsupplied]).toEqual([[at(6, 8), at(10, 8)], 0]);
    expect(game.isStill()).toBe(true);
  });

  it("ends when nobody can reach its front", () => {
    const game = staff({ rows: river(10), units: [["armour", 0, 5, 8]] });
    game.give({ 0: { posting: 1 } }, { postings: [front(1, 20, 8, { armour: 1 })] });
    game.wait(20);
    expect([game.told("failed"), game.view.plans.postings]).toMatchObject([[{ setback: "no route" }], []]);
  });

  it.each(["a", "b"])("beats the random agent with no further orders, on seed %s", (seed) => {
    const world = cascade.start(cascade.parseSetup({ seed }).value, saltFromText(seed));
    const enemy = random.create({ seat: 1, salt: saltFromText(seed), parameters: {} });
    const { view } = world.staffs[0];
    const away = ({ tile }) => distance(view.board.grid, tile, ownCities(view)[0].tile);
    const [first] = [...view.board.cities.values()]
      .filter(({ owner }) => owner !== 0)
      .sort((a, b) => away(a) - away(b));
    const requisition = { infantry: 10, armour: 4, battery: 3, scout: 1, cadre: 2, depot: 1 };
    const opening = {
      postings: [{ id: 1, name: "Front", at: first.tile, weight: 1, requisition, advance: true }],
      units: ownUnits(view).map(({ id }) => ({ unit: id, posting: 1 })),
    };
    while (!world.outcome) {
      enemy.observe(structuredClone(cascade.report(world, 1)));
      cascade.resolve(world, [world.turn === 1 ? opening : {}, enemy.decide({})]);
    }
    expect(world.outcome.points).toEqual([1000, 0]);
  });
});

it("a campaign under standing orders goes on the same after it is saved or copied", () => {
  const theatre = campaign();
  const world = startWorld(theatre, saltFromText("campaign"));
  cascade.resolve(
    world,
    world.staffs.map(({ view }) => cascade.validate(view, campaignOrders(theatre, view)).value),
  );
  for (let turn = 0; turn < 3; turn++) cascade.resolve(world, []);
  const [first, ...others] = [cascade.load(cascade.save(world)), cascade.copy(world), world].map((twin) => {
    for (let turn = 0; turn < 2; turn++) cascade.resolve(twin, []);
    expect(twin.staffs[0].news.events.some(({ type }) => type === "clash")).toBe(true);
    return cascade.save(twin);
  });
  for (const other of others) expect(other).toEqual(first);
});
