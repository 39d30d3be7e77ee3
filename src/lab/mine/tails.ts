/** Exact one-sided tests. People's games are few, and a normal curve is far too bold in the tail that mining reads. */

/** Of `size` games, `marked` are of one sort and `drawn` have a pattern. `both` are marked and have it. */
export interface Table {
  readonly size: number;
  readonly marked: number;
  readonly drawn: number;
  readonly both: number;
}

/** The chances of the whole numbers from `least` up. */
interface Distribution {
  readonly least: number;
  readonly chances: readonly number[];
}

/** Smaller chances are dropped, which keeps a distribution narrow. It is also the least that a test returns. */
const NEGLIGIBLE = 1e-30;

/** The chance of so many in `both`, over all the tables, if marks and patterns were unrelated: Fisher's test for one. */
export function hypergeometricTail(tables: readonly Table[]): number {
  const observed = tables.reduce((sum, { both }) => sum + both, 0);
  return tailOf(tables.map(hypergeometric).reduce(convolve, { least: 0, chances: [1] }), observed);
}

export function binomialTail(successes: number, trials: number, chance: number): number {
  const odds = chance / (1 - chance);
  return tailOf(
    fromRatios(0, trials, (k) => (odds * (trials - k)) / (k + 1)),
    successes,
  );
}

function hypergeometric({ size, marked, drawn }: Table): Distribution {
  const spare = size - marked - drawn;
  const ratio = (k: number): number => ((marked - k) * (drawn - k)) / ((k + 1) * (spare + k + 1));
  return fromRatios(Math.max(0, -spare), Math.min(marked, drawn), ratio);
}

/** `ratio(k)` is the chance of k + 1 over that of k. */
function fromRatios(least: number, most: number, ratio: (k: number) => number): Distribution {
  const logs = [0];
  for (let k = least; k < most; k++) logs.push(logs[k - least] + Math.log(ratio(k)));
  const peak = logs.reduce((a, b) => Math.max(a, b));
  const weights = logs.map((log) => Math.exp(log - peak));
  const total = weights.reduce((a, b) => a + b);
  return trimmed(
    least,
    weights.map((weight) => weight / total),
  );
}

function convolve(a: Distribution, b: Distribution): Distribution {
  const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  for (let i = 0; i < a.chances.length; i++) {
    for (let j = 0; j < b.chances.length; j++) chances[i + j] += a.chances[i] * b.chances[j];
  }
  return trimmed(a.least + b.least, chances);
}

function trimmed(least: number, chances: readonly number[]): Distribution {
  const matters = (chance: number): boolean => chance >= NEGLIGIBLE;
  const from = chances.findIndex(matters);
  return { least: least + from, chances: chances.slice(from, chances.findLastIndex(matters) + 1) };
}

function tailOf({ least, chances }: Distribution, observed: number): number {
  const tail = chances.slice(Math.max(0, observed - least)).reduce((a, b) => a + b, NEGLIGIBLE);
  return Math.min(1, tail);
}
