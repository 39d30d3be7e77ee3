/** One measured number with its evidence and its limit, and whether it keeps to that limit. */

/** `least` and `most` are allowed values; `under` is not. */
export interface Limit {
  readonly least?: number;
  readonly most?: number;
  readonly under?: number;
}

export interface Figure {
  readonly name: string;
  /** Not a finite number when there was nothing to measure. */
  readonly value: number;
  /** How many cases it rests on, and what those are, in the plural. */
  readonly count: number;
  readonly of: string;
  /** Its 95% interval, where the cases are independent. */
  readonly interval?: readonly [number, number];
  /** A figure without one is reported and not judged. */
  readonly limit?: Limit;
}

/** A gate with nothing to measure has shown nothing, and fails. */
export function passes({ value, count, limit }: Figure): boolean {
  if (!limit) return true;
  const { least = -Infinity, most = Infinity, under = Infinity } = limit;
  return count > 0 && value >= least && value <= most && value < under;
}
