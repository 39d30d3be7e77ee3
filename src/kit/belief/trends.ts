/** Which way a figure is going. A trend is its latest readings, one a turn and oldest first, as a plain list. */

export function extendTrend(trend: readonly number[], reading: number, window: number): number[] {
  return [...trend, reading].slice(-window);
}

/** The change per turn in thousandths, by least squares, so that one odd turn does not reverse it. */
export function slopeOf(trend: readonly number[]): number {
  const n = trend.length;
  if (n < 2) return 0;
  const moment = trend.reduce((sum, reading, i) => sum + (2 * i - n + 1) * reading, 0);
  return Math.round((6000 * moment) / (n * (n * n - 1))) || 0;
}

/** The turns until the figure rises to a goal at its present slope; nothing if it never will. */
export function turnsUntil(trend: readonly number[], goal: number): number | undefined {
  const short = goal - trend[trend.length - 1];
  if (short <= 0) return 0;
  const slope = slopeOf(trend);
  return slope > 0 ? Math.ceil((1000 * short) / slope) : undefined;
}
