/** Builds the app. Its addresses are relative, so it runs from any folder of any static host. */
import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  build: { outDir: "../../dist/app", emptyOutDir: true, target: "es2023", modulePreload: { polyfill: false } },
  // Safari runs a Worker's entry again if a chunk imports it, so shared code must not be folded into the entry.
  worker: { format: "es", rolldownOptions: { preserveEntrySignatures: "strict" } },
});
