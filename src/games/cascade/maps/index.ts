/** Cascade's opening positions: generated from a seed, or read from a map file. */
export { MAP_CLASS_NAMES, MAP_CLASSES, type MapClass, type MapSpec } from "./classes.ts";
export { MAP_LIMITS } from "./file/legend.ts";
export { makeMap } from "./file/make.ts";
export { parseMap } from "./file/parse.ts";
export { type Finding, lintSetup } from "./lint.ts";
export { MAX_SEED_LENGTH, parseSetup, type Setup } from "./setup.ts";
export { theatreOf } from "./theatre.ts";
