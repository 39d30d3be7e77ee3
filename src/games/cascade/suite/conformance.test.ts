import { test } from "vitest";
import { checkConformance } from "../../../lab/testing.ts";
import { describeAll } from "../view/update.ts";
import suite from "./index.ts";

test("Cascade keeps the seat contract", () =>
  checkConformance(suite, { games: 1, map: { name: "battle" }, presentFacts: describeAll }));

test("and so does its default agent", () => checkConformance(suite, { games: 1, agent: suite.agents.default }));
