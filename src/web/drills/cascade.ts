/// <reference types="vite/types/importMeta.d.ts" />
/** Cascade's own drills, as the package ships them. */

export const files = import.meta.glob<string>("../../../drills/cascade/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});
