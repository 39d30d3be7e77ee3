/** What a tally means. */
import { seedOf } from "../setup.ts";
import { elo, normalisedElo, type Rotation } from "../statistics/elo.ts";
import { mostlyRepeats } from "../statistics/repeats.ts";
import { moments, multinomial, type Sample, scaled } from "../statistics/sample.ts";
import { meanInterval } from "./interval.ts";
import type { Fault } from "./seed-result.ts";
import type { Contest, Opening } from "./seeds.ts";
import type { Loss, Tally } from "./tally.ts";

/** Fewer games than this make a provisional result. */
export const FULL_GAMES = 1000;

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

/** The first agent's lead on the two Elo scales, with 95% intervals. With more sides, it is the lead over each rival. */
interface Strength {
  readonly elo: number;
  readonly eloInterval: readonly [number, number];
  readonly normalisedElo: number;
  readonly normalisedEloInterval: readonly [number, number];
}

/** Wins, losses and the score are the first agent's. A game with unequal roles has no par, and so no Elo. */
export interface MatchResult extends Partial<Strength> {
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
  /** How many seeds gave 0, ½, 1, … points over their games, with repeats left out. Pairs have five bins. */
  readonly bins: readonly number[];
  /** The evidence: the seeds' scores as often as they came up, scaled down so that they count repeats once. */
  readonly scores: Sample;
  readonly provisional: boolean;
  readonly seeds: number;
  /** The seeds that were no repeat, and their games: the size of the sample. */
  readonly distinctSeeds: number;
  readonly distinctGames: number;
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
  const distinctGames = distinctSeeds * gamesPerSeed;
  const sample = (counted: "seeds" | "distinct"): Sample =>
    [...tally.bins]
      .sort(([a], [b]) => a - b)
      .map(([points, bin]) => ({ value: Math.min(1, points / (1000 * gamesPerSeed)), count: bin[counted] }));
  const scores = scaled(sample("seeds"), distinctSeeds);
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
    interval: meanInterval(score, moments(scores).variance + score * score, distinctSeeds),
    par,
    ...(par !== undefined && strengthOf(scores, { gamesPerSeed, par })),
    bins: multinomial(sample("distinct"), gamesPerSeed),
    scores,
    provisional: (mostlyRepeats(seeds, distinctSeeds) ? distinctGames : games) < FULL_GAMES,
    seeds,
    distinctSeeds,
    distinctGames,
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

function strengthOf(scores: Sample, rotation: Rotation): Strength {
  const [plain, normalised] = [elo(scores, rotation), normalisedElo(scores, rotation)];
  return {
    elo: plain.value,
    eloInterval: plain.interval,
    normalisedElo: normalised.value,
    normalisedEloInterval: normalised.interval,
  };
}

function byKey<T>(map: ReadonlyMap<string, T>): [string, T][] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1));
}
