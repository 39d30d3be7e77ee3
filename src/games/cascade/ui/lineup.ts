/** Games that are ready to start. */
import type { Lineup } from "../../../ui/game-ui.ts";
import { MAP_CLASS_NAMES, type MapClass, parseSetup } from "../maps/index.ts";

/** A place in the setup form. Seats with the same team are allies, whatever its number. */
export interface Chair {
  readonly agent: string | null;
  readonly team: number;
}

export function makeLineup(map: MapClass, seed: string, chairs: readonly Chair[], dominion: boolean): Lineup {
  const teams = [...new Set(chairs.map(({ team }) => team))];
  const sides = chairs.map(({ team }) => teams.indexOf(team));
  return {
    setup: { map, seed: seed.trim(), sides, dominion },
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
    true,
  );
}

export function bigger({ setup, agents }: Lineup): Lineup | undefined {
  const parsed = parseSetup(setup);
  if (!parsed.ok || typeof parsed.value.map !== "string") return undefined;
  const map = MAP_CLASS_NAMES.at(MAP_CLASS_NAMES.indexOf(parsed.value.map) + 1);
  return map && { setup: { ...parsed.value, map, seed: "" }, agents };
}
