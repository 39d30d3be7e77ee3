import { expect, test } from "vitest";
import { cascade } from "../../../game.ts";
import { parseSetup } from "../../../maps/index.ts";
import { RULES, UNITS } from "../../../model/table.ts";
import { at, scene } from "../../../rules/scene.fixture.ts";
import suite from "../../index.ts";
import { play } from "../play.ts";
import { deny, FIGHTING_KINDS, restrict, restricted } from "./restricted.ts";

/** Seat 0's view, with a city at 2,2 then 4,2 and so on for each Industry level given. */
const viewWith = (...levels) =>
  scene({ cities: levels.map((industry, n) => [0, 2 * n + 2, 2, { industry }]) }).views[0];
function builds(view, kind, wishes) {
  const cities = wishes.map((build, n) => ({ city: at(2 * n + 2, 2), build }));
  return restrict(view, { cities }, kind).cities.map(({ build }) => build);
}

test("every type that can attack or bombard is tried", () => {
  expect(Object.keys(UNITS).filter((kind) => !FIGHTING_KINDS.includes(kind))).toEqual(["cadre", "depot"]);
});

test("other fighting types become the one, and the rest are left alone", () => {
  const kept = ["scout", "cadre", "depot", "expansion", null];
  const view = viewWith(3, 3, 3, 3, 3, 3, 3);
  expect(builds(view, "antitank", ["armour", "bomber", ...kept])).toEqual(["antitank", "antitank", ...kept]);
});

test.each([
  ["rockets", ["armour", "infantry"]],
  ["armour", ["infantry", "infantry"]],
  ["infantry", ["armour", "antitank"]],
])("a side that is denied %s builds %o in its place, and the rest as it wishes", (kind, instead) => {
  const cities = [kind, kind, "cadre"].map((build, n) => ({ city: at(2 * n + 2, 2), build }));
  expect(deny(viewWith(3, 1, 1), { cities }, kind).cities.map(({ build }) => build)).toEqual([...instead, "cadre"]);
});

test("Industry is raised where the type needs it: first in the best city, and then when Works pile up", () => {
  const wishes = ["infantry", "infantry"];
  expect(builds(viewWith(1, 2), "rockets", wishes)).toEqual([null, "industry"]);
  const view = viewWith(1, 3);
  expect(builds(view, "rockets", wishes)).toEqual([null, "rockets"]);
  view.works = RULES.economy.industry.works;
  expect(builds(view, "rockets", wishes)).toEqual(["industry", "rockets"]);
});

test("a Requisition keeps its worth", () => {
  const posting = { id: 1, name: "East", at: 0, weight: 1, requisition: { infantry: 3, armour: 2, cadre: 1 } };
  const infantry = 3 + Math.ceil((2 * UNITS.armour.works) / UNITS.infantry.works);
  const { postings } = restrict(viewWith(1), { postings: [posting] }, "infantry");
  expect(postings).toEqual([{ ...posting, requisition: { infantry, cadre: 1 } }]);
});

test("a restricted agent builds only its type, and can win", async () => {
  const idle = { name: "idle", version: 1, create: () => ({ observe() {}, decide() {}, save() {} }) };
  const built = new Map();
  const { world, errors } = await play(
    cascade,
    parseSetup({ seed: "restricted" }).value,
    [restricted(suite.agents.default, "armour"), idle],
    ({ staffs }) => ({
      afterTurn() {
        for (const { type, kind } of staffs[0].news.events)
          if (type === "built") built.set(kind, (built.get(kind) ?? 0) + 1);
      },
    }),
  );
  expect(errors).toBe(0);
  expect([...built.keys()].filter((kind) => !["scout", "cadre", "depot"].includes(kind))).toEqual(["armour"]);
  expect(built.get("armour")).toBeGreaterThan(4);
  expect(world.outcome.points).toEqual([1000, 0]);
});
