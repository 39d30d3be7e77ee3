/** Games that are ready to start. */
import type { Lineup } from "../../../ui/game-ui.ts";
import { MAP_CLASS_NAMES, parseSetup, type Setup } from "../maps/index.ts";

/** A place in the setup form. Seats with the same team are allies, whatever its number. */
export interface Chair {
  readonly agent: string | null;
  readonly team: number;
}

/** The Tracks, and Warrants, that a setup can turn off. */
export type Switches = Omit<Setup, "map" | "seed" | "sides">;

export const EVERY_TRACK: Switches = { dominion: true, ascendancy: true, greatWork: true, warrants: true };

export function makeLineup(map: Setup["map"], seed: string, chairs: readonly Chair[], switches: Switches): Lineup {
  const teams = [...new Set(chairs.map(({ team }) => team))];
  const sides = chairs.map(({ team }) => teams.indexOf(team));
  return {
    setup: { map, seed: seed.trim(), sides, ...switches },
    agents: chairs.map(({ agent }) => agent),
  };
}

export function quickStart(agent: string): Lineup {
  return makeLineup(
    "battle",
    "",
    [
      { agent: null, team: 0 },
      { agent, team: 1 },
    ],
    EVERY_TRACK,
  );
}

export function bigger({ setup, ...seating }: Lineup): Lineup | undefined {
  const parsed = parseSetup(setup);
  if (!parsed.ok || typeof parsed.value.map !== "string") return undefined;
  const map = MAP_CLASS_NAMES.at(MAP_CLASS_NAMES.indexOf(parsed.value.map) + 1);
  return map && { setup: { ...parsed.value, map, seed: "" }, ...seating };
}
