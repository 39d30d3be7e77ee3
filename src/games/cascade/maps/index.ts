import type { Theatre } from "../model/theatre.ts";
import { generate } from "./generate.ts";
import type { Setup } from "./setup.ts";

export { MAP_CLASS_NAMES, MAP_CLASSES, type MapClass, type MapSpec } from "./classes.ts";
export { parseSetup, type Setup } from "./setup.ts";

/** The opening position of a setup that `parseSetup` accepted. */
export function theatreOf({ map, seed, sides, dominion }: Setup): Theatre {
  const theatre = generate(typeof map === "string" ? map : "duel", seed, sides);
  return dominion ? theatre : { ...theatre, schedule: { ...theatre.schedule, dominion: null } };
}
