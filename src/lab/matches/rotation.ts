/** Who sits where. The first agent takes each side in turn, and the second takes every other seat. */
import type { AnyAgentKind } from "../../core/agent.ts";
import type { Seating } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";

/** For each seat, which agent plays it: 0 or 1. */
export type Lineup = readonly number[];

/** One lineup for each game of a seed. With roles, the first agent takes only the seats of one role. */
export function rotationOf(seating: readonly Seating[], agents: readonly AnyAgentKind[], wanted?: string): Lineup[] {
  if (seating.every(({ side }) => side === seating[0].side)) throw new InputError("a match needs two sides or more");
  const role = roleOf(seating, agents[0], wanted);
  const sides = new Set(seating.filter((seat) => seat.role === role).map((seat) => seat.side));
  const lineups = [...sides].map((side) => seating.map((seat) => (seat.side === side && seat.role === role ? 0 : 1)));
  for (const lineup of lineups) {
    seating.forEach(({ role }, seat) => {
      const { name, roles } = agents[lineup[seat]];
      if (role && roles && !roles.includes(role)) {
        throw new InputError(`${name} cannot play the role ${role}; it plays ${roles.join(", ")}`);
      }
    });
  }
  return lineups;
}

function roleOf(seating: readonly Seating[], first: AnyAgentKind, wanted: string | undefined): string | undefined {
  const roles = [...new Set(seating.map((seat) => seat.role))];
  if (wanted !== undefined) {
    if (roles.includes(wanted)) return wanted;
    throw new InputError(`unknown role "${wanted}": this game's roles are ${roles.join(", ") || "all alike"}`);
  }
  const playable = roles.filter((role) => !role || (first.roles?.includes(role) ?? true));
  if (roles.length === 1 || playable.length === 1) return playable[0] ?? roles[0];
  throw new InputError(`choose the first agent's role with --role: ${roles.join(", ")}`);
}
