/** Cascade's opening positions: generated from a seed, or read from a map file. */
import { InputError } from "../../../core/input-error.ts";
import type { Theatre } from "../model/theatre.ts";
import { parseMap } from "./file/parse.ts";
import { generate } from "./generate.ts";
import type { Setup } from "./setup.ts";

export { MAP_CLASS_NAMES, MAP_CLASSES, type MapClass, type MapSpec } from "./classes.ts";
export { MAP_LIMITS } from "./file/legend.ts";
export { makeMap } from "./file/make.ts";
export { parseMap } from "./file/parse.ts";
export { MAX_SEED_LENGTH, parseSetup, type Setup } from "./setup.ts";

/** The opening position of a setup that `parseSetup` accepted. */
export function theatreOf({ map, seed, sides, ...on }: Setup): Theatre {
  const theatre = typeof map === "string" ? generate(map, seed, sides) : readMap(map.text, sides);
  const { horizon, dominion, ascendancy = false, greatWork = false, warrants = false } = theatre.schedule;
  const schedule = {
    horizon,
    dominion: on.dominion ? dominion : null,
    ascendancy: on.ascendancy && ascendancy,
    greatWork: on.greatWork && greatWork,
    warrants: on.warrants && warrants,
  };
  return { ...theatre, schedule };
}

function readMap(text: string, sides: readonly number[]): Theatre {
  const parsed = parseMap(text, sides);
  if (!parsed.ok) throw new InputError(parsed.reason);
  return parsed.value;
}
