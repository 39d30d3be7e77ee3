/** Who meets whom in a round robin. */
import { InputError } from "../../core/input-error.ts";
import type { Contest } from "../matches/contest.ts";
import { checkRole, lineupsOf, miscast } from "../matches/rotation.ts";
import { loadAgent } from "../modules/agents.ts";
import { blaming, loadSuite } from "../modules.ts";
import { seedOf, setupFor } from "../setup.ts";
import type { Entrant } from "../suite/entrant.ts";

/** Everything that decides which games a round robin plays. */
export interface Tournament extends Omit<Contest, "agents" | "stage" | "tripwires"> {
  readonly agents: readonly Entrant[];
}

export interface Pairings {
  readonly game: string;
  readonly names: readonly string[];
  /** In a game with unequal seats: what each pair's first agent plays, and what is left to its second. */
  readonly roles?: readonly [string, string];
  readonly gamesPerSeed: number;
  readonly pairs: readonly (readonly [a: number, b: number])[];
}

/**
 * Two equal sides need each pair once. With more, being alone among the other's copies is a different game for each
 * of the two. With roles, every agent that can take the role meets every one that can take the rest, itself included.
 */
export async function pairAgents(tournament: Tournament): Promise<Pairings> {
  const suite = await loadSuite(tournament.suite);
  const { game } = suite;
  const kinds = await Promise.all(tournament.agents.map((entrant) => loadAgent(suite, entrant)));
  const seating = await blaming(`${game.name} cannot be set up`, () =>
    game.seating(setupFor(suite, { ...tournament.setup, seed: seedOf(tournament, 0) })),
  );
  const role = tournament.role === undefined ? seating[0].role : checkRole(seating, tournament.role);
  const others = [...new Set(seating.map((seat) => seat.role))].filter((other) => other !== role);
  const lineups = lineupsOf(seating, role);
  const meets = (a: number, b: number): boolean =>
    others.length > 0 ? !miscast(seating, lineups, [kinds[a], kinds[b]]) : lineups.length > 2 ? a !== b : a < b;
  const pairs = kinds.flatMap((_, a) => kinds.flatMap((_, b): [number, number][] => (meets(a, b) ? [[a, b]] : [])));
  const idle = kinds.find((_, agent) => !pairs.some((pair) => pair.includes(agent)));
  if (idle)
    throw new InputError(`${idle.name} has nobody to play${others.length > 0 ? " in a role that it can take" : ""}`);
  return {
    game: game.name,
    names: kinds.map((kind) => kind.name),
    roles: others.length > 0 ? [role ?? "", others.join(" and ")] : undefined,
    gamesPerSeed: lineups.length,
    pairs,
  };
}
