import { describe, expect, it } from "vitest";
import { RULES } from "../model/table.ts";
import { threatRadius } from "../view/prospects.ts";
import { at, each, staff, times } from "./staff.fixture.ts";

const march = (x, y, followOn) => ({ is: "march", to: at(x, y), followOn });
const move = (x, y, until) => ({ do: "move", via: [at(x, y)], until });

describe("the three levels", () => {
  it("leave a unit with no standing orders alone", () => {
    const game = staff({
      units: [
        ["infantry", 0, 5, 5, { disorder: 60 }],
        ["armour", 1, 7, 5],
        ["cadre", 1, 4, 5],
      ],
    });
    expect(game.isStill()).toBe(true);
    expect(game.told("reflex").length + game.told("opportunity").length).toBe(0);
  });

  it("put a Task before the Posture, which resumes when it is done", () => {
    const game = staff({ units: [["infantry", 0, 5, 5]] });
    game.give({ 0: { posture: march(12, 7), order: move(5, 7) } });
    expect(game.place(0)).toEqual([5, 7]);
    game.wait(1);
    expect(game.place(0)).toEqual([7, 7]);
  });

  it("put a Reflex before the Task, which keeps its Stance and resumes", () => {
    const game = staff({ units: [["infantry", 0, 5, 5, { disorder: 35 }]], rows: [...times(6, () => ""), "....f"] });
    game.give({ 0: { sanctions: { risk: "prudent" }, order: move(12, 6) } });
    expect([game.place(0), game.duty(0).reflex]).toEqual([[4, 6], "take cover"]);
    game.wait(1);
    expect([game.place(0), game.duty(0).reflex, game.units[0].stance]).toEqual([[6, 6], undefined, "hold"]);
  });
});

it.each([
  ["bomber", {}],
  ["depot", { works: 1 }],
])("a March ends at once for a %s that cannot walk", (kind, extras) => {
  const game = staff({ cities: [[0, 5, 5]], units: [[kind, 0, 5, 5, extras]] });
  game.give({ 0: { posture: march(15, 5) } });
  expect([game.duty(0).posture, game.told("failed")]).toMatchObject([undefined, [{ setback: "no route" }]]);
});

describe("Reflexes", () => {
  it("withdraw from a threat without attacking, overrunning or seizing anything", () => {
    const game = staff({
      rows: ["^^^^^^^^^^", "..........", "^^^..^^^^^", "^^^^^^^^^^"],
      units: [
        ["infantry", 0, 5, 1],
        ["armour", 1, 7, 1],
        ["cadre", 1, 4, 1],
      ],
      cities: [[1, 3, 2]],
    });
    game.give({ 0: { posture: march(0, 1), sanctions: { engagement: "always", seize: "free" } } });
    expect([game.duty(0).reflex, game.place(0)]).toEqual(["withdraw", [3, 1]]);
    expect([game.alive(2), game.city(at(3, 2)).owner, game.told("clash")]).toEqual([true, 1, []]);
  });

  it("take cover instead of making an attack that is allowed", () => {
    const game = staff({
      units: [
        ["armour", 0, 5, 5, { disorder: 30 }],
        ["scout", 1, 6, 5],
      ],
    });
    game.give({ 0: { posture: march(9, 5), sanctions: { engagement: "always" } } });
    expect([game.duty(0).reflex, game.units[0].stance, game.told("clash")]).toEqual(["take cover", "entrench", []]);
  });

  it("do not hold a cut-off unit in cover, where it would never recover", () => {
    const game = staff({ units: [["infantry", 0, 5, 5, { disorder: 30, unsupplied: 2 }]] });
    game.give({ 0: { sanctions: { risk: "prudent" }, order: move(5, 15) } });
    game.wait(4);
    expect(game.place(0)).toEqual([5, 15]);
  });

  it("end with the standing orders that they came from", () => {
    const game = staff({ units: [["infantry", 0, 5, 5, { disorder: 50 }]] });
    game.give({ 0: { sanctions: { risk: "prudent" } } });
    expect(game.duty(0).reflex).toBe("take cover");
    game.give({ 0: { sanctions: null } });
    expect(game.duty(0)).toEqual({});
  });

  it("regroup instead of making an attack that is allowed", () => {
    const game = staff({
      units: [
        ["infantry", 0, 5, 5],
        ["armour", 0, 5, 12],
        ["scout", 1, 6, 13],
      ],
    });
    const sanctions = { pace: "concentrated", engagement: "always" };
    game.give(each(0, 2, { formation: 1 }), { formations: [{ id: 1, name: "A", posture: march(20, 5), sanctions }] });
    expect([game.duty(1).reflex, game.told("clash")]).toEqual(["regroup", []]);
    expect(game.away(1, game.units[0].tile)).toBeLessThanOrEqual(3);
  });

  // Typical Armour attacks at 1190, so a defence of 595 has a share of 334, and 1190 of 500.
  it.each([
    ["prudent", "infantry", { works: 1 }, false],
    ["prudent", "infantry", { works: 1, strength: 98 }, true],
    ["bold", "infantry", { strength: 20 }, false],
    ["cautious", "infantry", { works: 2 }, true],
    ["cautious", "antitank", {}, false],
  ])("when %s, %s %j withdraws from Armour: %s", (risk, kind, fitness, withdraws) => {
    const game = staff({
      units: [
        [kind, 0, 5, 5, fitness],
        ["armour", 1, 7, 5],
      ],
    });
    game.give({ 0: { sanctions: { risk } } });
    expect(game.duty(0).reflex === "withdraw").toBe(withdraws);
    expect(RULES.command.risk.prudent.share).toBe(334);
  });

  it("take an enemy's move, from 1 to 6, as its threat radius", () => {
    expect([0, 1, 4, 6, 9].map((move) => threatRadius({ type: { move } }))).toEqual([1, 1, 4, 6, 6]);
    const game = staff({
      units: [
        ["infantry", 0, 5, 5],
        ["infantry", 0, 4, 7],
        ["scout", 0, 9, 9],
        ["armour", 1, 9, 5],
      ],
    });
    game.give(each(0, 2, { sanctions: { risk: "prudent" } }));
    expect([game.duty(0).reflex, game.away(0, at(9, 5)), game.duty(1).reflex]).toEqual(["withdraw", 5, undefined]);
  });

  it("do not walk straight back into what they have just fled", () => {
    const game = staff({
      units: [
        ["infantry", 0, 3, 8],
        ["armour", 1, 9, 8],
      ],
    });
    game.give({ 0: { posture: march(18, 8) } });
    game.wait(17);
    expect(game.place(0)).toEqual([18, 8]);
    expect(game.told("reflex").length).toBeLessThanOrEqual(2);
  });
});

describe("a Task ends", () => {
  const ends = (units, order, turns) => {
    const game = staff({ units });
    game.give({ 0: { order } });
    game.wait(turns - 2);
    expect(game.known(0, 0).order).not.toBe(null);
    game.wait(1);
    expect(game.known(0, 0).order).toBe(null);
    expect(game.told("failed")).toEqual([]);
    return game;
  };

  it("on arrival", () => {
    expect(ends([["infantry", 0, 5, 5]], move(11, 5, { is: "arrival" }), 3).place(0)).toEqual([11, 5]);
  });

  it("on arrival only after its other waypoints", () => {
    const patrol = { do: "move", via: [at(9, 5), at(5, 5)], until: { is: "arrival" } };
    expect(ends([["infantry", 0, 5, 5]], patrol, 4).place(0)).toEqual([5, 5]);
  });

  it("on a given turn", () => {
    const game = ends([["infantry", 0, 5, 5]], move(20, 5, { is: "turn", turn: 4 }), 4);
    expect([game.place(0), game.told("finished").length]).toEqual([[11, 5], 1]);
  });

  it("on contact", () => {
    const game = ends(
      [
        ["infantry", 0, 5, 5],
        ["militia", 1, 11, 7],
      ],
      move(20, 5, { is: "contact" }),
      3,
    );
    expect(game.place(0)).toEqual([9, 5]);
  });

  it("when strength is below a level", () => {
    const order = { do: "attackTile", tile: at(6, 5), until: { is: "weak", below: 85 } };
    expect(
      ends(
        [
          ["infantry", 0, 5, 5],
          ["armour", 1, 6, 5],
        ],
        order,
        2,
      ).told("clash"),
    ).toHaveLength(1);
  });

  it("when the target is gone", () => {
    const order = { do: "bombardTile", tile: at(7, 5), until: { is: "targetGone" } };
    const game = staff({
      units: [
        ["battery", 0, 5, 5],
        ["infantry", 1, 7, 5],
      ],
    });
    game.give({ 0: { order } });
    game.give({ 1: { order: move(12, 5) } });
    expect([game.told("bombardment").length, game.told("finished").length]).toEqual([1, 1]);
  });
});
