/** Who sits where. The first agent takes each side in turn, and the second takes every other seat. */
import type { AnyAgentKind } from "../../core/agent.ts";
import type { Seating } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";

/** For each seat, which agent plays it: 0 or 1. */
export type Lineup = readonly number[];

/** One lineup for each game of a seed. With roles, the first agent takes only the seats of one role. */
export function rotationOf(seating: readonly Seating[], agents: readonly AnyAgentKind[], wanted?: string): Lineup[] {
  const lineups = lineupsOf(seating, wanted === undefined ? roleOf(seating, agents[0]) : checkRole(seating, wanted));
  const fault = miscast(seating, lineups, agents);
  if (fault) throw new InputError(fault);
  return lineups;
}

export function lineupsOf(seating: readonly Seating[], role: string | undefined): Lineup[] {
  if (seating.every(({ side }) => side === seating[0].side)) throw new InputError("a match needs two sides or more");
  const sides = new Set(seating.filter((seat) => seat.role === role).map((seat) => seat.side));
  return [...sides].map((side) => seating.map((seat) => (seat.side === side && seat.role === role ? 0 : 1)));
}

/** Says who would be put in a role that it cannot play. */
export function miscast(
  seating: readonly Seating[],
  lineups: readonly Lineup[],
  agents: readonly AnyAgentKind[],
): string | undefined {
  for (const lineup of lineups) {
    for (const [seat, { role }] of seating.entries()) {
      const { name, roles } = agents[lineup[seat]];
      if (role && roles && !roles.includes(role))
        return `${name} cannot play the role ${role}; it plays ${roles.join(", ")}`;
    }
  }
  return undefined;
}

export function checkRole(seating: readonly Seating[], wanted: string): string {
  const roles = rolesOf(seating);
  if (roles.includes(wanted)) return wanted;
  throw new InputError(`unknown role "${wanted}": this game's roles are ${roles.join(", ") || "all alike"}`);
}

function rolesOf(seating: readonly Seating[]): (string | undefined)[] {
  return [...new Set(seating.map((seat) => seat.role))];
}

function roleOf(seating: readonly Seating[], first: AnyAgentKind): string | undefined {
  const roles = rolesOf(seating);
  const playable = roles.filter((role) => !role || (first.roles?.includes(role) ?? true));
  if (roles.length === 1 || playable.length === 1) return playable[0] ?? roles[0];
  throw new InputError(`choose the first agent's role with --role: ${roles.join(", ")}`);
}
