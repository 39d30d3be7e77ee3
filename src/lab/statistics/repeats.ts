/** Seeds that must be played before a game is taken to have few ways to go. */
export const FEWEST_ALIKE = 12;

/** Whether a game has so few ways to go that how often each comes up is all that is left to learn. */
export function mostlyRepeats(seeds: number, distinct: number): boolean {
  return seeds >= FEWEST_ALIKE && 2 * distinct <= seeds;
}
