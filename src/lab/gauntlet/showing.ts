/** What the seeds that a gate heard of one series add up to. */
import type { Seat } from "../../core/game.ts";
import { meanInterval } from "../matches/interval.ts";
import type { GameResult, SeedResult } from "../session.ts";

export interface Loss extends Pick<GameResult, "points" | "turns" | "reason" | "record"> {
  readonly seed: string;
  /** The seed's place in its series, and the game's among the seed's rotations. */
  readonly index: number;
  readonly rotation: number;
  readonly seats: readonly Seat[];
}

export interface Showing {
  readonly games: number;
  /** Not a number when there were no games. */
  readonly score: number;
  /** Its 95% interval, in which repeats count once. */
  readonly interval: readonly [number, number];
  /** Decisions that threw, hung or were refused: the agent's, and its opponent's. */
  readonly agentErrors: number;
  readonly opponentErrors: number;
}

const WORST_LOSSES = 5;

export function showingOf(seeds: readonly SeedResult[]): Showing {
  const games = gamesOf(seeds);
  const score = total(seeds, (seed) => seed.score) / seeds.length;
  const meanSquare = total(seeds, (seed) => seed.score * seed.score) / seeds.length;
  const distinct = total(seeds, ({ repeat }) => Number(!repeat));
  return {
    games: games.length,
    score,
    interval: distinct > 0 ? meanInterval(score, meanSquare, distinct) : [0, 1],
    agentErrors: total(games, (game) => errorsIn(game, 0)),
    opponentErrors: total(games, (game) => errorsIn(game, 1)),
  };
}

/** Fewest points first, and then the quickest. An agent that lost no game did worst in its draws. */
export function worstLosses(seeds: readonly SeedResult[]): Loss[] {
  const worst = gamesOf(seeds).some(({ standing }) => standing === "losses") ? "losses" : "draws";
  return seeds
    .flatMap(({ seed, index, repeat, games }) =>
      games.flatMap(({ standing, seats, points, turns, reason, record }, rotation) =>
        standing === worst && !repeat ? { seed, index, rotation, seats, points, turns, reason, record } : [],
      ),
    )
    .sort((a, b) => a.points - b.points || a.turns - b.turns)
    .slice(0, WORST_LOSSES);
}

export function gamesOf(seeds: readonly SeedResult[]): GameResult[] {
  return seeds.flatMap(({ games }) => games);
}

/** `agent` is 0 for the agent on trial, and 1 for its opponent. */
export function errorsIn({ faults = [] }: GameResult, agent: number): number {
  return total(faults, (fault) => (fault.agent === agent ? fault.count : 0));
}

export function total<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}
