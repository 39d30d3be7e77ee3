/**
 * The sequential test of a gate: a claim that a mean score, or a mean difference of paired scores, reaches a line.
 *
 * Two likelihood ratios run side by side, one against "it is well short of the line" and one against "it reaches the
 * line". Each is the wealth of a bettor who stakes on the next seed, at odds that are fair if the hypothesis is true,
 * so by Ville's inequality it ever reaches 1/risk with a chance of at most that risk. That is exact from the first
 * seed on, for any scores, where a normal approximation wants more games than a gate can afford.
 */
import { meanInterval } from "../matches/interval.ts";
import { FEWEST_ALIKE, mostlyRepeats } from "../statistics/repeats.ts";

export type Verdict = "pass" | "fail" | "inconclusive";

export interface Terms {
  /** The least and greatest value that a seed can give. */
  readonly range: readonly [number, number];
  /** No claim passes while the mean so far is below this. */
  readonly line: number;
  /** A true mean of `bad` or less passes with a chance of `falsePass` at most. */
  readonly bad: number;
  readonly falsePass: number;
  /** A true mean of `good` or more fails with a chance of `falseFail` at most. */
  readonly good: number;
  readonly falseFail: number;
}

/** The evidence after each seed, as log likelihood ratios. A verdict needs its own to have reached its bound. */
export interface Path {
  readonly pass: readonly number[];
  readonly fail: readonly number[];
  readonly bounds: { readonly pass: number; readonly fail: number };
}

/** The share of its wealth that a bettor may lose on one seed. */
const MOST_STAKED = 0.9;
/** What a bettor takes the variance to be before the first seed, and how many seeds that guess counts for. */
const PRIOR = { variance: 0.1, seeds: 2 };
/** Sums of per-mille scores are not exact in floating point. */
const SLACK = 1e-9;

/** Bets that the mean lies beyond `fair`, on the side of `sign`. */
class Bettor {
  wealth = 0;
  best = 0;
  private count = 0;
  private sum = 0;
  private squares = 0;
  private readonly fair: number;
  private readonly sign: number;
  private readonly leastEdge: number;
  private readonly mostStake: number;
  readonly bound: number;

  constructor(terms: Terms, sign: 1 | -1) {
    const [fair, worst, risk] =
      sign > 0 ? [terms.bad, terms.range[0], terms.falsePass] : [terms.good, terms.range[1], terms.falseFail];
    this.fair = fair;
    this.sign = sign;
    this.leastEdge = terms.good - terms.bad;
    this.mostStake = MOST_STAKED / Math.max(sign * (fair - worst), 0.01);
    this.bound = -Math.log(risk);
  }

  /** The stake is Kelly's, from earlier seeds alone. */
  add(value: number): void {
    const mean = this.sum / Math.max(1, this.count);
    const variance = (this.squares - this.sum * mean + PRIOR.seeds * PRIOR.variance) / (this.count + PRIOR.seeds);
    const edge = Math.max(mean, this.leastEdge);
    const gain = this.sign * (value - this.fair);
    this.wealth += Math.log1p(gain * Math.min(this.mostStake, edge / (variance + edge * edge)));
    this.best = Math.max(this.best, this.wealth);
    this.count++;
    this.sum += gain;
    this.squares += gain * gain;
  }

  get convinced(): boolean {
    return this.best >= this.bound;
  }
}

/**
 * A repeat of an earlier seed adds no evidence, but it does count toward the mean: a trick that wins the same way
 * nine times in ten must not be outvoted by the varied tenth. Once most seeds are repeats the game has few ways to
 * go, and how often each comes up is all that is left to learn.
 */
export class Claim {
  readonly terms: Terms;
  seeds = 0;
  distinct = 0;
  private sum = 0;
  private squares = 0;
  private readonly all: readonly Bettor[];
  private readonly fresh: readonly Bettor[];
  private readonly wealth: readonly number[][] = [[], []];

  constructor(terms: Terms) {
    this.terms = terms;
    this.all = [new Bettor(terms, 1), new Bettor(terms, -1)];
    this.fresh = [new Bettor(terms, 1), new Bettor(terms, -1)];
  }

  add(value: number, repeat = false): void {
    this.seeds++;
    this.sum += value;
    this.squares += value * value;
    if (!repeat) this.distinct++;
    this.all.forEach((bettor, side) => {
      bettor.add(value);
      if (!repeat) this.fresh[side].add(value);
      const wealth = Math.min(bettor.wealth, this.mostlyRepeats ? Infinity : this.fresh[side].wealth);
      this.wealth[side].push(Math.round(wealth * 1000) / 1000);
    });
  }

  get mean(): number {
    return this.sum / this.seeds;
  }

  /** The mean's 95% interval, which decides nothing while seeds are still coming. */
  get interval(): [number, number] {
    const [least, most] = this.terms.range;
    const width = most - least;
    const meanSquare = (this.squares / this.seeds - 2 * least * this.mean + least * least) / (width * width);
    const [low, high] = meanInterval((this.mean - least) / width, meanSquare, this.distinct);
    return [least + low * width, least + high * width];
  }

  get holds(): boolean {
    return this.mean >= this.terms.line - SLACK;
  }

  /** Whether every seed has gone the same way, so that the mean is exact. `last` says that no more are to come. */
  isExact(last = false): boolean {
    return this.distinct === 1 && this.seeds >= (last ? 2 : FEWEST_ALIKE);
  }

  /** The p-value against a true mean of `bad`, from distinct seeds alone. It holds whenever the test was stopped. */
  get p(): number {
    return Math.exp(-this.fresh[0].best);
  }

  verdict(last = false): Verdict {
    const side = this.holds ? 0 : 1;
    const shown = this.all[side].convinced && (this.mostlyRepeats || this.fresh[side].convinced);
    if (!shown && !this.isExact(last)) return "inconclusive";
    return this.holds ? "pass" : "fail";
  }

  /** After a run whose size was fixed beforehand: the mean decides, but a pass needs one look at the interval too. */
  fixedVerdict(): Verdict {
    if (!this.holds) return "fail";
    return this.interval[0] >= this.terms.bad ? "pass" : this.verdict(true);
  }

  get path(): Path {
    const [pass, fail] = this.wealth;
    return { pass, fail, bounds: { pass: this.all[0].bound, fail: this.all[1].bound } };
  }

  private get mostlyRepeats(): boolean {
    return mostlyRepeats(this.seeds, this.distinct);
  }
}

/** All must pass, and one failure is enough. Nothing at all has shown nothing, and fails. */
export function together(verdicts: readonly Verdict[]): Verdict {
  if (verdicts.length === 0 || verdicts.includes("fail")) return "fail";
  return verdicts.includes("inconclusive") ? "inconclusive" : "pass";
}
