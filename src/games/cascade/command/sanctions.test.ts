import { describe, expect, it } from "vitest";
import { mandateOf } from "../view/mandate.ts";
import { predict } from "../view/predictor.ts";
import { at, staff, times } from "./staff.fixture.ts";

const march = (x, y, followOn) => ({ is: "march", to: at(x, y), followOn });
const move = (x, y, until) => ({ do: "move", via: [at(x, y)], until });

describe("Sanctions", () => {
  it("have a default for each Posture, under the unit's own", () => {
    const game = staff({ units: times(4, (n) => ["infantry", 0, 2 * n, 2]) });
    const screen = { is: "screen", from: at(0, 2), to: at(0, 6) };
    game.give({
      0: { posture: screen },
      1: { posture: march(20, 2) },
      2: { posture: { is: "survey" } },
      3: { posture: screen, sanctions: { odds: 850 } },
    });
    expect(times(4, (n) => mandateOf(game.view, game.known(0, n)).sanctions)).toMatchObject([
      { engagement: "favourable", odds: 700 },
      { engagement: "defend" },
      { engagement: "never", risk: "cautious" },
      { engagement: "favourable", odds: 850 },
    ]);
    expect(() => game.give({ 0: { sanctions: { odds: 650 } } })).toThrow(/odds/);
  });

  const attacks = (sanctions, units, cities = []) => {
    const game = staff({ units, cities });
    game.give({ 0: { sanctions } });
    return game.told("clash").length > 0;
  };

  it("Engagement decides whether a unit starts a fight", () => {
    const weak = [
      ["armour", 0, 5, 5],
      ["scout", 1, 6, 5],
    ];
    const equal = [
      ["infantry", 0, 5, 5],
      ["infantry", 1, 6, 5],
    ];
    const outcomes = (units) =>
      ["never", "defend", "favourable", "always"].map((engagement) => attacks({ engagement }, units));
    expect(outcomes(weak)).toEqual([false, false, true, true]);
    expect(outcomes(equal)).toEqual([false, false, false, true]);
  });

  it("Favourable counts every friend in reach, and each of its odds asks for more", () => {
    const least = (odds) => {
      const band = (strength) => [...times(3, (n) => ["infantry", 0, 5, 4 + n, { strength }]), ["infantry", 1, 6, 5]];
      return times(61, (n) => 40 + n).find((strength) => attacks({ engagement: "favourable", odds }, band(strength)));
    };
    const [low, middle, high] = [600, 700, 850].map(least);
    expect(low).toBeLessThan(middle);
    expect(middle).toBeLessThan(high);
  });

  it("Favourable does not throw away a unit that the exchange would finish", () => {
    const band = (strength) => [
      ["infantry", 0, 5, 5, { strength }],
      ...times(2, () => ["armour", 0, 5, 4]),
      ["infantry", 1, 6, 5],
    ];
    expect([100, 15].map((strength) => attacks({ engagement: "favourable" }, band(strength)))).toEqual([true, false]);
  });

  it("Never withdraws when attacked", () => {
    const game = staff({
      units: [
        ["armour", 0, 5, 5],
        ["infantry", 1, 6, 5],
      ],
    });
    game.give({
      0: { posture: { is: "reserve", at: at(5, 5), radius: 2 }, sanctions: { engagement: "never" } },
      1: { order: { do: "attackTile", tile: at(5, 5) } },
    });
    expect(game.told("clash")).toMatchObject([{ result: "withdrew" }]);
  });

  it("Seize decides which cities a unit takes", () => {
    const takes = (seize) => {
      const game = staff({
        units: [["infantry", 0, 5, 5]],
        cities: [
          [1, 6, 5],
          [1, 23, 19],
        ],
      });
      game.give({ 0: { posture: march(9, 5), sanctions: { seize } } });
      game.wait(3);
      expect(game.place(0)).toEqual([9, 5]);
      return game.city(at(6, 5)).owner === 0;
    };
    const storms = (seize) =>
      attacks(
        { engagement: "always", seize },
        [
          ["armour", 0, 5, 5],
          ["militia", 1, 6, 5],
        ],
        [[1, 6, 5]],
      );
    expect(["never", "undefended", "free"].map(takes)).toEqual([false, true, true]);
    expect(["never", "undefended", "free"].map(storms)).toEqual([false, false, true]);
  });
});

describe("targets", () => {
  const chosen = (position, more = {}) => {
    const game = staff(position);
    game.give({ 0: { sanctions: { engagement: "favourable" }, ...more } });
    return game.told("clash")[0].defender.tile;
  };

  it("go by worth, so a crippled Scout is no decoy for a Battery", () => {
    const units = [
      ["armour", 0, 5, 5],
      ["scout", 1, 6, 4, { strength: 10 }],
      ["battery", 1, 6, 5],
    ];
    expect(chosen({ units })).toBe(at(6, 5));
  });

  it("count the whole of a stack that has no retreat", () => {
    const units = [
      ["armour", 0, 1, 1],
      ["battery", 1, 2, 2],
      ...times(2, () => ["battery", 1, 0, 0, { strength: 60 }]),
    ];
    expect(chosen({ units })).toBe(at(0, 0));
    expect(chosen({ units: units.map(([kind, seat, x, y, more]) => [kind, seat, x + 5, y + 5, more]) })).toBe(at(7, 7));
  });

  it("then go by the assigned area, and then by age", () => {
    const units = [
      ["armour", 0, 5, 5],
      ["scout", 1, 6, 6],
      ["scout", 1, 4, 4],
    ];
    expect(chosen({ units })).toBe(at(6, 6));
    expect(chosen({ units }, { posture: { is: "reserve", at: at(3, 3), radius: 2 } })).toBe(at(4, 4));
  });

  it("do not stop a Battery on the march unless its friends are closing on them", () => {
    const shells = (friends) => {
      const game = staff({ units: [["battery", 0, 5, 5], ["militia", 1, 7, 7], ...friends] });
      game.give({ 0: { posture: march(20, 5), sanctions: { engagement: "favourable" } } });
      return game.told("bombardment").length;
    };
    expect([shells([]), shells([["infantry", 0, 5, 7]])]).toEqual([0, 1]);
  });
});

describe("an Opportunity", () => {
  const attending = { attending: true };
  const open = {
    units: [["infantry", 0, 5, 5]],
    cities: [
      [1, 4, 6],
      [1, 23, 19],
    ],
  };
  const shy = { seize: "never" };

  it("halts a March and banks its movement", () => {
    const game = staff(open);
    game.give({ 0: { posture: march(20, 5), sanctions: shy } }, attending);
    expect(game.told("opportunity")).toMatchObject([{ cause: "open city", tile: at(4, 6), result: "halted" }]);
    expect(game.place(0)).toEqual([5, 5]);
    game.wait(1, undefined, attending);
    expect([game.place(0), game.units[0].banked]).toEqual([[9, 5], 0]);
  });

  it.each([
    ["a Task", { order: move(20, 5) }, attending],
    ["a March with a follow-on", { posture: march(20, 5, { is: "survey" }) }, attending],
    ["an absent seat's unit", { posture: march(20, 5) }, {}],
  ])("is raised for %s without halting it", (_, orders, more) => {
    const game = staff(open);
    game.give({ 0: { ...orders, sanctions: shy } }, more);
    expect(game.told("opportunity")).toMatchObject([{ result: "left" }]);
    expect(game.place(0)[0]).toBe(7);
  });

  it("is taken under the standing policy, except by a Task", () => {
    for (const [orders, owner] of [
      [{ posture: march(20, 5) }, 0],
      [{ order: move(20, 5) }, 1],
    ]) {
      const game = staff(open);
      game.give({ 0: { ...orders, sanctions: shy } }, { opportunities: "take" });
      expect(game.city(at(4, 6)).owner).toBe(owner);
    }
  });

  it("is not raised again for the same cause within 5 turns", () => {
    const game = staff(open);
    const turns = [];
    game.give({ 0: { sanctions: shy } }, attending);
    game.wait(10, () => game.events(0, "opportunity").length && turns.push(game.view.turn - 1), attending);
    expect(turns).toEqual([6, 11]);
  });

  it("needs odds of 500 on a valuable target, and 900 on any other", () => {
    const raised = (kind) =>
      times(50, (n) => {
        const game = staff({
          units: [
            ["armour", 0, 5, 5, { strength: 2 * n + 2 }],
            [kind, 1, 6, 5],
          ],
        });
        const { pLow } = predict(game.view, game.known(0, 0), at(6, 5));
        game.give({ 0: { sanctions: { engagement: "defend" } } });
        return [pLow, game.told("opportunity")[0]?.cause];
      });
    const [rich, poor] = [raised("rockets"), raised("scout")];
    expect(new Set(rich.map(([, cause]) => cause)).size).toBe(2);
    for (const [p, cause] of rich) expect(cause).toBe(p >= 500 ? "valuable target" : undefined);
    for (const [p, cause] of poor) expect(cause).toBe(p >= 900 ? "overwhelming odds" : undefined);
    const game = staff({
      units: [
        ["armour", 0, 5, 5],
        ["scout", 1, 6, 5, { strength: 10 }],
      ],
    });
    game.give({ 0: { sanctions: { engagement: "defend" } } });
    expect(game.told("opportunity")).toMatchObject([{ cause: "overwhelming odds" }]);
  });
});
