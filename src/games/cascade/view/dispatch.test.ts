import { expect, test } from "vitest";
import { NEUTRAL } from "../model/pieces.ts";
import { at, scene } from "../rules/scene.fixture.ts";
import { dispatch } from "./dispatch.ts";
import { describeAll } from "./update.ts";

const read = (game, isNoted) => dispatch(game.views[0], game.update(0), isNoted);
const causes = (game) => read(game).items.map(({ cause }) => cause);
const matters = (game, cause) => read(game).items.find((item) => item.cause === cause)?.matters;
const orders = (game, n, given) => [{ units: [{ unit: game.known(0, n).id, ...given }] }];
const BUSY = { build: "infantry" };

test("any number of idle units is one item, and standing orders take a unit off it", () => {
  const units = Array.from({ length: 20 }, (_, x) => ["infantry", 0, x, 2]);
  const game = scene({ units });
  expect(causes(game)).toEqual(["idleUnit", "idleCity"]);
  game.play({}, orders(game, 0, { posture: { is: "reserve", at: at(0, 2), radius: 1 } }));
  expect(matters(game, "idleUnit")).toHaveLength(19);
});

test("a city that a Posting is about to use is not idle", () => {
  const [view] = scene({}).views;
  const idle = (requisition) => {
    const plans = { ...view.plans, postings: [{ id: 1, at: 0, requisition }] };
    return dispatch({ ...view, plans }, describeAll(view)).items.length;
  };
  expect([idle({ infantry: 1 }), idle({ rockets: 1 }), idle({})]).toEqual([0, 1, 1]);
});

test("a lost city and a lost Cadre are items of their own, and a lost Scout is none", () => {
  const game = scene({
    units: [
      ["cadre", 0, 8, 2],
      ["infantry", 1, 9, 2],
      ["infantry", 1, 3, 2],
      ["scout", 0, 14, 2, { strength: 1 }],
      ["armour", 1, 15, 2],
    ],
    cities: [
      [0, 2, 2, BUSY],
      [0, 2, 18, BUSY],
    ],
  });
  expect(matters(game, "threat").map(({ tile, units }) => [tile, units.length])).toEqual([[at(2, 2), 1]]);
  const attack = (x) => ({ do: "attackTile", tile: at(x, 2) });
  game.play({ 1: attack(8), 2: attack(2), 4: attack(14) });
  expect(game.alive(3)).toBe(false);
  expect(read(game).items).toEqual([
    { cause: "lostCity", matters: [{ tile: at(2, 2), units: [], side: 1 }] },
    { cause: "lostService", matters: [{ tile: at(8, 2), units: [], kind: "cadre" }] },
  ]);
});

test("neither an enemy out of sight nor one that the garrison outweighs is a threat", () => {
  const cities = [[0, 2, 2, BUSY]];
  const dug = ["infantry", 0, 2, 2, { stance: "entrench" }];
  expect(causes(scene({ cities, units: [["armour", 1, 6, 2]] }))).toEqual([]);
  expect(causes(scene({ cities, units: [["infantry", 1, 4, 2], dug] }))).toEqual([]);
  expect(causes(scene({ cities, units: [["armour", 1, 5, 2], dug] }))).toEqual(["threat"]);
});

test("a conquest with no garrison revolts on the turn that is foretold", () => {
  const game = scene({ units: [["infantry", 0, 3, 17]], cities: [[NEUTRAL, 4, 17]] });
  game.play({ 0: { do: "attackTile", tile: at(4, 17) } });
  expect(causes(game)).toContain("unintegrated");
  expect(causes(game)).not.toContain("unrest");
  game.play({ 0: { do: "move", via: [at(2, 17)] } });
  const [{ due, short }] = matters(game, "unrest");
  expect(short).toBe(1);
  while (game.events(0, "revolted").length === 0) game.play();
  expect(game.views[0].turn - 1).toBe(due);
  expect(matters(game, "lostCity")).toEqual([{ tile: at(4, 17), units: [], side: NEUTRAL }]);
});

test("a failed order is told with its reason, and its unit is not also called idle", () => {
  const game = scene({
    units: [
      ["infantry", 0, 2, 16],
      ["scout", 1, 4, 16],
    ],
  });
  game.play({ 0: { do: "attackUnit", target: game.known(0, 1).id }, 1: { do: "move", via: [at(9, 16)] } });
  expect(matters(game, "failed")).toMatchObject([{ setback: "target lost" }]);
  expect(causes(game)).not.toContain("idleUnit");
});

test("an Opportunity is dropped if the odds have since turned", () => {
  const offered = (...more) => {
    const game = scene({ units: [["armour", 0, 2, 2], ["scout", 1, 3, 2], ...more] });
    const chance = {
      type: "opportunity",
      unit: game.known(0, 0).id,
      tile: at(3, 2),
      cause: "valuable target",
      result: "left",
    };
    return dispatch(game.views[0], { ...game.update(0), events: [chance] }).items.some(
      ({ cause }) => cause === "opportunity",
    );
  };
  expect([offered(), offered(["antitank", 1, 3, 2])]).toEqual([true, false]);
});

test("only the seven most urgent are shown, and one that is put aside makes room for the next", () => {
  const game = scene({
    units: [
      ["infantry", 0, 12, 2],
      ["infantry", 0, 13, 2],
      ["armour", 1, 4, 2],
    ],
    cities: [[0, 2, 2]],
    dominion: { share: 700, ebbFrom: 30, vigil: 6 },
  });
  const [view] = game.views;
  game.known(0, 0).unsupplied = 2;
  view.scores = [view.scores[0], { ...view.scores[1], vigil: 2 }];
  view.gazette = {
    ...view.gazette,
    verdict: 1,
    alarms: [{ side: 1, tracks: ["greatWork"], sites: [at(23, 19)], rung: 1 }],
    tallies: [{ turn: 12, lit: [at(2, 2)] }],
    warrants: [{ site: at(9, 9), opens: 1, closes: 15, holder: null, held: 0 }],
  };
  const before = JSON.stringify(describeAll(view));
  expect(causes(game)).toEqual(["verdict", "vigil", "threat", "alarm", "cutOff", "idleUnit", "idleCity"]);
  expect(matters(game, "vigil")).toMatchObject([{ side: 1, due: 4 }]);
  expect(read(game).waiting).toBe(2);
  const rest = read(game, (cause) => cause === "verdict");
  expect([rest.items.at(-1).cause, rest.waiting]).toEqual(["warrant", 1]);
  expect(JSON.stringify(describeAll(view))).toBe(before);
});
