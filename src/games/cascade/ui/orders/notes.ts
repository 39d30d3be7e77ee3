/** What the player has put aside from the Dispatch. News is put aside for its turn, and a lasting state for longer. */
import type { Matter } from "../../view/dispatch/matter.ts";
import type { Cause, Item } from "../../view/dispatch.ts";

/** By matter: the turn on which it may be raised again. */
export type Notes = ReadonlyMap<string, number>;

const QUIET_TURNS = 5;
const LASTING: readonly Cause[] = [
  "verdict",
  "alarm",
  "cutOff",
  "idleUnit",
  "relieved",
  "idleCity",
  "unintegrated",
  "warrant",
  "tally",
];

export function quietTurns(cause: Cause): number {
  return LASTING.includes(cause) ? QUIET_TURNS : 1;
}

export function note(notes: Notes, turn: number, { cause, matters }: Item): Notes {
  const fresh = matters.map((matter) => [keyOf(cause, matter), turn + quietTurns(cause)] as const);
  return new Map([...[...notes].filter(([, until]) => until > turn), ...fresh]);
}

export function isNoted(notes: Notes, turn: number, cause: Cause, matter: Matter): boolean {
  return (notes.get(keyOf(cause, matter)) ?? 0) > turn;
}

function keyOf(cause: Cause, { side, units, tile }: Matter): string {
  if (cause === "verdict" || cause === "alarm") return `${cause} ${side}`;
  return `${cause} ${cause === "cutOff" || cause === "idleUnit" ? units[0].id : tile}`;
}
