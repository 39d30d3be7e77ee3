/** A whole number shared out in proportion to weights, with nothing lost to rounding. Some weight must be above 0. */
export function apportion(whole: number, weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let passed = 0;
  let given = 0;
  return weights.map((weight) => {
    passed += weight;
    const share = Math.round(whole * (passed / total)) - given;
    given += share;
    return share;
  });
}
