import { describe, expect, test } from "vitest";
import { at, scene } from "./scene.fixture.ts";

/** Unit 0 is the Rockets at 10,10, and unit 1 a Scout at 10,7 that sees both 6,7 and 14,7. Seat 2 is an ally. */
function battery(units, dice = "dice") {
  const game = scene(
    {
      sides: [0, 1, 0],
      units: [["rockets", 0, 10, 10], ["scout", 0, 10, 7], ...units],
      cities: [[0, 10, 13]],
    },
    dice,
  );
  const id = (n) => game.known(game.units[n].owner, n).id;
  return {
    ...game,
    id,
    /** Plays a turn with these standing orders for the Rockets, and says what they decided. */
    turn(rockets = {}, others = []) {
      const given = [[0, rockets], ...others];
      const ordersOf = (seat) =>
        given.filter(([n]) => game.units[n].owner === seat).map(([n, orders]) => ({ unit: id(n), ...orders }));
      game.play(
        {},
        [0, 1, 2].map((seat) => ({ units: ordersOf(seat) })),
      );
      return game.events(0, "fires").map(({ what, aim }) => [what, aim]);
    },
    salvos: () => game.events(0, "salvo").length,
  };
}

const APPROVED = { sanctions: { fires: "approved" } };
const ASK = { sanctions: { fires: "ask" } };
const [WEST, EAST] = [at(6, 7), at(14, 7)];
const enemy = (x, y) => ["infantry", 1, x, y];
const move = (...via) => ({ order: { do: "move", via } });
const twoGroups = [enemy(6, 7), enemy(14, 7), enemy(14, 7)];

describe("the aim", () => {
  test("is the densest cluster in sight, whatever lies out of sight", () => {
    const hidden = [enemy(5, 12), enemy(5, 12), enemy(5, 12)];
    expect(battery([...twoGroups, ...hidden]).turn(APPROVED)).toEqual([["opened", EAST]]);
  });

  test("is the tile in the middle of a cluster that is spread out", () => {
    expect(battery([enemy(14, 5), enemy(13, 6), enemy(14, 7)]).turn(APPROVED)).toEqual([["opened", at(14, 6)]]);
  });

  test("is the next cluster when the densest is unsafe", () => {
    expect(battery([...twoGroups, ["infantry", 0, 16, 7]]).turn(APPROVED)).toEqual([["opened", WEST]]);
  });

  test("is never a remembered contact", () => {
    const game = battery([enemy(14, 7)]);
    expect(game.turn(APPROVED, [[1, move(at(8, 7))]])).toEqual([]);
    expect(game.known(0, 2).tile).toBe(EAST);
  });
});

describe.each([
  ["a friend", 0],
  ["an ally", 2],
])("%s", (_, seat) => {
  const decide = (friend, orders = {}) => battery([enemy(14, 7), friend]).turn(APPROVED, [[3, orders]]);

  test("within 2.5 blasts withholds the mission", () => {
    expect(decide(["infantry", seat, 16, 9])).toEqual([["withheld", EAST]]);
    expect(decide(["infantry", seat, 17, 9])).toEqual([["opened", EAST]]);
  });

  test("that is ordered to pass within 2.5 blasts withholds it", () => {
    expect(decide(["infantry", seat, 19, 9], move(at(16, 9)))).toEqual([["withheld", EAST]]);
    expect(decide(["infantry", seat, 20, 9], move(at(17, 9)))).toEqual([["opened", EAST]]);
  });

  test("whose later leg passes by withholds it, though no waypoint is near", () => {
    const game = battery([enemy(14, 7), ["infantry", seat, 21, 9]]);
    expect(game.turn(APPROVED, [[3, move(at(18, 9), at(11, 9))]])).toEqual([["withheld", EAST]]);
    expect(game.units[3].tile).toBe(at(19, 9));
  });

  test("that has yet to act on an assault or a March withholds it", () => {
    for (const orders of [
      { order: { do: "attackTile", tile: at(11, 9) } },
      { posture: { is: "march", to: at(11, 9) } },
    ]) {
      const game = battery([enemy(14, 7), ["infantry", seat, 19, 9]]);
      game.units[0].fielded = -9;
      game.units[3].fielded = 3;
      expect(game.turn(APPROVED, [[3, orders]])).toEqual([["withheld", EAST]]);
      expect(game.events(0).findIndex(({ type }) => type === "fires")).toBe(0);
    }
  });

  test("that comes within 1.3 blasts of where it can fall checks the second salvo", () => {
    for (const [x, decided, salvos] of [
      [16, [["checked", EAST]], 0],
      [17, [], 1],
    ]) {
      const game = battery([enemy(14, 7), ["infantry", seat, 18, 7]]);
      game.turn(APPROVED);
      expect(game.turn({}, [[3, move(at(x, 7))]])).toEqual(decided);
      expect(game.salvos()).toBe(salvos);
      expect(game.units[3].disorder).toBe(0);
    }
  });
});

test("a mission is two salvos on one aim, though the target has gone", () => {
  const game = battery([["armour", 1, 14, 7]]);
  game.turn({ order: { do: "barrage", tile: EAST } });
  const first = game.events(0, "salvo");
  expect(first).toMatchObject([{ hits: [{ tile: EAST }] }]);
  expect(first[0].hits[0].loss).toBeGreaterThan(0);
  game.turn({}, [[2, move(at(18, 7))]]);
  expect(game.events(0, "salvo")).toMatchObject([{ hits: [] }]);
  game.turn();
  expect(game.salvos()).toBe(0);
});

test("a salvo falls on its aim or beside it", () => {
  const fell = Array.from({ length: 60 }, (_, n) => {
    const game = battery([], `dice ${n}`);
    game.turn({ order: { do: "barrage", tile: EAST } });
    return game.events(0, "salvo")[0].tile;
  });
  expect(new Set(fell)).toEqual(new Set([6, 7, 8].flatMap((y) => [at(13, y), at(14, y), at(15, y)])));
});

describe("a call for fire", () => {
  test("fires nothing until it is approved", () => {
    const game = battery(twoGroups);
    for (const orders of [ASK, {}]) {
      expect(game.turn(orders)).toEqual([["called", EAST]]);
      expect(game.salvos()).toBe(0);
    }
    expect(game.turn({ call: "approve" })).toEqual([["opened", EAST]]);
    expect(game.salvos()).toBe(1);
  });

  test("once approved is re-aimed within 2 tiles, and raised again beyond that", () => {
    for (const [y, what] of [
      [9, "opened"],
      [10, "called"],
    ]) {
      const game = battery([["armour", 1, 14, 7]]);
      game.turn(ASK);
      expect(game.turn({ call: "approve" }, [[2, move(at(14, y))]])).toEqual([[what, at(14, y)]]);
    }
  });

  test("once approved is still withheld for a friend who has come near", () => {
    const game = battery([enemy(14, 7), ["infantry", 0, 18, 7]]);
    game.turn(ASK);
    expect(game.turn({ call: "approve" }, [[3, move(at(16, 7))]])).toEqual([["withheld", EAST]]);
    expect(game.salvos()).toBe(0);
  });

  test("once denied is not raised there again for a while", () => {
    const game = battery([enemy(14, 7)]);
    game.turn(ASK);
    expect([game.turn({ call: "deny" }), game.turn(), game.turn(), game.turn()]).toEqual([
      [],
      [],
      [],
      [["called", EAST]],
    ]);
    expect(game.units[2].disorder).toBe(0);
  });

  test.each([[null], [{ engagement: "never" }]])("lapses when the Sanctions become %j", (sanctions) => {
    const game = battery(twoGroups);
    game.turn(ASK);
    game.turn({ sanctions });
    expect(game.known(0, 0).duty.call).toBeUndefined();
  });

  test("once denied gives way to another cluster", () => {
    const game = battery(twoGroups);
    game.turn(ASK);
    expect(game.turn({ call: "deny" })).toEqual([["called", WEST]]);
  });

  test("once denied stays denied while another is raised", () => {
    const game = battery(twoGroups);
    game.turn(ASK);
    game.turn({ call: "deny" });
    expect([game.turn(), game.turn({ call: "deny" }), game.turn()]).toEqual([
      [["called", WEST]],
      [],
      [["called", EAST]],
    ]);
  });
});

test("a barrage by hand is withheld near friends, unless danger close is accepted, and then it hits them", () => {
  const game = battery([["infantry", 0, 14, 7]]);
  expect(game.turn({ order: { do: "barrage", tile: EAST } })).toEqual([["withheld", EAST]]);
  expect(game.events(0, "failed")).toMatchObject([{ setback: "danger close" }]);
  for (const orders of [{ order: { do: "barrage", tile: EAST, dangerClose: true } }, {}]) {
    game.turn(orders);
    const [{ hits }] = game.events(0, "salvo");
    expect(hits).toMatchObject([{ unit: game.id(2) }]);
    expect(hits[0].loss).toBeGreaterThan(0);
  }
  expect(game.units[2].strength).toBeLessThan(100);
});
