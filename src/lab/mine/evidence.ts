/** The questions that a run must answer before it is blamed for losses. Each game is one observation in all of them. */
import { anyOf, firstTurn, mirrored, type Run, type Story, timesPlayed } from "./story.ts";
import { binomialTail, hypergeometricTail, type Table } from "./tails.ts";

export interface Case {
  readonly story: Story;
  readonly turns: number;
  readonly lost: boolean;
  /** Games are compared only with those that have the same place: the AI's seat, and the size of the table. */
  readonly place: string;
}

/** The games without a habit show that it matters at this p-value, and that it does not if there are this many. */
const TELLING = 0.001;
const FEWEST_WITHOUT = 3;

/**
 * Whether losses follow the run. When it first appears in a game, that game is compared with those that were still
 * going on that turn and had not yet had it: a log-rank test, so a long game's many chances count for nothing.
 * `firsts` has each game's first turn with the run. `expected` is the losses that those with it should have had.
 */
export function lossesAfter(
  cases: readonly Case[],
  firsts: readonly (number | undefined)[],
): { p: number; expected: number } {
  const leaving = cases.map(({ turns, lost, place }, game) => ({
    place,
    lost: Number(lost),
    had: Number(firsts[game] !== undefined),
    turn: firsts[game] ?? turns,
  }));
  leaving.sort((a, b) => (a.place === b.place ? b.turn - a.turn : a.place < b.place ? -1 : 1));
  const tables: Table[] = [];
  let [size, marked, drawn, both] = [0, 0, 0, 0];
  for (const [at, { place, turn, lost, had }] of leaving.entries()) {
    [size, marked, drawn, both] = [size + 1, marked + lost, drawn + had, both + lost * had];
    const next = leaving.at(at + 1);
    if (next?.place === place && next.turn === turn) continue;
    if (drawn > 0) tables.push({ size, marked, drawn, both });
    [drawn, both] = [0, 0];
    if (next?.place !== place) [size, marked] = [0, 0];
  }
  const expected = tables.reduce((sum, table) => sum + (table.drawn * table.marked) / table.size, 0);
  return { p: hypergeometricTail(tables), expected };
}

/**
 * Whether a run that nearly every game has may be blamed for the losses. A better player has habits too, so the few
 * games without it speak first. If they settle nothing, a trick is told from plain strength only by its being
 * `ruinous`: the share of its games that must be lost.
 */
export function isToBlame(cases: readonly Case[], firsts: readonly (number | undefined)[], ruinous: number): boolean {
  const having = cases.filter((_, game) => firsts[game] !== undefined);
  // A game that was over before the habit is usually seen says nothing about it.
  const usual = medianTurn(firsts);
  const without = cases.filter(({ turns }, game) => firsts[game] === undefined && turns >= usual);
  const [both, others] = [having, without].map((games) => games.filter(({ lost }) => lost).length);
  const table = { size: having.length + without.length, marked: both + others, drawn: having.length, both };
  if (hypergeometricTail([table]) < TELLING) return true;
  return !(without.length >= FEWEST_WITHOUT && 2 * others > without.length) && both >= ruinous * having.length;
}

/** Among the games that have a run. */
export function medianTurn(firsts: readonly (number | undefined)[]): number {
  const turns = firsts.flatMap((turn) => turn ?? []).sort((a, b) => a - b);
  return turns[turns.length >> 1];
}

/** Whether the opponent plays the run in games where the AI does not, more often than the other way about. */
export function oneSided(cases: readonly Case[], run: Run): number {
  const has = (story: Story, moves: Run): number => Number(firstTurn(story, moves) !== undefined);
  const leads = cases.map(({ story }) => has(story, run) - has(story, mirrored(run))).filter((lead) => lead !== 0);
  return binomialTail(leads.filter((lead) => lead > 0).length, leads.length, 0.5);
}

/**
 * Whether every move of the run matters: with the rest of the run given, is that move commoner in lost games? This
 * keeps a harmless habit of the opponent's from being blamed for the symptom that happens to follow it.
 */
export function everyMoveMatters(cases: readonly Case[], run: Run): number {
  const whole = cases.map(({ story }) => timesPlayed(story, run));
  const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
  const chances = run.map((move, at) => {
    const loose = run.with(at, anyOf(move));
    const rest = cases.map(({ story }) => timesPlayed(story, loose));
    const rate = sum(whole) / sum(rest);
    const lostShare = sum(rest.filter((_, game) => cases[game].lost)) / sum(rest);
    const terms = cases.map(({ lost }, game) => (Number(lost) - lostShare) * (whole[game] - rate * rest[game]));
    // Hoeffding's bound, for a sum that is scaled by its own squares.
    return sum(terms) > 1e-9 ? Math.exp(-(sum(terms) ** 2) / (2 * sum(terms.map((term) => term * term)))) : 1;
  });
  return Math.max(...chances);
}
