import { expect, test } from "vitest";
import { parseSetup } from "../../maps/index.ts";
import { UNIT_KINDS } from "../../model/table.ts";
import { absorb } from "../../view/update.ts";
import { ownCities } from "../../view/view.ts";
import suite from "../index.ts";
import { FIGHTING_KINDS, restricted } from "./health/restricted.ts";
import { fullHealth, health } from "./health.ts";

test("a single-type army is seen to beat an agent whose own choice of builds is worse", async () => {
  const sitting = {
    seed: "health",
    index: FIGHTING_KINDS.indexOf("armour"),
    setup: parseSetup({ seed: "health" }).value,
  };
  const sample = await health.sample(sitting, restricted(suite.agents.doctrine, "flak"));
  expect(sample.challenge).toEqual({ kind: "armour", points: 1000, errors: 0 });
  expect(sample.built.flak).toBeGreaterThan(10);
  expect(sample.built.armour).toBeUndefined();
});

const battle = (index) => ({ seed: "health", index, setup: parseSetup({ seed: "health", map: "battle" }).value });
/** The last seed plays no game but the first. */
const LAST = health.games - 1;

test("the top tier, its personas and its tunings are held to every figure, and others only on request", async () => {
  const isHeld = async (probe, name, weights = {}) => {
    const kind = suite.agents[name];
    const resigning = { observe() {}, decide: () => ({ resign: true }), save() {} };
    const agent = { ...kind, parameters: { ...kind.parameters, ...weights }, create: () => resigning };
    return (await probe.sample(battle(LAST), agent)).full;
  };
  for (const name of ["overlord", ...suite.league]) expect(await isHeld(health, name, { bar: 1 })).toBe(true);
  for (const name of ["marshal", "veteran-guns", "doctrine", "random"]) {
    expect([await isHeld(health, name), await isHeld(fullHealth, name)]).toEqual([false, true]);
  }
  expect(await isHeld(health, "overlord", { matrixGame: 0 })).toBe(false);
});

test("a type is tried by playing the game again without it, if it was begun", async () => {
  const trialOf = async (kind) => {
    const index = 30 * UNIT_KINDS.length + UNIT_KINDS.indexOf(kind);
    return (await fullHealth.sample(battle(index), restricted(suite.agents.doctrine, "infantry"))).trial;
  };
  expect(await trialOf("infantry")).toMatchObject({ kind: "infantry", errors: 0 });
  expect(await trialOf("rockets")).toBeUndefined();
});

test("a type that is not begun in a duel is tried on a larger map", async () => {
  const create = () => {
    const updates = [];
    const decide = () => {
      const view = updates.reduce(absorb, undefined);
      const build = view.opening.width > 32 ? "depot" : null;
      return { cities: ownCities(view).map(({ tile }) => ({ city: tile, build })), resign: view.turn > 1 };
    };
    return { observe: (update) => updates.push(update), decide, save() {} };
  };
  const sitting = { seed: "health", index: UNIT_KINDS.indexOf("depot"), setup: parseSetup({ seed: "health" }).value };
  const { trial } = await fullHealth.sample(sitting, { name: "brief", version: 1, create });
  expect(trial).toMatchObject({ kind: "depot", larger: true, errors: 0 });
});
