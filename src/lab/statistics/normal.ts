/** The standard normal distribution. */
import cdf from "@stdlib/stats-base-dists-normal-cdf";
import quantile from "@stdlib/stats-base-dists-normal-quantile";

export function normalCdf(z: number): number {
  return cdf(z, 0, 1);
}

export function normalQuantile(chance: number): number {
  return quantile(chance, 0, 1);
}
