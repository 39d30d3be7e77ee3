/**
 * Being hard to predict at a bounded price. Only options nearly as good as the best are ever drawn, and every draw
 * comes from the seat's own salt, so a game still repeats exactly. Scores are integers, and bands are per mille.
 */
import type { Draw } from "../core/draw.ts";

export interface Weighted<Option> {
  readonly option: Option;
  readonly weight: number;
}

/** A draw's address: the turn, the subject and the purpose. */
export type Address = readonly [turn: number, subject: number, purpose: string];

/**
 * The options within a band of the best, each weighted by its margin over the band's floor, plus one. The band is a
 * share of the best score's size, so scoring routes by minus their cost with a band of 100 keeps those within 110%.
 */
export function shortlist<Option>(
  options: readonly Option[],
  scoreOf: (option: Option) => number,
  band: number,
): Weighted<Option>[] {
  const scores = options.map((option) => scoreOf(option));
  const best = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  const floor = best - Math.floor((Math.abs(best) * band) / 1000);
  return options.flatMap((option, i) => (scores[i] >= floor ? [{ option, weight: scores[i] - floor + 1 }] : []));
}

/** An index, drawn in proportion to its weight; -1 if nothing has any. The weights total less than 2³². */
export function drawIndex(weights: readonly number[], draw: Draw, address: Address): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0) return -1;
  let left = draw(...address, total);
  return weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
}

/** One of the shortlist; nothing only if there are no options. */
export function mix<Option>(
  options: readonly Option[],
  scoreOf: (option: Option) => number,
  band: number,
  draw: Draw,
  address: Address,
): Option | undefined {
  const kept = shortlist(options, scoreOf, band);
  const weights = kept.map(({ weight }) => weight);
  return kept[drawIndex(weights, draw, address)]?.option;
}

/** How a band answers to results. */
export interface Temper {
  readonly usual: number;
  readonly least: number;
  readonly most: number;
  /** How far each win narrows it, and each loss in a row after the first widens it. */
  readonly step: number;
}

/** A streak counts wins in a row upwards and losses in a row downwards. It starts at 0. */
export function extendStreak(streak: number, won: boolean): number {
  return won ? Math.max(streak, 0) + 1 : Math.min(streak, 0) - 1;
}

/** One loss may be luck. Several suggest that the opponent has read us, and a winner has no need to gamble. */
export function bandAfter(streak: number, { usual, least, most, step }: Temper): number {
  const steps = streak < 0 ? -streak - 1 : -streak;
  return Math.max(least, Math.min(most, usual + steps * step));
}

/** Thresholds moved by up to their spread either way, the same all game and otherwise in the next. */
export function offsetThresholds<Name extends string>(
  thresholds: Readonly<Record<Name, number>>,
  spreads: Readonly<Partial<Record<NoInfer<Name>, number>>>,
  draw: Draw,
): Record<Name, number> {
  const moved: Record<Name, number> = { ...thresholds };
  for (const name of Object.keys(thresholds) as Name[]) {
    const spread: number = spreads[name] ?? 0;
    moved[name] += draw(0, 0, `offset ${name}`, 2 * spread + 1) - spread;
  }
  return moved;
}
