import { describe, expect, test } from "vitest";
import { UNIT_KINDS } from "../model/table.ts";
import { WEIGHTS } from "./doctrine/weights.ts";
import { doctrine } from "./doctrine.ts";
import { drill, many } from "./drill.fixture.ts";
import { playOut } from "./planner.fixture.ts";
import { random } from "./random.ts";

test.each([
  ["battle", [0, 1]],
  ["duel", [0, 1]],
  ["standard", [0, 1, 0, 1]],
])("doctrine beats random on %s before the Horizon, and neither is refused", async (map, sides) => {
  const { match, failures } = await playOut(
    sides.map((side) => (side ? doctrine : random)),
    { map, seed: "legal", sides },
  );
  expect(failures).toEqual([]);
  expect(match.outcome).toMatchObject({ decided: true, points: sides.map((side) => 1000 * side) });
});

test("six doctrines in three teams give legal orders", async () => {
  const sides = [0, 1, 2, 0, 1, 2];
  const { failures } = await playOut(
    sides.map(() => doctrine),
    { map: "grand", seed: "legal", sides },
    { turns: 15 },
  );
  expect(failures).toEqual([]);
});

test("in ordinary games doctrine uses the economy and its standing orders, and never what is a person's", async () => {
  const { orders } = await playOut([doctrine, doctrine], { map: "standard", seed: "ordinary" }, { turns: 60 });
  const text = orders.flat().join();
  for (const build of ["militia", "cadre", "depot", "rockets", "bomber"]) expect(text).toContain(`"build":"${build}"`);
  for (const word of ["emplace", "garrison", "escort", "approved"]) expect(text).toContain(`"${word}"`);
  expect(text).not.toMatch(/dangerClose|attending/);
});

test.each([0, 0.37, 1e9])("doctrine's orders stay legal with every weight at %d", async (value) => {
  const parameters = Object.fromEntries(Object.keys(WEIGHTS).map((name) => [name, value]));
  const { failures } = await playOut([doctrine, doctrine], { map: "battle", seed: "odd" }, { turns: 12, parameters });
  expect(failures).toEqual([]);
});

test("random gives every kind of action, Stance and build, and never resigns", () => {
  const cities = many(16, (n) => [0, n % 4, 4 * (n >> 2), { landmark: true, industry: 3 }]);
  const units = UNIT_KINDS.flatMap((kind, k) => many(kind === "bomber" ? 20 : 5, (n) => [kind, 0, 4 + (n % 5), k]));
  const enemies = many(8, (n) => ["armour", 1, 10, n]);
  const game = drill(
    {
      horizon: 200,
      greatWork: true,
      cities: [...cities, ...many(8, (n) => [1, 12, 4 + n, { landmark: true }]), [1, 23, 19]],
      rows: many(20, () => `${".".repeat(18)}^`),
      units: [...units, ...enemies],
    },
    random,
  );
  const text = JSON.stringify(many(80, () => game.world.outcome ?? game.turn()));
  const kinds = (key) => new Set(text.match(new RegExp(`"${key}":"\\w+"`, "g"))).size;
  const actions = "move attackTile attackUnit bombardTile bombardUnit barrage strike emplace stand".split(" ");
  expect(actions.filter((action) => !text.includes(`"do":"${action}"`))).toEqual([]);
  expect(["stance", "build"].map(kinds)).toEqual([4, 14]);
  expect(text).not.toContain("resign");
});

describe.each([doctrine, random])("$name goes on exactly as before", (kind) => {
  const same = async (reseat) => {
    const game = (options) => playOut([kind, kind], { map: "duel", seed: "resume" }, { turns: 25, ...options });
    expect((await game({ reseat })).orders).toEqual((await game({})).orders);
  };

  test("when it is saved and resumed every turn", () => same((player, seated) => seated(player.save())));

  test("when it is saved after it has decided, and asked again", () =>
    same((player, seated) => {
      player.decide();
      return seated(player.save());
    }));
});
