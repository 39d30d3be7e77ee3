import { describe, expect, test } from "vitest";
import { NEUTRAL } from "../model/pieces.ts";
import { dominionShare, dominionTurn } from "../model/victory.ts";
import { scorecard } from "../view/scorecard.ts";
import { validate } from "../view/validate.ts";
import { at, scene } from "./scene.fixture.ts";

const HOME = at(5, 5);
const move = (...via) => ({ do: "move", via });
const build = (kind, repeat = false) => [{ cities: [{ city: HOME, build: kind, repeat }] }];

describe("production", () => {
  test("pools each city's yield, with a tenth more for each Industry level", () => {
    const game = scene({
      cities: [
        [0, 5, 5],
        [0, 8, 5, { size: "city" }],
        [0, 11, 5, { size: "metropolis", industry: 2 }],
      ],
    });
    game.play();
    expect(game.views[0]).toMatchObject({ works: 6 + 12 + 35, manpower: 60 + 2 + 4 + 8 });
  });

  test("builds at 20 Works a turn for each Industry level, and pays once", () => {
    const game = scene({ cities: [[0, 5, 5, { size: "metropolis" }]] });
    game.play({}, build("infantry"));
    expect([game.views[0].works, game.views[0].manpower, game.stack(5, 5)]).toEqual([12, 48, []]);
    game.play();
    expect(game.events(0, "built")).toMatchObject([{ kind: "infantry", city: HOME }]);
    game.play();
    expect([game.views[0].works, game.views[0].manpower, game.stack(5, 5).length]).toEqual([56, 64, 1]);
  });

  test("repeats a build, mustering beside a full city", () => {
    const game = scene({ cities: [[0, 5, 5, { size: "city" }]] });
    game.play({}, build("scout", true));
    for (let turn = 0; turn < 4; turn++) game.play();
    expect([game.stack(5, 5).length, game.stack(6, 6).length]).toEqual([4, 1]);
  });

  test("does not begin without the Manpower, and returns what a changed build had cost", () => {
    const game = scene({ cities: [[0, 5, 5]] });
    game.world.staffs[0].view.manpower = 17;
    game.play({}, build("infantry"));
    expect(game.views[0]).toMatchObject({ works: 6, manpower: 19 });
    game.play();
    expect(game.views[0]).toMatchObject({ works: 0, manpower: 1 });
    game.play({}, build(null));
    expect(game.views[0]).toMatchObject({ works: 18, manpower: 23 });
  });
});

describe("capture", () => {
  const raid = (kind) => {
    const game = scene({
      cities: [
        [1, 5, 5, { industry: 2, build: "armour" }],
        [1, 20, 5],
      ],
      units: [[kind, 0, 4, 5]],
    });
    game.play();
    game.play({ 0: move(HOME) });
    return game;
  };

  test("costs the city an Industry level and its work in progress, and its old owner sees who came", () => {
    const game = raid("infantry");
    expect(game.world.board.cities.get(HOME)).toMatchObject({ owner: 0, industry: 1, build: null, progress: 0 });
    expect(game.events(1, "captured")).toEqual([{ type: "captured", city: HOME, from: 1, to: 0 }]);
    expect([game.views[1].board.cities.get(HOME).owner, game.views[1].watchers[HOME]]).toEqual([0, 0]);
  });

  test("is beyond a Scout", () => {
    expect(raid("scout").world.board.cities.get(HOME).owner).toBe(1);
  });
});

describe("victory", () => {
  const dominion = { share: 700, ebbFrom: 30, vigil: 6 };
  const playOut = (game) => {
    while (!game.world.outcome) game.play();
    return [game.views[0].turn - 1, game.views[0].outcome];
  };

  test("Standing is 100 a city, 150 more for a Landmark and 200 more for a capital", () => {
    const cities = [
      [0, 1, 1, { capital: 0 }],
      [1, 9, 9, { landmark: true }],
      [NEUTRAL, 5, 5],
    ];
    const [view] = scene({ cities }).views;
    expect([view.scores.map(({ standing }) => standing), view.gazette.totalStanding]).toEqual([[300, 250], 650]);
  });

  test("the Ebb falls from 700 to 501, one Vigil before the Horizon", () => {
    expect([1, 30, 31, 57, 84, 90].map((turn) => dominionShare(dominion, 90, turn))).toEqual([
      700, 700, 697, 601, 501, 501,
    ]);
  });

  test("Dominion is won on the turn that the victory panel foretells", () => {
    const game = scene({
      dominion,
      cities: [
        [0, 1, 1],
        [0, 5, 1],
        [0, 9, 1],
        [1, 20, 9],
        [NEUTRAL, 20, 1],
      ],
    });
    const { opening, scores, gazette } = game.views[0];
    expect(dominionTurn(opening.schedule, scores[0], gazette.totalStanding, 1)).toBe(63);
    expect(playOut(game)).toEqual([63, { points: [1000, 0], decided: true, reason: "dominion" }]);
  });

  test("falling below the share resets a Vigil", () => {
    const game = scene({
      dominion,
      cities: [
        [0, 1, 1],
        [0, 9, 1],
        [0, 5, 5],
        [1, 20, 9],
      ],
      units: [["infantry", 1, 6, 5]],
    });
    for (let turn = 0; turn < 5; turn++) game.play();
    expect(game.views[1].scores[0].vigil).toBe(5);
    game.play({ 0: move(HOME) });
    expect([game.views[1].scores[0].vigil, game.world.outcome]).toEqual([0, null]);
  });

  test("Tenure decides at the Horizon, whoever holds more by then, and can be drawn", () => {
    const game = scene({
      horizon: 5,
      cities: [
        [0, 1, 1],
        [0, 5, 5],
        [1, 20, 9],
      ],
      units: [["infantry", 1, 6, 5]],
    });
    for (let turn = 0; turn < 3; turn++) game.play();
    game.play({ 0: move(HOME) });
    expect(playOut(game)).toEqual([5, { points: [1000, 0], decided: false, reason: "tenure" }]);
    expect(playOut(scene({ horizon: 3 }))[1].points).toEqual([500, 500]);
  });

  test("allies pool their Standing and win together", () => {
    expect(playOut(scene({ horizon: 2, sides: [0, 1, 0] }))[1].points).toEqual([1000, 0, 1000]);
  });

  test("a seat that loses its last city is out", () => {
    const game = scene({
      cities: [[1, 5, 5]],
      units: [
        ["infantry", 0, 4, 5],
        ["armour", 1, 20, 5],
      ],
    });
    const stream = [game.update(0)];
    game.play({ 0: move(HOME) });
    expect(game.views[1].outcome).toEqual({ points: [1000, 0], decided: true, reason: "conquest" });
    expect(scorecard([...stream, game.update(0)])).toMatchObject({
      orders: 1,
      captures: 1,
      firstExpansion: 1,
      cities: 2,
      armyValue: 40,
    });
  });

  test("a seat that resigns leaves the others to play on, and its cities neutral", () => {
    const game = scene({ sides: [0, 1, 2], cities: [[1, 5, 5]], units: [["infantry", 1, 6, 5]] });
    game.play({}, [{}, { resign: true }]);
    expect([game.alive(0), game.world.board.cities.get(HOME).owner, game.world.outcome]).toEqual([
      false,
      NEUTRAL,
      null,
    ]);
    expect(game.views[2]).toMatchObject({ out: [1], scores: [{ standing: 100 }, { standing: 0 }, { standing: 100 }] });
    game.play({}, [{ resign: true }]);
    expect(game.world.outcome).toEqual({ points: [0, 0, 1000], decided: true, reason: "resignation" });
  });
});

describe("refused orders", () => {
  const position = {
    rows: ["^"],
    cities: [[0, 5, 5]],
    units: [
      ["infantry", 0, 1, 1],
      ["battery", 0, 1, 1],
      ["militia", 1, 3, 1],
    ],
  };
  const to = (unit, order) => ({ units: [{ unit, order }] });

  test.each([
    [null, "orders: Invalid input"],
    [{ unit: [] }, 'Unrecognized key: "unit"'],
    [to(1, { do: "fly" }), "orders.units.0.order.do"],
    [to(1, move(1.5)), "orders.units.0.order.via.0"],
    [to(3, move(5)), "unit 3 is not one of yours"],
    [to(99, null), "unit 99 is not one of yours"],
    [to(1, move(0)), "unit 1 cannot enter a mountain"],
    [to(1, move(9999)), "unit 1 is sent off the map"],
    [to(1, { do: "attackUnit", target: 2 }), "unit 1 has no such enemy in sight"],
    [to(1, { do: "bombardTile", tile: 2 }), "unit 1 cannot bombard"],
    [to(2, { do: "attackUnit", target: 3 }), "unit 2 cannot attack"],
    [to(2, { do: "bombardTile", tile: 9 }), "unit 2 has a range of 3"],
    [
      to(1, { ...move(5), alternative: { when: { is: "unlikely", below: 5 }, action: move(6) } }),
      "has no attack to judge",
    ],
    [
      to(1, { ...move(5), alternative: { when: { is: "weak", below: 5 }, action: move(0) } }),
      "cannot enter a mountain",
    ],
    [{ units: [{ unit: 1 }, { unit: 1 }] }, "unit 1 is given two orders"],
    [{ cities: [{ city: HOME, build: "armour" }] }, "needs Industry 2 to build Armour"],
    [{ cities: [{ city: at(23, 19), build: "scout" }] }, "is not one of your cities"],
  ])("%j", (orders, reason) => {
    expect(validate(scene(position).views[0], orders)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  test("an order into an unexplored mountain is accepted, since a refusal would map the fog", () => {
    const { views } = scene({ ...position, rows: [`${".".repeat(20)}^`] });
    expect(validate(views[0], to(1, move(20))).ok).toBe(true);
  });
});
