import { defineConfig } from "vitest/config";

/** Limits are generous because they only catch a test that never ends; speed is measured by `fairfoe bench`. */
const limits = { testTimeout: 120_000, hookTimeout: 180_000 };
const CLI_TESTS = "src/cli/**/*.test.ts";

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: { ...limits, name: "source", include: ["{src,scripts}/**/*.test.{ts,tsx}"], exclude: [CLI_TESTS] },
      },
      {
        test: { ...limits, name: "command", include: [CLI_TESTS], globalSetup: "src/cli/build.fixture.ts" },
      },
    ],
  },
});
