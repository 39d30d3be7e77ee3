import { expect, test } from "vitest";
import { at, scene } from "../../rules/scene.fixture.ts";
import { copyView } from "../../view/view.ts";
import { courseOf, threatRegion, turnsFor } from "./plans.ts";
import { forecast } from "./production.ts";

test("a march goes where its arrow showed, as far as was marked, in the turns that were said", () => {
  const game = scene({
    rows: ["..fff^", "..fmh^", "===h..", "...=.."],
    units: [
      ["infantry", 0, 0, 0],
      ["scout", 0, 4, 4],
    ],
  });
  const order = { do: "move", via: [at(4, 1), at(7, 3)] };
  const view = copyView(game.views[0]);
  const unit = view.board.units[game.known(0, 0).id];
  const course = courseOf(view, unit, order);
  const turns = turnsFor(view, unit, course);
  const walked = [at(0, 0)];
  for (let turn = 1; turn <= turns; turn++) {
    expect(game.units[0].tile).not.toBe(at(7, 3));
    game.play(turn === 1 ? { 0: order } : {});
    walked.push(...game.events(0, "moved").flatMap(({ path }) => path.slice(1)));
    if (turn === 1) expect(walked).toHaveLength(course.steps + 1);
  }
  expect(walked).toEqual(course.path);
});

test("the enemy's reach covers the units that it can strike, and no others", () => {
  const units = [
    ["infantry", 1, 8, 5],
    ["infantry", 0, 6, 5],
    ["infantry", 0, 11, 5],
  ];
  const { tiles } = threatRegion(scene({ units }).views[0]);
  expect([at(6, 5), at(10, 5), at(11, 5)].map((tile) => tiles.has(tile))).toEqual([true, true, false]);
});

test("builds are ready in the turns forecast, though they share one pool and one is changed", () => {
  const cities = [
    [0, 2, 2, { size: "metropolis", industry: 2, build: "armour" }],
    [0, 6, 2, { build: "infantry" }],
    [0, 10, 2, { size: "city", build: "militia" }],
  ];
  const game = scene({ cities });
  game.play();
  const draft = { cities: [{ city: at(2, 2), build: "battery" }] };
  const due = forecast(game.views[0], draft);
  const built = new Map();
  for (let turn = 1; turn <= 12; turn++) {
    game.play({}, turn === 1 ? [draft] : []);
    for (const { city } of game.events(0, "built")) if (!built.has(city)) built.set(city, turn);
  }
  expect(built.size).toBe(3);
  expect(due).toEqual(built);
});
