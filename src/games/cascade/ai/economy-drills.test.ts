import { describe, expect, test } from "vitest";
import { NEUTRAL } from "../model/pieces.ts";
import { at } from "../rules/scene.fixture.ts";
import { drill, dugIn, many } from "./drill.fixture.ts";

const capital = (x, y, extras) => [0, x, y, { size: "metropolis", capital: 0, industry: 2, ...extras }];
const cityAt = (game, x, y) => game.world.board.cities.get(at(x, y));
const occupy = (city, extras) => Object.assign(city, { integration: 0, unrest: 25, ...extras });
/** What seat 0 orders its cities to do over some turns. */
const decrees = (game, turns) => many(turns, () => game.turn().cities).flat();
const builds = (game, turns) => decrees(game, turns).map(({ build }) => build);

describe("occupation", () => {
  test("a conquest raises its own Militia while the army moves on", () => {
    const game = drill({
      cities: [capital(2, 5), [NEUTRAL, 6, 5, { size: "city", landmark: true }], [NEUTRAL, 12, 5, { landmark: true }]],
      units: [["infantry", 0, 5, 5]],
    });
    expect(game.until(() => game.owner(12, 5) === 0, 5)).toBeLessThanOrEqual(5);
    expect(game.until(() => cityAt(game, 6, 5).unrest === 0, 16)).toBeLessThanOrEqual(16);
    expect(game.stack(6, 5).map(({ type }) => type.kind)).toContain("militia");
  });

  test("a field unit turns back for a city that would revolt first", () => {
    const game = drill({
      cities: [capital(2, 15), [0, 6, 5, { size: "city" }], [NEUTRAL, 14, 5, { landmark: true }]],
      units: many(2, () => ["infantry", 0, 8, 5]),
    });
    game.suppose((_, city) => occupy(city(6, 5), { unrest: 75 }));
    game.turn();
    expect([game.stack(6, 5).length >= 2, cityAt(game, 6, 5).unrest]).toEqual([true, 80]);
  });

  test("a Cadre passes a nearer Town for a City, and integrates it", () => {
    const game = drill({
      cities: [capital(2, 15), [0, 4, 5], [0, 11, 5, { size: "city" }]],
      units: [["cadre", 0, 7, 5]],
    });
    game.suppose((_, city) => [city(4, 5), city(11, 5)].map((each) => occupy(each)));
    expect(game.until(() => game.units[0].tile === at(11, 5), 4)).toBe(4);
    expect(game.until(() => cityAt(game, 11, 5).integration === 100, 13)).toBeLessThanOrEqual(13);
  });

  test("a Cadre that a Scout is stalking never ends a turn alone", () => {
    const game = drill({
      cities: [capital(4, 5), [0, 10, 5]],
      units: [
        ["cadre", 0, 4, 5],
        ["militia", 0, 4, 5],
        ["scout", 1, 7, 8],
      ],
    });
    game.suppose((_, city) => occupy(city(10, 5)));
    for (let turn = 0; turn < 6; turn++) {
      game.turn();
      expect(game.world.board.control[game.units[0].tile], `turn ${turn}`).not.toBe(0);
    }
    expect(game.units[0].tile).toBe(at(10, 5));
  });

  test.each([4, 20])("of two equal cities it retakes the one that is loyal to it, at %i", (x) => {
    const game = drill({
      cities: [...[4, 20].map((at) => [at === x ? 0 : 1, at, 5, { size: "city", landmark: true }]), [0, 12, 5]],
      units: [
        ["infantry", 1, x, 6],
        ["infantry", 1, 24 - x, 5],
        ...many(3, () => ["armour", 0, 12, 5]),
        ...[8, 16].map((at) => ["scout", 0, at, 5]),
      ],
    });
    game.play({ 0: { do: "move", via: [at(x, 5)] } });
    game.agent.observe(game.update(0));
    expect(game.until(() => game.owner(x, 5) === 0, 4)).toBeLessThanOrEqual(4);
    expect([cityAt(game, x, 5).integration, game.owner(24 - x, 5)]).toEqual([100, 1]);
  });

  test.each([
    [8, true],
    [1, false],
  ])("with %i Armour bearing down on a lone garrison, razing is %s", (armour, razes) => {
    const game = drill({
      cities: [capital(2, 15), [0, 12, 5]],
      units: [["militia", 0, 12, 5], ...many(armour, (n) => ["armour", 1, 15, 4 + (n >> 2)])],
    });
    game.suppose((_, city) => occupy(city(12, 5)));
    game.turn();
    expect(cityAt(game, 12, 5).size === "ruins").toBe(razes);
  });
});

describe("supply", () => {
  test("an offensive beyond supply gets a Depot, and takes its city in supply", () => {
    const game = drill({
      rows: many(6, (y) => (y === 5 ? "=".repeat(22) : "")),
      cities: [capital(1, 5), [1, 21, 5, { capital: 1 }], [1, 23, 19]],
      units: [...many(12, (n) => ["infantry", 0, 2 + (n >> 1), 5]), ...many(3, () => ["infantry", 1, 21, 5, dugIn])],
    });
    const fixed = () => game.world.board.units.some((unit) => unit?.type.kind === "depot" && unit.works > 0);
    expect(game.until(fixed, 14)).toBeLessThanOrEqual(14);
    expect(game.until(() => game.owner(21, 5) === 0, 12)).toBeLessThanOrEqual(12);
    expect(game.stack(21, 5).map(({ unsupplied }) => unsupplied)).not.toContain(2);
  });

  test("it cuts the Depot that feeds an army instead of attacking the front", () => {
    const game = drill({
      cities: [capital(8, 3), [1, 23, 8]],
      units: [
        ["depot", 1, 18, 8, { works: 1 }],
        ...many(3, (n) => ["antitank", 1, 14, 7 + n, dugIn]),
        ["armour", 0, 13, 3],
        ["scout", 0, 15, 4],
      ],
    });
    expect(game.until(() => !game.alive(0), 2)).toBeLessThanOrEqual(2);
    expect(game.events(0, "clash")).toEqual([]);
  });

  test("of two equal stacks it attacks the one that is cut off", () => {
    const struck = [4, 6].map((y) => {
      const game = drill({
        cities: [capital(8, 5)],
        units: [["infantry", 1, 11, 4], ["infantry", 1, 11, 6], ...many(2, () => ["infantry", 0, 10, 5])],
      });
      game.suppose(() => Object.assign(game.units[y === 4 ? 0 : 1], { unsupplied: 1 }));
      game.turn();
      return game.events(0, "clash")[0]?.defender.tile;
    });
    expect(struck).toEqual([at(11, 4), at(11, 6)]);
  });
});

describe("spending", () => {
  const army = many(16, (n) => ["infantry", 0, 4 + (n >> 2), 5]);

  test.each([
    [400, ["industry", "expansion"]],
    [20, []],
  ])("with a Horizon of %i it invests in %j", (horizon, projects) => {
    const game = drill({
      horizon,
      cities: [capital(2, 5), [1, 23, 0], [1, 23, 19, { capital: 1 }]],
      rows: many(20, () => `${".".repeat(18)}^`),
      units: army,
    });
    const built = builds(game, 14);
    expect(["industry", "expansion"].filter((project) => built.includes(project))).toEqual(projects);
  });

  test.each([
    [1, true],
    [0, false],
  ])("starved of Manpower while seat %i leads Tenure, a Levy is %s", (leader, levies) => {
    const game = drill({
      horizon: 30,
      cities: [0, 1].map((seat) => [seat, 2 + 20 * seat, 5, { landmark: seat === leader }]),
    });
    game.suppose(({ staffs }) => Object.assign(staffs[0].view, { works: 200, manpower: 0 }));
    expect(decrees(game, 1).some(({ levy }) => levy)).toBe(levies);
  });

  test("it answers a Bomber's raid with Flak", () => {
    const answers = [true, false].map((raided) => {
      const game = drill({
        cities: [capital(5, 5, { industry: 4 }), [1, 14, 5]],
        units: [[raided ? "bomber" : "infantry", 1, 14, 5], ...many(4, () => ["infantry", 1, 14, 6])],
      });
      game.turn(raided ? { 0: { do: "strike", tile: at(5, 5) } } : {});
      return [...game.turn({ 0: null }).cities, ...decrees(game, 4)].some(({ build }) => build === "flak");
    });
    expect(answers).toEqual([true, false]);
  });
});
