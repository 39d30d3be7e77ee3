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

/**
 * A failure is final, as is a result that is `hopeless`. A round that time cut short counts only if it is the first,
 * or came to a verdict anyway. `outOfTime` says that more time might have decided it.
 */
export async function inRounds<Result extends { readonly verdict: Verdict }>(
  { until, games: [first, most] }: Allowance,
  play: (games: number, timeUp: AbortSignal) => Promise<Result>,
  hopeless: (result: Result) => boolean = () => false,
): Promise<Result & { readonly outOfTime: boolean }> {
  let kept: Result | undefined;
  for (let games = first; ; games *= GROWTH) {
    const start = performance.now();
    const timeUp = signalAt(until);
    const result = await play(games, timeUp);
    if (result.verdict === "fail" || hopeless(result)) return { ...result, outOfTime: false };
    if (timeUp.aborted) {
      const best = result.verdict === "inconclusive" ? (kept ?? result) : result;
      return { ...best, outOfTime: best.verdict === "inconclusive" };
    }
    const now = performance.now();
    const worthwhile = result.verdict === "inconclusive" || now + GROWTH * (now - start) <= until;
    if (games * GROWTH > most || !worthwhile) return { ...result, outOfTime: false };
    kept = result;
  }
}

export function signalAt(time: number): AbortSignal {
  return AbortSignal.timeout(Math.max(0, Math.ceil(time - performance.now())));
}
