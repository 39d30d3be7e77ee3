/**
 * What a run remembers of its games, as plain data of bounded size. Every sum is of integers and every choice is
 * by rank, so the total is the same however the seeds were shared out and in whatever order they came back.
 */
import type { Failure } from "../../core/match.ts";

/** One agent's failures of one kind, with the earliest as an example. */
export interface Fault {
  readonly agent: number;
  readonly kind: Failure["kind"];
  readonly count: number;
  readonly seedIndex: number;
  readonly turn: number;
  readonly message: string;
}

/** A scorecard's field, over the seats that had it. */
export interface Figure {
  readonly thousandths: number;
  readonly seats: number;
}

const SUMS = ["seeds", "games", "wins", "draws", "losses", "decided", "turns", "points", "squares"] as const;

/** `points` adds up the first agent's per-mille points, and `squares` the square of each seed's points. */
export interface Tally extends Record<(typeof SUMS)[number], number> {
  /** Each seed's hash of its final states, added word by word. */
  readonly signature: number[];
  /** Hashes of the different ways that a seed's games went, up to MAX_PLAYS of them. */
  readonly plays: Set<number>;
  /** By agent and kind. */
  readonly faults: Map<string, Fault>;
  /** By agent, then by field. */
  readonly figures: readonly Map<string, Figure>[];
}

/** A run with this much variety is taken to have no repeats. */
export const MAX_PLAYS = 10_000;

export function makeTally(): Tally {
  const sums = { seeds: 0, games: 0, wins: 0, draws: 0, losses: 0, decided: 0, turns: 0, points: 0, squares: 0 };
  return { ...sums, signature: [0, 0], plays: new Set(), faults: new Map(), figures: [new Map(), new Map()] };
}

export function addTally(total: Tally, part: Tally): void {
  for (const sum of SUMS) total[sum] += part[sum];
  addSignature(total, part.signature);
  for (const play of part.plays) addPlay(total, play);
  for (const fault of part.faults.values()) addFault(total, fault);
  part.figures.forEach((figures, agent) => {
    for (const [field, figure] of figures) addFigure(total, agent, field, figure);
  });
}

export function addSignature({ signature }: Tally, words: readonly number[]): void {
  for (let i = 0; i < signature.length; i++) signature[i] = (signature[i] + words[i]) >>> 0;
}

export function addPlay({ plays }: Tally, play: number): void {
  if (plays.size < MAX_PLAYS) plays.add(play);
}

export function addFault({ faults }: Tally, fault: Fault): void {
  const key = `${fault.agent} ${fault.kind}`;
  const known = faults.get(key);
  const earliest = known && known.seedIndex <= fault.seedIndex ? known : fault;
  faults.set(key, { ...earliest, count: fault.count + (known?.count ?? 0) });
}

export function addFigure({ figures }: Tally, agent: number, field: string, figure: Figure): void {
  const { thousandths, seats } = figures[agent].get(field) ?? { thousandths: 0, seats: 0 };
  figures[agent].set(field, { thousandths: thousandths + figure.thousandths, seats: seats + figure.seats });
}
