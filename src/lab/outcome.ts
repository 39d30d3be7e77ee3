/** What the lab asks of an outcome. Points on any other scale would give a score that looks sound and is not. */
import type { Seating } from "../core/game.ts";

/** Each side's points, if between them they have the 1000 that a game is worth, give or take rounding. */
export function pointsBySide(points: readonly number[], seating: readonly Seating[]): Map<number, number> | undefined {
  const sides = new Map(seating.map(({ side }, seat) => [side, points?.[seat]]));
  const total = [...sides.values()].reduce((sum, share) => sum + share);
  return Math.abs(total - 1000) < sides.size ? sides : undefined;
}
