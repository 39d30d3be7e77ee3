import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

/** Limits are generous because they only catch a test that never ends; speed is measured by `fairfoe bench`. */
const limits = { testTimeout: 120_000, hookTimeout: 180_000 };
const BUILT_TESTS = "src/{cli,web/journeys}/**/*.test.ts";
/** The examples import the package by name, which here means its source. */
const alias = [
  { find: /^fairfoe$/, replacement: resolve("src/core/index.ts") },
  { find: /^fairfoe\/(kit|lab)$/, replacement: resolve("src/$1/index.ts") },
  { find: /^fairfoe\/testing$/, replacement: resolve("src/lab/testing.ts") },
];

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        resolve: { alias },
        test: {
          ...limits,
          name: "source",
          include: ["{src,scripts,examples}/**/*.test.{ts,tsx}"],
          exclude: [BUILT_TESTS],
        },
      },
      {
        test: { ...limits, name: "command", include: [BUILT_TESTS], globalSetup: "src/cli/build.fixture.ts" },
      },
    ],
  },
});
