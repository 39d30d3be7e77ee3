/**
 * The generalised sequential probability ratio test. Each hypothesis is stood for by the distribution that satisfies
 * it and makes the sample most likely. That costs a few iterations more than the normal approximation, and stays
 * sound where the approximation divides by nothing: in the first few seeds, in a sweep, and in a run of draws.
 */
import { PAIR, tValue } from "./elo.ts";
import { moments, padded, type Sample } from "./sample.ts";

export interface Bounds {
  readonly lower: number;
  readonly upper: number;
}

/** Which hypothesis is accepted, if either is. */
export type Decision = "H0" | "H1" | "inconclusive";

/** Lets a hypothesis give weight to an end of the range that the sample has not reached. */
const TRACE = 1e-3;
const TOLERANCE = 1e-10;
const MAX_ROUNDS = 100;

/** Wald's bounds. `alpha` is the risk of accepting H1 when H0 is true, and `beta` that of the reverse. */
export function waldBounds(alpha: number, beta: number): Bounds {
  return { lower: Math.log(beta / (1 - alpha)), upper: Math.log((1 - beta) / alpha) };
}

export function decide(llr: number, { lower, upper }: Bounds): Decision {
  return llr >= upper ? "H1" : llr <= lower ? "H0" : "inconclusive";
}

/**
 * The log likelihood ratio of "the mean is `mean1`" to "the mean is `mean0`", for values within `range`: scores, or
 * with a range of −1 to 1, paired differences of scores. Both means must lie strictly inside the range.
 */
export function llrOfMean(
  values: Sample,
  mean0: number,
  mean1: number,
  range: readonly [number, number] = [0, 1],
): number {
  const sample = padded(values, TRACE, range);
  const likeliest = (mean: number): Sample => tilted(sample, (value) => value - mean);
  return logRatio(values, likeliest(mean0), likeliest(mean1));
}

/** The log likelihood ratio of a normalised Elo of `elo1` to one of `elo0`, for the scores of seeds. */
export function llrOfNormalisedElo(scores: Sample, elo0: number, elo1: number, { gamesPerSeed, par } = PAIR): number {
  const sample = padded(scores, TRACE);
  const likeliest = (elo: number): Sample => withTValue(sample, par, tValue(elo, gamesPerSeed));
  return logRatio(scores, likeliest(elo0), likeliest(elo1));
}

function logRatio(sample: Sample, fit0: Sample, fit1: Sample): number {
  return sample.reduce(
    (sum, { count }, bin) => sum + (count && count * Math.log(fit1[bin].count / fit0[bin].count)),
    0,
  );
}

/** The constraint is not linear, so it is met by meeting its tangent again and again. */
function withTValue(sample: Sample, par: number, t: number): Sample {
  let [mean, deviation] = [par, Math.sqrt(par * (1 - par))];
  let likeliest = sample;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    likeliest = tilted(sample, (value) => value - par - (t * (deviation + (value - mean) ** 2 / deviation)) / 2);
    const next = moments(likeliest);
    const change = Math.abs(next.mean - mean) + Math.abs(Math.sqrt(next.variance) - deviation);
    if (change < Math.sqrt(TOLERANCE)) break;
    [mean, deviation] = [next.mean, Math.sqrt(next.variance)];
  }
  return likeliest;
}

/** The most likely distribution under which `excess` has a mean of 0, by Newton's method on its Lagrange multiplier. */
function tilted(sample: Sample, excess: (value: number) => number): Sample {
  const terms = sample.map(({ value, count }) => (count > 0 ? excess(value) : 0));
  let [low, high] = [-1 / Math.max(TOLERANCE, ...terms), -1 / Math.min(-TOLERANCE, ...terms)];
  let multiplier = 0;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    let [sum, slope] = [0, 0];
    for (let bin = 0; bin < terms.length; bin++) {
      const share = terms[bin] / (1 + multiplier * terms[bin]);
      sum += sample[bin].count * share;
      slope += sample[bin].count * share * share;
    }
    if (sum * sum <= TOLERANCE ** 2 * slope) break;
    if (sum > 0) low = multiplier;
    else high = multiplier;
    const next = multiplier + sum / slope;
    multiplier = next > low && next < high ? next : (low + high) / 2;
  }
  return sample.map(({ value, count }, bin) => ({ value, count: count / (1 + multiplier * terms[bin]) }));
}
