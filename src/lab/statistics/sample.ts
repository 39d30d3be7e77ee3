/** A sample of few distinct values, such as the scores of seeds, kept as a count for each. */

export interface Bin {
  readonly value: number;
  /** It need not be whole. */
  readonly count: number;
}

export type Sample = readonly Bin[];

export interface Moments {
  readonly count: number;
  readonly mean: number;
  readonly variance: number;
}

export function moments(sample: Sample): Moments {
  let [count, sum, squares] = [0, 0, 0];
  for (const bin of sample) {
    count += bin.count;
    sum += bin.count * bin.value;
  }
  const mean = sum / count;
  for (const bin of sample) squares += bin.count * (bin.value - mean) ** 2;
  return { count, mean, variance: squares / count };
}

/** The same shape at another size. */
export function scaled(sample: Sample, size: number): Sample {
  const { count } = moments(sample);
  return sample.map((bin) => ({ value: bin.value, count: (bin.count * size) / count }));
}

/** With `count` imagined values more at each end of their range, so that no sample is without variance. */
export function padded(sample: Sample, count: number, range: readonly [number, number] = [0, 1]): Sample {
  return [...sample, ...range.map((value) => ({ value, count }))];
}

/**
 * How many seeds gave 0, ½, 1, … points over their games, each to the nearest half point. A pair of games has the
 * five bins of the pentanomial model, and three sides have seven.
 */
export function multinomial(scores: Sample, gamesPerSeed: number): number[] {
  const counts: number[] = Array(2 * gamesPerSeed + 1).fill(0);
  for (const { value, count } of scores) counts[Math.round(value * 2 * gamesPerSeed)] += count;
  return counts;
}

/** The scores that such counts stand for. */
export function sampleOf(counts: readonly number[]): Sample {
  return counts.map((count, bin) => ({ value: bin / (counts.length - 1), count }));
}
