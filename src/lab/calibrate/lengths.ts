/** Percentiles of game length, from a count of the games that ended on each turn. */
import { Z } from "../matches/interval.ts";

export type Histogram = Map<number, number>;

/** In turns. Each is the length of a game that was played. */
export interface Lengths {
  readonly games: number;
  readonly p20: number;
  readonly median: number;
  readonly p80: number;
  /** The median's 95% interval, by ranks. Under six games it is their whole range, and less sure than that. */
  readonly low: number;
  readonly high: number;
}

export function addGame(histogram: Histogram, turns: number): void {
  histogram.set(turns, (histogram.get(turns) ?? 0) + 1);
}

export function lengthsOf(histogram: Histogram): Lengths {
  const bins = [...histogram].sort((a, b) => a[0] - b[0]);
  const games = bins.reduce((sum, [, count]) => sum + count, 0);

  /** The shortest game has rank 1. */
  function at(rank: number): number {
    let below = 0;
    for (const [turns, count] of bins) {
      below += count;
      if (below >= rank) return turns;
    }
    return bins[bins.length - 1][0];
  }

  const outer = Math.floor((games + 1 - Z * Math.sqrt(games)) / 2);
  const [p20, median, p80] = [20, 50, 80].map((percent) => at((games * percent) / 100));
  return { games, p20, median, p80, low: at(outer), high: at(games + 1 - outer) };
}
