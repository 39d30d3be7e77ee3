/** The 97.5th percentile of the standard normal distribution. */
export const Z = 1.959963984540054;

/**
 * A 95% interval for the mean of `count` independent scores between 0 and 1, from their mean and mean square.
 *
 * It is Agresti and Coull's interval, carried over from wins and losses to any scores: about two imagined wins and
 * two imagined losses join the sample. So a clean sweep still has width, and a run of drawn pairs still narrows.
 */
export function meanInterval(mean: number, meanSquare: number, count: number): [number, number] {
  const imagined = Z * Z;
  const total = count + imagined;
  const centre = (mean * count + imagined / 2) / total;
  const variance = (meanSquare * count + imagined / 2) / total - centre * centre;
  const margin = Z * Math.sqrt(variance / total);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}
