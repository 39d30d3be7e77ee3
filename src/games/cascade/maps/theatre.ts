/** What a setup that `parseSetup` accepted comes to. */
import { InputError } from "../../../core/input-error.ts";
import type { Theatre } from "../model/theatre.ts";
import type { Schedule } from "../model/victory.ts";
import { parseMap } from "./file/parse.ts";
import { generate } from "./generate.ts";
import type { Setup } from "./setup.ts";

/** The opening position. */
export function theatreOf(setup: Setup): Theatre {
  const { map, seed, sides } = setup;
  const theatre = typeof map === "string" ? generate(map, seed, sides) : readMap(map.text, sides);
  const cities = setup.greatWork ? theatre.cities : theatre.cities.map(({ sunk: _sunk, ...city }) => city);
  return { ...theatre, cities, schedule: scheduleOf(theatre.schedule, setup) };
}

/** A map's own schedule, less whatever the setup turns off. */
export function scheduleOf(own: Schedule, on: Omit<Setup, "seed">): Schedule {
  const { horizon, dominion, ascendancy = false, greatWork = false, warrants = false } = own;
  return {
    horizon,
    dominion: on.dominion ? dominion : null,
    ascendancy: on.ascendancy && ascendancy,
    greatWork: on.greatWork && greatWork,
    warrants: on.warrants && warrants,
  };
}

export function readMap(text: string, sides: readonly number[]): Theatre {
  const parsed = parseMap(text, sides);
  if (!parsed.ok) throw new InputError(parsed.reason);
  return parsed.value;
}
