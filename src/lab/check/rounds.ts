/**
 * Fits a gate to the time that there is, whatever a game costs. It is run small, and then larger for as long as the
 * larger run should fit. Nothing has to be estimated beforehand, and there is always a finished round to fall back on.
 */
import type { Verdict } from "../gauntlet/claim.ts";

/** Each round is this many times the size of the last. */
const GROWTH = 4;

export interface Allowance {
  /** On the clock of `performance.now`. */
  readonly until: number;
  /** The first round's games, and the most that any round has. */
  readonly games: readonly [first: number, most: number];
}

/** A failure is final. A round that time cut short counts only if it is the first, or came to a verdict anyway. */
export async function inRounds<Result extends { readonly verdict: Verdict }>(
  { until, games: [first, most] }: Allowance,
  play: (games: number, timeUp: AbortSignal) => Promise<Result>,
): Promise<Result> {
  let kept: Result | undefined;
  for (let games = first; ; games *= GROWTH) {
    const start = performance.now();
    const timeUp = signalAt(until);
    const result = await play(games, timeUp);
    if (timeUp.aborted) return result.verdict === "inconclusive" ? (kept ?? result) : result;
    const now = performance.now();
    const worthwhile = result.verdict === "inconclusive" || now + GROWTH * (now - start) <= until;
    if (result.verdict === "fail" || games * GROWTH > most || !worthwhile) return result;
    kept = result;
  }
}

export function signalAt(time: number): AbortSignal {
  return AbortSignal.timeout(Math.max(0, Math.ceil(time - performance.now())));
}
