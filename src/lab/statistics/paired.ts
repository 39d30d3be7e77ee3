import { normalCdf } from "./normal.ts";

/**
 * The one-sided p-value for "the differences lean above 0", against their signs being tosses of a coin. It is the
 * sign-flip test in its normal approximation, with a continuity correction. Unlike Student's test, it is not
 * persuaded by two or three differences that happen to be equal.
 */
export function pairedPValue(differences: readonly number[]): number {
  let [sum, squares, least] = [0, 0, Infinity];
  for (const difference of differences) {
    sum += difference;
    squares += difference * difference;
    if (difference !== 0) least = Math.min(least, Math.abs(difference));
  }
  return squares === 0 ? 1 : normalCdf((least - sum) / Math.sqrt(squares));
}
