/**
 * A small zero-sum game, solved by regret matching.
 *
 * The two sides take turns, forget negative regret, and count their latest regret twice as a forecast of the next.
 * Later rounds weigh more in the answer. That needs tens of rounds where the plain method needs thousands.
 */
import { apportion } from "./apportion.ts";

export interface Solution {
  /** How often to play each row and each column, per mille. Each totals 1000. */
  readonly rows: number[];
  readonly columns: number[];
  /** What the row player can expect when both do. */
  readonly value: number;
}

/** Payoffs are scaled to run from 0 to this, and a mixture totals about as much. */
const ONE = 4096;

interface Side {
  /** Its gain for each of its options against each of the other side's, option by option. */
  readonly gains: number[];
  readonly mixture: number[];
  readonly regrets: number[];
  readonly latest: number[];
  readonly played: number[];
}

/** `payoffs[row][column]` is the integer that the row player wins. More rounds give a closer answer. */
export function solveMatrix(payoffs: readonly (readonly number[])[], rounds = 32): Solution {
  const height = payoffs.length;
  const width = payoffs[0]?.length ?? 0;
  if (width === 0 || payoffs.some((row) => row.length !== width))
    throw new Error("A matrix game needs rows of one length, and at least one payoff");
  const [rows, columns] = saddle(payoffs) ?? matchRegrets(payoffs, rounds);
  let value = 0;
  for (let r = 0; r < height; r++) for (let c = 0; c < width; c++) value += rows[r] * columns[c] * payoffs[r][c];
  return { rows, columns, value: Math.round(value / 1_000_000) || 0 };
}

/** The exact answer, where neither side gains by mixing. */
function saddle(payoffs: readonly (readonly number[])[]): [number[], number[]] | undefined {
  const floors = payoffs.map((row) => row.reduce((least, payoff) => Math.min(least, payoff)));
  const ceilings = payoffs[0].map((first, c) => payoffs.reduce((most, row) => Math.max(most, row[c]), first));
  const value = Math.max(...floors);
  if (value !== Math.min(...ceilings)) return undefined;
  const safest = (bounds: number[]): number[] =>
    apportion(
      1000,
      bounds.map((bound) => (bound === value ? 1 : 0)),
    );
  return [safest(floors), safest(ceilings)];
}

function matchRegrets(payoffs: readonly (readonly number[])[], rounds: number): [number[], number[]] {
  const height = payoffs.length;
  const width = payoffs[0].length;
  let least = payoffs[0][0];
  let most = least;
  for (const row of payoffs)
    for (const payoff of row) {
      least = Math.min(least, payoff);
      most = Math.max(most, payoff);
    }
  const [rows, columns] = [makeSide(height, width), makeSide(width, height)];
  for (let r = 0; r < height; r++)
    for (let c = 0; c < width; c++) {
      const gain = (((payoffs[r][c] - least) * ONE) / (most - least)) | 0;
      rows.gains[r * width + c] = gain;
      columns.gains[c * height + r] = ONE - gain;
    }
  for (let round = 1; round <= rounds; round++) {
    answer(rows, columns.mixture, round * round);
    answer(columns, rows.mixture, round * round);
  }
  return [apportion(1000, rows.played), apportion(1000, columns.played)];
}

function makeSide(options: number, against: number): Side {
  return {
    gains: filled(options * against, 0),
    mixture: filled(options, (ONE / options) | 0),
    regrets: filled(options, 0),
    latest: filled(options, 0),
    played: filled(options, 1),
  };
}

function filled(length: number, value: number): number[] {
  const list: number[] = [];
  for (let i = 0; i < length; i++) list.push(value);
  return list;
}

/** Moves a side's mixture towards what it regrets not having played against the other's. */
function answer({ gains, mixture, regrets, latest, played }: Side, other: readonly number[], weight: number): void {
  const options = mixture.length;
  let expected = 0;
  let mass = 0;
  for (let i = 0, at = 0; i < options; i++) {
    let gain = 0;
    for (let j = 0; j < other.length; j++) gain += gains[at++] * other[j];
    latest[i] = gain >> 10;
    expected += latest[i] * mixture[i];
    mass += mixture[i];
  }
  expected = (expected / mass) | 0;
  let total = 0;
  for (let i = 0; i < options; i++) {
    const regret = latest[i] - expected;
    regrets[i] = Math.max(0, regrets[i] + regret);
    latest[i] = Math.max(0, regrets[i] + regret);
    total += latest[i];
  }
  for (let i = 0; i < options; i++) {
    if (total > 0) mixture[i] = ((latest[i] * ONE) / total) | 0;
    played[i] += weight * mixture[i];
  }
}
