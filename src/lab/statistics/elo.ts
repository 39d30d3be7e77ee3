/**
 * Scores on the two Elo scales. Logistic Elo says how often an agent wins. Normalised Elo divides its lead by the
 * spread of the results, and so says how many games the lead takes to prove, however drawish the game is.
 */
import { meanInterval, Z } from "../matches/interval.ts";
import { moments, padded, type Sample } from "./sample.ts";

export interface Estimate {
  readonly value: number;
  /** The 95% interval. */
  readonly interval: readonly [number, number];
}

/** What a seed is made of, and the score of equals. */
export interface Rotation {
  readonly gamesPerSeed: number;
  readonly par: number;
}

export const PAIR: Rotation = { gamesPerSeed: 2, par: 0.5 };
export const ELO_PER_LOGIT = 400 / Math.LN10;
/** Stands for "no bound" in an interval, since JSON has no infinity. */
export const MAX_ELO = 2000;

export function logit(chance: number): number {
  return Math.log(chance / (1 - chance));
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** With more than two sides, the lead over each one of the rivals. */
export function eloFromScore(score: number, par = 0.5): number {
  return Math.max(-MAX_ELO, Math.min(MAX_ELO, ELO_PER_LOGIT * (logit(score) - logit(par))));
}

export function scoreFromElo(elo: number, par = 0.5): number {
  return logistic(elo / ELO_PER_LOGIT + logit(par));
}

/** The lead over par, in standard deviations of a seed's score, that a normalised Elo stands for. */
export function tValue(normalisedElo: number, gamesPerSeed: number): number {
  return (normalisedElo * Math.sqrt(gamesPerSeed)) / (2 * ELO_PER_LOGIT);
}

/** A clean sweep is valued as if one more game had been drawn. */
export function elo(scores: Sample, { gamesPerSeed, par } = PAIR): Estimate {
  const { count, mean, variance } = moments(scores);
  const [low, high] = meanInterval(mean, variance + mean * mean, count);
  const draw = 0.5 / (count * gamesPerSeed + 1);
  const score = mean === 0 ? draw : mean === 1 ? 1 - draw : mean;
  return { value: eloFromScore(score, par), interval: [eloFromScore(low, par), eloFromScore(high, par)] };
}

export function normalisedElo(scores: Sample, { gamesPerSeed, par } = PAIR): Estimate {
  const { count, mean } = moments(scores);
  const t = (mean - par) / Math.sqrt(moments(padded(scores, 0.5)).variance);
  const margin = Z * Math.sqrt((1 + (t * t) / 2) / count);
  const unit = tValue(1, gamesPerSeed);
  return { value: t / unit, interval: [(t - margin) / unit, (t + margin) / unit] };
}
