import { expect, test } from "vitest";
import { agents } from "../ai/agents.ts";
import { TIERS } from "../ai/planner/skills.ts";
import suite from "../suite/index.ts";
import { OPPONENTS, TIER_LINES } from "./opponents.ts";

test("the app offers every agent once, under a title of its own, with the lab's default first", () => {
  expect(OPPONENTS.map(({ name }) => name).sort()).toEqual(Object.keys(agents).sort());
  expect(new Set(OPPONENTS.map(({ title }) => title)).size).toBe(OPPONENTS.length);
  expect(OPPONENTS[0].name).toBe(suite.agents.default.name);
  expect(Object.keys(TIER_LINES)).toEqual(TIERS);
});

test("the full budget is the one that the lab measures", () => {
  for (const { name, budgets } of OPPONENTS) if (budgets) expect(budgets.full).toBe(agents[name].budget);
});
