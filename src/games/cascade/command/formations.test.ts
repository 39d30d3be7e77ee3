import { describe, expect, it } from "vitest";
import { at, each, river, staff, times } from "./staff.fixture.ts";

const march = (x, y, followOn) => ({ is: "march", to: at(x, y), followOn });

describe("a Formation", () => {
  const column = ["infantry", "infantry", "armour", "scout", "battery", "flak"].map((kind, n) => [
    kind,
    0,
    2 + (n % 2),
    8,
  ]);
  const form = (game, posture, sanctions, count = column.length) =>
    game.give(each(0, count, { formation: 1 }), { formations: [{ id: 1, name: "First", posture, sanctions }] });
  const spread = (game) =>
    Math.min(...[0, 1, 4, 5].map((guide) => Math.max(...times(6, (n) => game.away(n, game.units[guide].tile)))));

  it("marches Van first, then Main, Guns and Rear", () => {
    const game = staff({ units: column });
    form(game, march(22, 8), { pace: "concentrated" });
    game.wait(4);
    const [main, van, gun, rear] = [2, 3, 4, 5].map((n) => game.place(n)[0]);
    expect([van - main, main - gun, gun - rear]).toEqual([1, 1, 1]);
  });

  it.each([[[]], [river(10, 3)]])("keeps within 3 tiles at Concentrated pace, and finishes", (rows) => {
    const game = staff({ rows, units: column });
    form(game, march(20, 8), { pace: "concentrated" });
    game.wait(17, () => expect(spread(game)).toBeLessThanOrEqual(3));
    expect([game.told("finished").length, game.view.plans.formations[0].posture]).toEqual([1, undefined]);
    expect(game.isStill()).toBe(true);
  });

  it("strings out at Free pace", () => {
    const game = staff({ units: column });
    form(game, march(22, 8));
    game.wait(2);
    expect(spread(game)).toBeGreaterThan(3);
  });

  it("sends its Van up to a contact that nobody has identified", () => {
    const gauged = (role) => {
      const game = staff({ units: [...column, ["infantry", 1, 11, 11]] });
      form(game, march(22, 8), { pace: "concentrated" });
      game.give({ 3: { role } });
      game.wait(5);
      return game.known(0, 6).gauged > 0;
    };
    expect([gauged("van"), gauged("rear")]).toEqual([true, false]);
  });

  it.each([
    ["takes an open city", [], {}, 0],
    ["stops beside an open city that it may not seize", [], { seize: "never" }, 1],
    ["stops beside a garrison that it may not fight", [["militia", 1, 14, 8]], {}, 1],
    ["storms a garrison", [["militia", 1, 14, 8]], { engagement: "favourable", seize: "free" }, 0],
  ])("%s, and finishes", (_, garrison, sanctions, owner) => {
    const game = staff({
      units: [...column, ...garrison],
      cities: [
        [0, 12, 4],
        [1, 14, 8],
        [1, 23, 19],
      ],
    });
    form(game, march(14, 8), { pace: "concentrated", ...sanctions });
    game.wait(14);
    expect([game.city(at(14, 8)).owner, game.told("finished").length, game.told("failed")]).toEqual([owner, 1, []]);
  });

  it("finishes short of a garrison that it fears, and comes to rest", () => {
    const game = staff({
      units: [...column, ["armour", 1, 16, 8]],
      cities: [
        [0, 8, 4],
        [1, 16, 8],
      ],
    });
    form(game, march(16, 8), { pace: "concentrated" });
    game.wait(14);
    expect([game.told("finished").length, game.isStill()]).toEqual([1, true]);
  });

  it("takes up its follow-on in the turn that its March ends", () => {
    const game = staff({ units: [["infantry", 0, 5, 8]] });
    form(game, march(5, 8, { is: "reserve", at: at(9, 8), radius: 1 }), undefined, 1);
    expect(game.place(0)).toEqual([7, 8]);
  });

  it("leaves its units at rest when it is disbanded", () => {
    const game = staff({ units: column });
    form(game, march(22, 8));
    game.give({}, { formations: [{ id: 1, disband: true }] });
    expect([game.duty(0), game.known(0, 0).route, game.isStill()]).toEqual([{}, [], true]);
  });
});
