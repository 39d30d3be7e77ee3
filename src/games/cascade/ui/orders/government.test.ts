import { expect, test } from "vitest";
import { RULES } from "../../model/table.ts";
import { at, scene } from "../../rules/scene.fixture.ts";
import { ownCities } from "../../view/view.ts";
import { buildEverywhere, citiesByNeed, draftedOccupation, loyalCities } from "./government.ts";
import { forecast, paybackTurn } from "./production.ts";

const cityAt = (game, x, y) => game.views[0].board.cities.get(at(x, y));

test("the forecast gives the turn in which the rules finish every kind of build", () => {
  const builds = ["industry", "cadre", "cadre", "expansion", "greatWork", "armour", "infantry", "scout"];
  const rich = { size: "metropolis", industry: 2, landmark: true };
  const game = scene({
    greatWork: true,
    cities: builds.map((build, x) => [0, 2 * x, 2, x % 4 === 3 || build === "scout" ? {} : rich]),
    units: [["militia", 0, 14, 2]],
  });
  const cities = builds.map((build, x) => ({ city: at(2 * x, 2), build, repeat: x === 0 || x === 1 || x === 6 }));
  const draft = { cities: cities.with(6, { ...cities[6], levy: true }).with(7, { ...cities[7], raze: true }) };
  const due = forecast(game.views[0], draft);
  const done = new Map();
  for (let turn = 1; !game.world.outcome; turn++) {
    game.play({}, turn === 1 ? [draft] : []);
    for (const { type, city } of game.events(0))
      if ((type === "built" || type === "completed") && !done.has(city)) done.set(city, turn);
    if (game.views[0].scores[0].sunk === RULES.greatWork.works) done.set(at(8, 2), turn);
  }
  expect(done.size).toBeGreaterThanOrEqual(7);
  expect(due).toEqual(done);
});

test("a Works Expansion has earned its price by the turn that is promised, and no sooner", () => {
  const [plain, expanded] = [0, 1].map(() => scene({ horizon: 300, cities: [[0, 2, 2, { size: "metropolis" }]] }));
  const promised = paybackTurn(plain.views[0], cityAt(plain, 2, 2));
  let turn = 0;
  do {
    plain.play();
    expanded.play({}, ++turn === 1 ? [{ cities: [{ city: at(2, 2), build: "expansion" }] }] : []);
  } while (expanded.views[0].works < plain.views[0].works);
  expect(turn).toBe(promised);
});

test.each([
  ["an empty city", { size: "city", integration: 0 }, [], false],
  ["a levied city that is one point short", { size: "city", integration: 0 }, [["infantry", 0, 2, 2]], true],
  ["a city whose Cadre is too slow", { size: "metropolis", integration: 0 }, [["cadre", 0, 2, 2]], false],
  ["a town whose Cadre is in time", { integration: 0 }, [["cadre", 0, 2, 2]], false],
  ["a garrisoned town", { integration: 0 }, [["militia", 0, 2, 2]], true],
])("%s revolts when it is said to, or never", (_, city, units, levy) => {
  const game = scene({
    units,
    horizon: 30,
    cities: [
      [0, 2, 2, city],
      [0, 9, 9],
    ],
  });
  const draft = { cities: [{ city: at(2, 2), levy }] };
  const { revoltsIn } = draftedOccupation(game.views[0], draft, cityAt(game, 2, 2));
  let revolt: number | undefined;
  for (let turn = 1; !game.world.outcome; turn++) {
    game.play({}, turn === 1 ? [draft] : []);
    if (game.events(0, "revolted").length > 0) revolt = turn;
  }
  expect(revoltsIn).toBe(revolt);
});

test("cities are listed by need, and one build goes to every city that can make it", () => {
  const { views } = scene({
    units: [["militia", 0, 6, 2]],
    cities: [
      [0, 0, 2, { name: "Busy", build: "scout", industry: 2 }],
      [0, 2, 2, { name: "Idle" }],
      [0, 4, 2, { name: "Restless", integration: 0, build: "scout" }],
      [0, 6, 2, { name: "Occupied", integration: 0, build: "scout" }],
      [0, 8, 2, { name: "Seething", integration: 0, size: "metropolis" }],
    ],
  });
  expect(citiesByNeed(views[0]).map(({ name }) => name)).toEqual(["Seething", "Restless", "Idle", "Occupied", "Busy"]);
  expect(buildEverywhere(views[0], ownCities(views[0]), "armour")).toEqual([
    { city: at(0, 2), build: "armour", repeat: true },
  ]);
});

test("a lost city's Loyalty is known to its founder alone", () => {
  const game = scene({
    units: [["infantry", 1, 3, 2]],
    cities: [
      [0, 2, 2, { integration: 60 }],
      [0, 9, 9],
    ],
  });
  game.play({ 0: { do: "attackTile", tile: at(2, 2) } });
  expect(game.views.map(loyalCities)).toMatchObject([[{ tile: at(2, 2), loyalty: 60 }], []]);
});
