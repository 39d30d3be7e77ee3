/** Quick checks to run after each change to the rules. They suit any test runner; this is Node's own. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, checkConformance } from "fairfoe/testing";
import suite from "./suite.js";

test("the game keeps the seat contract", () => checkConformance(suite, { presentFacts: (view) => view }));

test("no seat can learn what is hidden from it", async () => {
  const { pass, verdict } = await audit(suite);
  assert.ok(pass, verdict);
});
