/** Teams, written as the side of each seat. */
import { RULES } from "../model/table.ts";

/** Why no map could be played by these sides, if there is a reason. */
export function sidesFault(sides: readonly number[]): string | undefined {
  const { least, most } = RULES.seats;
  if (sides.length < least || sides.length > most) return `a game has ${least} to ${most} seats, not ${sides.length}`;
  const count = new Set(sides).size;
  if (count < 2) return "a game needs at least two sides";
  if (sides.some((side) => side < 0 || side >= count)) return "sides must be numbered from 0, with no gaps";
  return undefined;
}

/** Whether there are two sides with as many seats each. */
export function evenlyTwoSided(sides: readonly number[]): boolean {
  return sides.every((side) => side < 2) && 2 * sides.filter((side) => side === 0).length === sides.length;
}
