/** Builds the app. Its addresses are relative, so it runs from any folder of any static host. */
import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  build: { outDir: "../../dist/app", emptyOutDir: true, target: "es2023", modulePreload: { polyfill: false } },
  // Safari runs a Worker's entry again if a chunk imports it, so the entry keeps none of the code that it shares.
  worker: {
    format: "es",
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "shared", tags: ["$initial"], test: /(?<!\.worker\.ts)$/ }] } },
    },
  },
});
