/** Names as people type them. */
import { InputError } from "../../core/input-error.ts";

/** The known name that was meant: the same one, or failing that the same in another letter case. */
export function findName(known: readonly string[], given: string): string | undefined {
  return known.includes(given) ? given : known.find((name) => name.toLowerCase() === given.toLowerCase());
}

export function listed(known: readonly string[]): string {
  return [...known].sort().join(", ") || "none";
}

/** One of a game's named things, or an error that lists them. */
export function named<T>(things: Readonly<Record<string, T>> | undefined, given: string, what: string): T {
  const known = Object.keys(things ?? {});
  const name = findName(known, given);
  if (things && name !== undefined) return things[name];
  throw new InputError(`unknown ${what} "${given}": this game has ${listed(known)}`);
}
