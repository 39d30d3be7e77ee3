/** The public clocks: the Horizon, and Dominion's Ebb and Vigil. */
import { RULES } from "./table.ts";

export interface Schedule {
  /** The last turn. Tenure decides there. */
  readonly horizon: number;
  /** Null when the Track is off. */
  readonly dominion: Dominion | null;
}

export interface Dominion {
  /** The share of all Standing, per mille, that it asks for until the Ebb begins. */
  readonly share: number;
  readonly ebbFrom: number;
  /** Turns running for which the share must be held. */
  readonly vigil: number;
}

/** How one side stands. Every seat is told every side's. */
export interface Score {
  standing: number;
  /** Standing summed over the turns so far. */
  tenure: number;
  /** Turns running in which it has held Dominion's share. */
  vigil: number;
}

/** The share that Dominion asks for at the end of a turn. The Ebb runs out one Vigil before the Horizon. */
export function dominionShare({ share, ebbFrom, vigil }: Dominion, horizon: number, turn: number): number {
  const span = Math.max(1, horizon - vigil - ebbFrom);
  const ebbed = Math.min(span, Math.max(0, turn - ebbFrom));
  return share - Math.floor(((share - RULES.ebbFloor) * ebbed) / span);
}

export function shareOfStanding(standing: number, total: number): number {
  return Math.floor((1000 * standing) / total);
}

/** The turn on which a side would win by Dominion if nothing changed hands from `turn` on, if it would at all. */
export function dominionTurn(
  { horizon, dominion }: Schedule,
  score: Score,
  total: number,
  turn: number,
): number | undefined {
  if (!dominion) return undefined;
  const share = shareOfStanding(score.standing, total);
  for (let at = turn, vigil = score.vigil; at <= horizon; at++) {
    vigil = share >= dominionShare(dominion, horizon, at) ? vigil + 1 : 0;
    if (vigil >= dominion.vigil) return at;
  }
  return undefined;
}
