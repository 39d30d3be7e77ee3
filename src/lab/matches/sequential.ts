/** The sequential test over a match's seeds: is the first agent's lead `elo1`, or only `elo0`? */
import { InputError } from "../../core/input-error.ts";
import { type Rotation, scoreFromElo } from "../statistics/elo.ts";
import { type Bounds, decide, llrOfMean, llrOfNormalisedElo, waldBounds } from "../statistics/gsprt.ts";
import { type Sample, scaled } from "../statistics/sample.ts";
import type { SeedResult } from "./seed-result.ts";

export interface Hypotheses {
  readonly elo0: number;
  readonly elo1: number;
  /** The default is normalised Elo, on which a test takes about as many games whatever the game. */
  readonly scale?: "normalised" | "logistic";
  /** The risk of passing an agent whose lead is `elo0`, and of failing one whose lead is `elo1`. Both default to 5%. */
  readonly alpha?: number;
  readonly beta?: number;
}

export interface SequentialResult extends Required<Hypotheses> {
  readonly verdict: "pass" | "fail" | "inconclusive";
  readonly llr: number;
  readonly bounds: Bounds;
  /** The ratio as games were played: every seed of a short test, and evenly spaced ones of a long one. */
  readonly path: readonly Point[];
}

type Point = { readonly games: number; readonly llr: number };

const VERDICTS = { H1: "pass", H0: "fail", inconclusive: "inconclusive" } as const;
const RISK = 0.05;
const MAX_POINTS = 400;
/** After this many repeats in a row, no new evidence is to be expected. */
const MAX_REPEATS = 200;

export class SequentialTest {
  private readonly terms: Required<Hypotheses>;
  private readonly rotation: Rotation;
  private readonly bounds: Bounds;
  private readonly counts = new Map<number, number>();
  private distinct = 0;
  private repeats = 0;
  private latest: Point = { games: 0, llr: 0 };
  private path: Point[] = [this.latest];
  private stride = 1;

  constructor({ elo0, elo1, scale = "normalised", alpha = RISK, beta = RISK }: Hypotheses, rotation: Rotation) {
    if (!(elo0 < elo1))
      throw new InputError(`the sequential test needs its first Elo below its second: ${elo0}, ${elo1}`);
    if (!(alpha > 0 && beta > 0 && alpha + beta < 1)) {
      throw new InputError("the sequential test's two risks must be above 0, and add up to less than 1");
    }
    this.terms = { elo0, elo1, scale, alpha, beta };
    this.rotation = rotation;
    this.bounds = waldBounds(alpha, beta);
  }

  /** For `Session.series`. A repeat shapes the sample, since it shows how common that game is, but does not enlarge it. */
  readonly hear = ({ index, score, repeat }: SeedResult): boolean => {
    this.counts.set(score, (this.counts.get(score) ?? 0) + 1);
    this.repeats = repeat ? this.repeats + 1 : 0;
    if (!repeat) this.distinct++;
    const scores = [...this.counts].map(([value, count]) => ({ value, count }));
    this.latest = { games: (index + 1) * this.rotation.gamesPerSeed, llr: this.llrOf(scaled(scores, this.distinct)) };
    if ((index + 1) % this.stride === 0) this.path.push(this.latest);
    if (this.path.length > MAX_POINTS) {
      this.path = this.path.filter((_, at) => at % 2 === 0);
      this.stride *= 2;
    }
    return decide(this.latest.llr, this.bounds) !== "inconclusive" || this.repeats >= MAX_REPEATS;
  };

  get result(): SequentialResult {
    const { terms, bounds, latest } = this;
    const path = this.path.at(-1) === latest ? this.path : [...this.path, latest];
    return { ...terms, verdict: VERDICTS[decide(latest.llr, bounds)], llr: latest.llr, bounds, path };
  }

  private llrOf(scores: Sample): number {
    const { elo0, elo1, scale } = this.terms;
    if (scale === "normalised") return llrOfNormalisedElo(scores, elo0, elo1, this.rotation);
    return llrOfMean(scores, scoreFromElo(elo0, this.rotation.par), scoreFromElo(elo1, this.rotation.par));
  }
}
