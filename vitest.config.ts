import { defineConfig } from "vitest/config";

/** Limits are generous because they only catch a test that never ends; speed is measured by `fairfoe bench`. */
const limits = { testTimeout: 120_000, hookTimeout: 180_000 };
const BUILT_TESTS = "src/{cli,web/journeys}/**/*.test.ts";

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: { ...limits, name: "source", include: ["{src,scripts}/**/*.test.{ts,tsx}"], exclude: [BUILT_TESTS] },
      },
      {
        test: { ...limits, name: "command", include: [BUILT_TESTS], globalSetup: "src/cli/build.fixture.ts" },
      },
    ],
  },
});
