/** What a series remembers of its games, as plain data of bounded size. Seeds are added in their order. */
import type { GameAccount, SeedAccount } from "./account.ts";
import type { Fault } from "./seed-result.ts";

/** A scorecard's field, over the seats that had it. */
export interface Figure {
  thousandths: number;
  seats: number;
}

export type Loss = Pick<GameAccount, "points" | "seats" | "turns" | "reason" | "record"> & {
  readonly seedIndex: number;
};

export interface Tally extends Record<"seeds" | "games" | "wins" | "draws" | "losses" | "decided" | "turns", number> {
  /** The first agent's, per mille. */
  points: number;
  /** Seeds that were no repeat of an earlier one. */
  distinct: number;
  /** By the first agent's points in a seed: how many seeds gave them, and how many of those were no repeat. */
  readonly bins: Map<number, { seeds: number; distinct: number }>;
  /** Each seed's hash of its final states, added word by word. */
  readonly signature: number[];
  /** Hashes of the first MAX_PLAYS different ways that a seed's games went. */
  readonly plays: Set<number>;
  /** By agent and kind. */
  readonly faults: Map<string, Fault & { readonly seedIndex: number }>;
  /** By agent, then by field. */
  readonly figures: readonly Map<string, Figure>[];
  /** Fewest points first, and then the quickest. */
  readonly worst: Loss[];
}

/** A way of playing that is first seen after this many others is too rare for its repeats to matter. */
const MAX_PLAYS = 10_000;
const WORST_LOSSES = 5;

export function makeTally(): Tally {
  const sums = { seeds: 0, games: 0, wins: 0, draws: 0, losses: 0, decided: 0, turns: 0, points: 0, distinct: 0 };
  const figures = [new Map(), new Map()];
  return { ...sums, bins: new Map(), signature: [0, 0], plays: new Set(), faults: new Map(), figures, worst: [] };
}

export function addSeed(tally: Tally, { ending, play, games }: SeedAccount): { score: number; repeat: boolean } {
  const { plays, bins, signature } = tally;
  const repeat = plays.has(play);
  if (plays.size < MAX_PLAYS) plays.add(play);
  let points = 0;
  for (const game of games) {
    points += game.points;
    addGame(tally, game);
    if (!repeat && game.standing === "losses") addLoss(tally, game);
  }
  const bin = bins.get(points) ?? { seeds: 0, distinct: 0 };
  bins.set(points, bin);
  for (const count of [bin, tally]) {
    count.seeds++;
    if (!repeat) count.distinct++;
  }
  for (let i = 0; i < signature.length; i++) signature[i] = (signature[i] + ending[i]) >>> 0;
  return { score: points / (1000 * games.length), repeat };
}

function addGame(tally: Tally, game: GameAccount): void {
  tally.games++;
  tally[game.standing]++;
  if (game.decided) tally.decided++;
  tally.turns += game.turns;
  tally.points += game.points;
  for (const fault of game.faults ?? []) {
    const key = `${fault.agent} ${fault.kind}`;
    const known = tally.faults.get(key);
    if (known) known.count += fault.count;
    else tally.faults.set(key, { ...fault, seedIndex: tally.seeds });
  }
  game.figures?.forEach((card, seat, cards) => {
    const agent = game.seats.includes(seat) ? 0 : 1;
    const figures = tally.figures[agent];
    const seats = agent === 0 ? game.seats.length : cards.length - game.seats.length;
    const counts = Object.entries(game.counts[agent]).map(([name, total]) => [name, total / seats]);
    for (const [field, value] of Object.entries<number>({ ...Object.fromEntries(counts), ...card })) {
      const figure = figures.get(field) ?? { thousandths: 0, seats: 0 };
      figure.thousandths += Math.round(value * 1000);
      figure.seats++;
      figures.set(field, figure);
    }
  });
}

function addLoss({ worst, seeds }: Tally, { points, seats, turns, reason, record }: GameAccount): void {
  const place = worst.findLastIndex((loss) => (loss.points - points || loss.turns - turns) <= 0) + 1;
  if (place === WORST_LOSSES) return;
  worst.splice(place, 0, { seedIndex: seeds, points, seats, turns, reason, record });
  worst.splice(WORST_LOSSES);
}
