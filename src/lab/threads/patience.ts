/** How long the lab waits for one answer from an agent, and for a game's own code. */

export const TIMEOUT_SECONDS = 5;
/** An agent that has hung gets this much less time afterwards, but this much more than its slowest answer took. */
const SUSPICION = 10;
const LEAST_SECONDS = 0.5;

/** In seconds, as are `timeout` and `slowest`. */
export function patienceAfterHang(timeout: number, slowest: number): number {
  return Math.min(timeout, Math.max(timeout / SUSPICION, LEAST_SECONDS, slowest * SUSPICION));
}

/** The rules may have a whole game to verify with no agent in between, so they get several answers' time. */
export function patienceWithRules(timeout: number): number {
  return 6 * Math.max(timeout, TIMEOUT_SECONDS);
}
