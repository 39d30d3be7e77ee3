import { test } from "vitest";
import { checkConformance } from "../../lab/testing.ts";
import suite from "./suite.ts";

test("tic-tac-toe keeps the seat contract", () => checkConformance(suite, { games: 20, presentFacts: (view) => view }));
