/** The item with the highest score, and the first of equals. An item with no score is passed over. */
export function best<T>(items: readonly T[], score: (item: T) => number | undefined): T | undefined {
  let found: T | undefined;
  let most = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value === undefined || value <= most) continue;
    most = value;
    found = item;
  }
  return found;
}
