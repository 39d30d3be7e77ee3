import { describe, expect, it } from "vitest";
import { groundOf, UNEXPLORED } from "../model/ground.ts";
import { RULES } from "../model/table.ts";
import { at, each, river, staff, times } from "./staff.fixture.ts";

const march = (x, y, followOn) => ({ is: "march", to: at(x, y), followOn });
const line = { is: "screen", from: at(10, 2), to: at(10, 14) };
const unexplored = ({ view }) => view.board.ground.filter((ground) => ground === UNEXPLORED).length;

describe("March", () => {
  it("arrives, says so, and takes up its follow-on", () => {
    const game = staff({ units: [["infantry", 0, 2, 5]] });
    const followOn = { is: "reserve", at: at(8, 5), radius: 3 };
    game.give({ 0: { posture: march(8, 5, followOn) } });
    game.wait(2);
    expect([game.place(0), game.duty(0).posture, game.told("finished").length]).toEqual([[8, 5], followOn, 1]);
  });

  it("goes round a garrison that lies on its way", () => {
    const game = staff({
      units: [
        ["infantry", 0, 2, 5],
        ["militia", -1, 8, 5],
      ],
      cities: [[-1, 8, 5]],
    });
    game.give({ 0: { posture: march(14, 5) } });
    game.wait(6);
    expect([game.place(0), game.told("reaction")]).toEqual([[14, 5], []]);
  });

  it("gets a crowd over one bridge and brings it to rest", () => {
    const game = staff({ rows: river(10, 8), units: times(24, (n) => ["infantry", 0, 6 + (n % 2), 6 + (n % 3)]) });
    game.give(each(0, 24, { posture: march(14, 8) }));
    game.wait(12);
    expect([game.told("finished").length, game.told("failed")]).toEqual([24, []]);
    expect(times(24, (n) => [game.place(n)[0] > 10, game.known(0, n).route])).toEqual(times(24, () => [true, []]));
    expect(game.isStill()).toBe(true);
  });

  it.each([
    ["Postures", (x) => ({ posture: march(x, 1) })],
    ["Tasks", (x) => ({ order: { do: "move", via: [at(x, 1)] } })],
  ])("lets two full stacks under %s pass in a defile", (_, to) => {
    const rows = ["^".repeat(24), "", "^".repeat(24)];
    const game = staff({ rows, units: times(8, (n) => ["infantry", 0, n < 4 ? 9 : 10, 1]) });
    game.give({ ...each(0, 4, to(16)), ...each(4, 8, to(3)) });
    game.wait(7, () => expect(Math.max(...game.world.board.count)).toBeLessThanOrEqual(4));
    expect(times(8, (n) => game.away(n, at(n < 4 ? 16 : 3, 1)) <= 1)).toEqual(times(8, () => true));
  });

  it("takes another bridge when friends are parked on the near one", () => {
    const game = staff({
      rows: river(10, 8, 14),
      units: [["armour", 0, 8, 8], ...times(4, () => ["militia", 0, 10, 8])],
    });
    game.give({ 0: { posture: march(13, 8) } });
    game.wait(14);
    expect(game.place(0)).toEqual([13, 8]);
  });
});

describe("Screen", () => {
  const riflemen = times(3, (n) => ["infantry", 0, 5, 12 - 4 * n]);

  it("spreads along its line without crossing, and Holds once it has stopped", () => {
    const game = staff({ units: riflemen });
    game.give(each(0, 3, { posture: line }));
    game.wait(2, () => expect(game.units[0].stance).toBe("advance"));
    expect(times(3, game.place)).toEqual([
      [10, 12],
      [10, 8],
      [10, 4],
    ]);
    game.wait(1);
    expect(game.units[0].stance).toBe("hold");
    expect(game.isStill()).toBe(true);
  });

  it("spreads over an area", () => {
    const game = staff({ units: times(4, () => ["armour", 0, 1, 1]) });
    game.give(each(0, 4, { posture: { is: "screen", from: at(6, 4), to: at(14, 12), area: true } }));
    game.wait(6);
    expect(times(4, game.place).sort()).toEqual([
      [12, 10],
      [12, 6],
      [8, 10],
      [8, 6],
    ]);
  });

  it.each([
    [8, 8],
    [7, 10],
  ])("has a hysteresis of 2: from column %i it ends in %i", (from, to) => {
    const game = staff({ units: [["infantry", 0, from, 8]] });
    game.give({ 0: { posture: line } });
    game.wait(3);
    expect(game.place(0)).toEqual([to, 8]);
  });

  it("stops short when its line runs over water", () => {
    const game = staff({ rows: river(10), units: riflemen });
    game.give(each(0, 3, { posture: line }));
    game.wait(5);
    expect([times(3, (n) => game.place(n)[0]), game.told("failed"), game.isStill()]).toEqual([[8, 8, 8], [], true]);
  });

  it.each([3, 4, 5])("is not driven off by a Scout parked at range %i", (range) => {
    const game = staff({
      units: [
        ["infantry", 0, 10, 8],
        ["scout", 0, 11, 6],
        ["scout", 1, 10 + range, 8],
      ],
    });
    game.give({ 0: { posture: line, sanctions: { risk: "cautious" } } });
    expect(game.known(0, 2).sight).toBe(1);
    expect([game.isStill(), game.told("reflex"), game.units[0].stance]).toEqual([true, [], "hold"]);
  });

  it("strikes what comes near, and is not lured away", () => {
    const game = staff({
      units: [["armour", 0, 10, 8], ["scout", 0, 15, 5], ...times(4, (n) => ["scout", 1, 12 + 2 * n, 8])],
    });
    game.give({ 0: { posture: line } });
    game.wait(10, () => expect(game.away(0, at(10, 8))).toBeLessThanOrEqual(6));
    expect(game.told("clash").length).toBeGreaterThan(0);
  });
});

describe("a Screen under attack", () => {
  it("reacts, fights back and keeps its line", () => {
    const units = [...times(5, (n) => ["infantry", 0, 10, 6 + n]), ["infantry", 1, 13, 8]];
    const game = staff({
      units,
      cities: [
        [0, 8, 8],
        [1, 15, 8],
      ],
    });
    game.give(each(0, 5, { posture: { is: "screen", from: at(10, 6), to: at(10, 10) } }));
    game.give({ 5: { order: { do: "attackTile", tile: at(10, 8) } } });
    game.wait(8);
    expect(game.told("reaction").length).toBeGreaterThan(0);
    expect(game.told("clash").some(({ result }) => result === "broke") || !game.alive(5)).toBe(true);
    expect(times(5, (n) => game.away(n, at(10, 6 + n)) <= 3)).toEqual(times(5, () => true));
    expect(game.isStill()).toBe(true);
  });
});

describe("Survey", () => {
  const survey = { posture: { is: "survey" } };

  it("explores everything, through mountains that it first took for open ground", () => {
    const rows = times(16, (y) => (y % 4 === 1 ? "......^^...^^....^^" : ""));
    const game = staff({ rows, units: [["scout", 0, 1, 1]] });
    game.give({ 0: survey });
    game.wait(30);
    expect([unexplored(game), game.told("failed")]).toEqual([0, []]);
  });

  it("shares the work", () => {
    const left = (scouts) => {
      const game = staff({ units: times(scouts, () => ["scout", 0, 12, 10]) });
      game.give(each(0, scouts, survey));
      game.wait(2);
      return unexplored(game);
    };
    expect(2 * left(4)).toBeLessThan(left(1));
  });

  it.each([3, 4, 5])("is not blinded by a Scout parked at range %i, even when cut off", (range) => {
    const game = staff({
      units: [
        ["scout", 0, 8, 5, { unsupplied: 2 }],
        ["scout", 1, 8 + range, 5],
      ],
    });
    game.give({ 0: survey });
    game.wait(25);
    expect([unexplored(game), game.told("reflex"), game.told("clash")]).toEqual([0, [], []]);
  });

  it("avoids what would leave it a share under 700", () => {
    const flees = (kind) => {
      const game = staff({
        units: [
          [kind, 0, 8, 5],
          ["militia", 1, 9, 5],
        ],
      });
      game.give({ 0: survey });
      return game.duty(0).reflex === "withdraw";
    };
    expect([flees("scout"), flees("flak"), RULES.command.surveyAvoids]).toEqual([true, false, 700]);
  });

  it("keeps to its area, and then rests", () => {
    const game = staff({ units: [["scout", 0, 5, 5]] });
    game.give({ 0: { posture: { is: "survey", around: { tile: at(6, 6), radius: 6 } } } });
    game.wait(10, () => expect(game.away(0, at(6, 6))).toBeLessThanOrEqual(6));
    expect(game.view.board.ground[at(12, 12)]).not.toBe(UNEXPLORED);
    expect([game.isStill(), game.known(0, 0).route]).toEqual([true, []]);
  });
});

describe("Garrison", () => {
  it("digs in at its city, and does not leave it for a target", () => {
    const game = staff({
      units: [
        ["infantry", 0, 2, 5],
        ["cadre", 1, 7, 5],
      ],
      cities: [[0, 6, 5]],
    });
    game.give({ 0: { posture: { is: "garrison", city: at(6, 5) }, sanctions: { engagement: "defend" } } });
    game.wait(4, undefined, { opportunities: "take" });
    expect([game.place(0), game.units[0].works]).toEqual([[6, 5], 2]);
  });

  it("with no city named, goes where garrisons and Cadre are wanted", () => {
    const cities = [
      [0, 4, 5, { integration: 0 }],
      [0, 8, 5, { integration: 0, size: "city" }],
      [0, 0, 19],
    ];
    const game = staff({ units: [...times(3, () => ["infantry", 0, 3, 5]), ["cadre", 0, 3, 5]], cities });
    game.give(each(0, 4, { posture: { is: "garrison" } }));
    game.wait(3);
    expect([game.stack(4, 5).length, game.stack(8, 5).length]).toEqual([2, 2]);
    game.wait(26);
    expect([at(4, 5), at(8, 5)].map((tile) => game.city(tile).integration)).toEqual([100, 100]);
  });
});

describe("Escort", () => {
  it("stays with its charge, and ends when that is lost", () => {
    const game = staff({
      units: [
        ["infantry", 0, 2, 8],
        ["depot", 0, 3, 5],
      ],
    });
    game.give({ 0: { posture: { is: "escort", unit: game.id(1) } }, 1: { posture: march(15, 5) } });
    game.wait(2);
    game.wait(5, () => expect(game.away(0, game.units[1].tile)).toBeLessThanOrEqual(1));
    expect(game.place(0)).toEqual([15, 5]);

    const lost = staff({
      units: [
        ["militia", 0, 2, 12],
        ["depot", 0, 3, 5],
        ["armour", 1, 5, 5],
      ],
    });
    lost.give({
      0: { posture: { is: "escort", unit: lost.id(1) } },
      2: { order: { do: "attackTile", tile: at(3, 5) } },
    });
    expect([lost.told("failed"), lost.duty(0)]).toMatchObject([[{ setback: "target lost" }], {}]);
    expect(() => lost.give({ 0: { posture: { is: "escort", unit: 2 } } })).toThrow(/no such unit of yours/);
    expect(() => lost.give({ 0: { posture: { is: "escort", unit: lost.id(2) } } })).toThrow(/no such unit of yours/);
  });
});

describe("Reserve", () => {
  const reserve = { posture: { is: "reserve", at: at(8, 8), radius: 4 } };

  it("closes on an enemy within its radius, and comes back", () => {
    const game = staff({
      units: [
        ["armour", 0, 8, 8],
        ["scout", 0, 12, 4],
        ["militia", 1, 12, 8, { strength: 10 }],
        ["militia", 1, 16, 1],
      ],
      cities: [[0, 8, 10]],
    });
    game.give({ 0: reserve });
    game.wait(5);
    expect([game.alive(2), game.units[3].strength, game.place(0)]).toEqual([false, 100, [8, 8]]);
  });

  it("outlasts a quarry that it cannot get at", () => {
    const game = staff({
      rows: river(10),
      units: [
        ["infantry", 0, 8, 8],
        ["scout", 0, 9, 7],
        ["infantry", 1, 12, 8],
      ],
    });
    for (const [y, row] of river(10).entries())
      game.world.staffs[0].view.board.ground[at(row.length - 1, y)] = groundOf("river");
    game.give({ 0: reserve });
    expect([game.isStill(), game.told("failed")]).toEqual([true, []]);
  });
});
