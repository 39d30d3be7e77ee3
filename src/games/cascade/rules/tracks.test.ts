import { describe, expect, test } from "vitest";
import { NEUTRAL } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import { NO_SCORE, tracksOpen } from "../model/victory.ts";
import { at, scene } from "./scene.fixture.ts";

const SITE = at(5, 5);
const move = (...via) => ({ do: "move", via });
const landmark = { landmark: true, size: "metropolis" };
const playTo = (game, turn) => {
  while (game.world.turn < turn && !game.world.outcome) game.play();
};
const ending = (game) => {
  playTo(game, Infinity);
  return [game.world.turn - 1, game.world.outcome.reason, game.world.outcome.points];
};

describe("Ascendancy", () => {
  const landmarks = (...owners) => owners.map((owner, n) => [owner, 2 + 6 * n, 2, landmark]);

  test("lights two Landmarks every 12 turns, published 24 ahead and never changed", () => {
    const game = scene({ ascendancy: true, cities: landmarks(NEUTRAL, NEUTRAL, NEUTRAL, NEUTRAL) });
    const published = new Map();
    while (!game.world.outcome) {
      for (const { turn, lit } of game.views[1].gazette.tallies) {
        if (!published.has(turn)) published.set(turn, { on: game.world.turn, lit });
        expect([lit, new Set(lit).size]).toEqual([published.get(turn).lit, 2]);
      }
      game.play();
    }
    expect([...published].map(([turn, { on }]) => [turn, on])).toEqual([
      [12, 1],
      [24, 1],
      [36, 12],
      [48, 24],
      [60, 36],
      [72, 48],
      [84, 60],
    ]);
    expect(new Set([...published.values()].map(({ lit }) => lit.join())).size).toBeGreaterThan(1);
  });

  test("is won by enough points and the sole lead", () => {
    const tallies = Math.ceil(RULES.ascendancy.points / 2);
    expect(ending(scene({ ascendancy: true, cities: landmarks(1, 1) }))).toEqual([
      12 * tallies,
      "ascendancy",
      [0, 1000],
    ]);
    const level = scene({ ascendancy: true, horizon: 130, cities: landmarks(0, 1) });
    expect([ending(level)[1], level.views[0].scores[0].ascendancy]).toEqual(["tenure", 10]);
  });
});

describe("the Great Work", () => {
  const build = (city) => [{ cities: [{ city, build: "greatWork" }] }];
  const begin = (units = []) => {
    const game = scene({
      greatWork: true,
      cities: [
        [0, 5, 5, landmark],
        [0, 15, 5, landmark],
        [0, 15, 9],
      ],
      units,
    });
    game.play({}, build(SITE));
    return game;
  };

  test("is won by 900 Works at one Landmark, sunk in public at a limited rate", () => {
    const game = begin();
    expect(game.views[1].scores[0]).toMatchObject({ site: SITE, sunk: RULES.greatWork.rate });
    expect(() => game.play({}, build(at(15, 5)))).toThrow("not where your side's Great Work stands");
    expect(() => game.play({}, build(at(15, 9)))).toThrow("not a Landmark");
    expect(ending(game)).toEqual([Math.ceil(900 / RULES.greatWork.rate), "greatWork", [1000, 0]]);
  });

  test("goes more slowly in a long game, so that it takes a quarter of the Horizon", () => {
    const game = scene({ horizon: 240, greatWork: true, cities: [[0, 5, 5, { size: "metropolis", landmark: true }]] });
    game.play({}, build(at(5, 5)));
    expect(ending(game).slice(0, 2)).toEqual([60, "greatWork"]);
  });

  test("keeps its Works, and returns none, when its city builds something else", () => {
    const game = begin();
    const { works } = game.views[0];
    game.play({}, [{ cities: [{ city: SITE, build: null }] }]);
    expect([game.views[0].scores[0].sunk, game.views[0].works - works]).toEqual([
      RULES.greatWork.rate,
      works + RULES.greatWork.rate,
    ]);
  });

  test("is halved by capture, and may be re-sited after 5 turns", () => {
    const game = begin([["infantry", 1, 4, 5]]);
    playTo(game, 11);
    game.play({ 0: move(SITE) });
    expect(game.views[0].scores[0]).toMatchObject({ site: null, sunk: 5 * RULES.greatWork.rate });
    playTo(game, 16);
    expect(() => game.play({}, build(at(15, 5)))).toThrow("until turn 17");
    game.play();
    game.play({}, build(at(15, 5)));
    expect(game.views[0].scores[0]).toMatchObject({ site: at(15, 5), sunk: 6 * RULES.greatWork.rate });
  });

  test("rings an Alarm from 90%, which shows its site and no other city", () => {
    const game = begin();
    while (game.views[1].gazette.alarms.length === 0) game.play();
    expect(game.views[1].scores[0].sunk - 810).toBeLessThan(RULES.greatWork.rate);
    expect(game.views[1].gazette.alarms).toMatchObject([{ side: 0, tracks: ["greatWork"], sites: [SITE] }]);
  });
});

test("an Alarm shows the leader's cities and garrisons, nothing beside them, until 2 turns after it clears", () => {
  const game = scene({
    dominion: { share: 700, ebbFrom: 80, vigil: 6 },
    cities: [
      [0, 5, 5],
      [0, 19, 5],
      [1, 22, 12],
    ],
    units: [
      ["militia", 0, 5, 5],
      ["armour", 0, 6, 5],
      ["infantry", 1, 20, 5],
    ],
  });
  game.play();
  expect([game.known(1, 0).sight, game.known(1, 1)]).toEqual([1, undefined]);
  game.play({ 2: move(at(19, 5)) });
  const shown = [];
  for (let turn = 0; turn < 3; turn++, game.play()) shown.push(game.known(1, 0).sight);
  expect(shown).toEqual([1, 1, 0]);
});

describe("Warrants", () => {
  const position = {
    warrants: true,
    rows: ["", "", "", "", "", "...........="],
    cities: [
      [0, 8, 5, { capital: 0 }],
      [1, 14, 5, { capital: 1 }],
    ],
  };
  const POST = at(11, 5);

  test("come every 15 turns, announced 5 ahead and open for 15, midway between the capitals", () => {
    const game = scene(position);
    const turns = [];
    for (; game.world.turn < 40; game.play())
      if (game.views[0].gazette.warrants.some(({ opens }) => opens === 15)) turns.push(game.world.turn);
    expect([turns[0], turns.at(-1)]).toEqual([10, 29]);
    expect(game.views[0].gazette.warrants).toMatchObject([{ site: POST, opens: 30, closes: 44 }, { opens: 45 }]);
  });

  test("pay the first seat to hold the tile long enough once it is open, and not a Scout", () => {
    const [held, scouted] = ["militia", "scout"].map((kind) => scene({ ...position, units: [[kind, 1, 11, 5]] }));
    for (const game of [held, scouted]) playTo(game, 15 + RULES.warrant.hold);
    expect([held.events(0, "warrant"), scouted.events(0, "warrant")]).toEqual([
      [{ type: "warrant", site: POST, seat: 1 }],
      [],
    ]);
    expect(held.views[1].works - held.views[0].works).toBe(RULES.warrant.works);
  });
});

describe("the Verdict", () => {
  const position = (cities) =>
    scene({ sides: [0, 1, 2], cities: Array.from({ length: cities }, (_, n) => [0, 1 + 4 * n, 1]) });

  test("is offered when the leader has twice the runner-up's Standing and has led for 12 turns", () => {
    const [game, level] = [position(2), position(1)];
    playTo(game, 12);
    expect(() => game.play({}, [{}, { verdict: true }])).toThrow("no Verdict is on offer");
    game.play();
    playTo(level, 20);
    expect([game.views[1].gazette.verdict, level.views[1].gazette.verdict]).toEqual([0, null]);
  });

  test("ends the game only if every seat that would lose accepts in the same turn", () => {
    const game = position(2);
    playTo(game, 13);
    game.play({}, [{ verdict: true }, { verdict: true }]);
    game.play({}, [{}, {}, { verdict: true }]);
    expect(game.world.outcome).toBeNull();
    game.play({}, [{}, { verdict: true }, { verdict: true }]);
    expect(game.world.outcome).toEqual({ points: [1000, 0, 0], decided: true, reason: "verdict" });
  });
});

describe("a side that has left the game", () => {
  /** Side 2 holds both Landmarks, and resigns. Side 0 then has twice the Standing of side 1. */
  const afterResigning = (turn, ascendancy = false) => {
    const game = scene({
      sides: [0, 1, 2],
      ascendancy,
      cities: [[0, 2, 9], [0, 8, 9], ...[2, 8].map((x) => [2, x, 2, landmark])],
    });
    playTo(game, turn);
    game.play({}, [{}, {}, { resign: true }]);
    return game;
  };

  test("rings no Alarm, and does not stand in the way of a Verdict", () => {
    const game = afterResigning(37, true);
    expect(game.views[0].scores[2].ascendancy).toBe(6);
    playTo(game, 37 + RULES.verdict.led);
    expect(game.views[0].gazette).toMatchObject({ alarms: [], verdict: 0 });
  });

  test("closes no Track to the others, and has none open", () => {
    const { scores, gazette, turn, opening } = afterResigning(80).views[0];
    const open = (side) => tracksOpen(opening.schedule, scores, gazette.totalStanding, side, turn);
    expect([open(0), open(2)]).toEqual([["tenure"], []]);
  });
});

test("a side is shown which accumulating Tracks it can no longer win", () => {
  const schedule = { horizon: 90, dominion: null, ascendancy: true, greatWork: true };
  const scores = [NO_SCORE, { ...NO_SCORE, tenure: 10_000, ascendancy: 2 }];
  expect(tracksOpen(schedule, scores, 1000, 0, 1)).toEqual(["tenure", "ascendancy", "greatWork"]);
  expect(tracksOpen(schedule, scores, 1000, 0, 81)).toEqual(["tenure"]);
  expect(tracksOpen(schedule, scores, 1000, 0, 82)).toEqual([]);
});
