/** What a tally means. */
import { seedOf } from "../setup.ts";
import type { Fault } from "./account.ts";
import { meanInterval } from "./interval.ts";
import type { Contest, Opening } from "./seeds.ts";
import type { Loss, Tally } from "./tally.ts";

/** Fewer games than this make a provisional result. */
const FULL_GAMES = 1000;

/** One agent's failures of one kind, and the earliest of them. */
export interface AgentFault {
  /** 0 for the first agent, 1 for the second. */
  readonly agent: number;
  readonly kind: Fault["kind"];
  readonly count: number;
  readonly seed: string;
  readonly turn: number;
  readonly message: string;
}

/** Wins, losses and the score are the first agent's. */
export interface MatchResult {
  readonly game: string;
  readonly agents: readonly string[];
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly score: number;
  /** The score's 95% interval. Its unit is a seed, and seeds that went exactly alike count once. */
  readonly interval: readonly [number, number];
  readonly par?: number;
  readonly provisional: boolean;
  readonly seeds: number;
  readonly distinctSeeds: number;
  /** The share of games won before the turn limit. */
  readonly decided: number;
  readonly meanTurns: number;
  readonly agentErrors: number;
  readonly faults: readonly AgentFault[];
  /** Up to five, with the fewest points first and then the quickest. */
  readonly worstLosses: readonly (Omit<Loss, "seedIndex"> & { readonly seed: string })[];
  /** For each agent, each field's mean over the seats that had it. */
  readonly scorecards: readonly Readonly<Record<string, { readonly mean: number; readonly seats: number }>>[];
  /** A hash of all the games' final states. */
  readonly signature: string;
}

export function resultOf(contest: Contest, { game, names, par, gamesPerSeed }: Opening, tally: Tally): MatchResult {
  const { seeds, games, wins, draws, losses } = tally;
  const score = tally.points / (1000 * games);
  const distinctSeeds = tally.distinct;
  const squares = [...tally.bins].reduce((sum, [points, bin]) => sum + points * points * bin.seeds, 0);
  const faults = byKey(tally.faults).map(([, { seedIndex, ...fault }]) => ({
    ...fault,
    seed: seedOf(contest, seedIndex),
  }));
  return {
    game,
    agents: names,
    games,
    wins,
    draws,
    losses,
    score,
    interval: meanInterval(score, squares / seeds / (1000 * gamesPerSeed) ** 2, distinctSeeds),
    par,
    provisional: games < FULL_GAMES,
    seeds,
    distinctSeeds,
    decided: tally.decided / games,
    meanTurns: tally.turns / games,
    agentErrors: faults.reduce((sum, fault) => sum + fault.count, 0),
    faults,
    worstLosses: tally.worst.map(({ seedIndex, ...loss }) => ({ seed: seedOf(contest, seedIndex), ...loss })),
    scorecards: tally.figures.map((figures) =>
      Object.fromEntries(
        byKey(figures).map(([field, { thousandths, seats }]) => [field, { mean: thousandths / 1000 / seats, seats }]),
      ),
    ),
    signature: tally.signature.map((word) => word.toString(16).padStart(8, "0")).join(""),
  };
}

function byKey<T>(map: ReadonlyMap<string, T>): [string, T][] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1));
}
