import { expect, test } from "vitest";
import { parseSetup } from "../../maps/index.ts";
import suite from "../index.ts";
import { FIGHTING_KINDS, restricted } from "./health/restricted.ts";
import { health } from "./health.ts";

test("a single-type army is seen to beat an agent whose own choice of builds is worse", async () => {
  const sitting = {
    seed: "health",
    index: FIGHTING_KINDS.indexOf("armour"),
    setup: parseSetup({ seed: "health" }).value,
  };
  const sample = await health.sample(sitting, restricted(suite.agents.default, "flak"));
  expect(sample.challenge).toEqual({ kind: "armour", points: 1000, errors: 0 });
  expect(sample.built.flak).toBeGreaterThan(10);
  expect(sample.built.armour).toBeUndefined();
});
