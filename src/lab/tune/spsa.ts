/**
 * SPSA for an objective that is dear and noisy, and that most weights hardly affect.
 *
 * Each trial moves every weight one way or the other at once, and plays that point against its opposite. Every weight
 * then drifts toward the better side. A gain that could mend one bad weight quickly would scatter a hundred good ones,
 * so the drift is slow, and a weight whose evidence stands out from the noise also takes a long step: longer while its
 * steps agree, and shorter when they turn.
 *
 * A trial is drawn from the results of those a fixed number before it, and results are taken in order. So threads stay
 * busy, and the search is the same on any number of them.
 */
import type { Draw } from "../../core/draw.ts";

/** Each coordinate runs from 0 to 1. */
export type Point = readonly number[];

export interface Axis {
  readonly start: number;
  /** How far a trial reaches to each side: until the first step, after it, and at the least. A switch has none. */
  readonly reach?: { readonly first: number; readonly usual: number; readonly least: number };
}

/** Plays a trial, and says by how much `plus` did better than `minus`, on any one scale. */
export type Trial = (plus: Point, minus: Point, index: number) => Promise<number>;

export interface Search {
  readonly axes: readonly Axis[];
  readonly trials: number;
  readonly draw: Draw;
  /** Hears where the search stands after each trial. */
  readonly onTrial?: (done: number, point: Point) => void;
}

export interface Found {
  readonly point: Point;
  /** Which axes took a step, and did not merely drift. */
  readonly stepped: readonly boolean[];
}

interface Walker {
  readonly axis: Axis;
  at: number;
  /** Nothing, once a switch is settled. */
  reach: number;
  /** The way that it last stepped. */
  heading: number;
  /** The first trial that was drawn with this place and reach. Earlier ones say nothing of them. */
  since: number;
  sum: number;
  squares: number;
}

/** How far noise alone makes a weight drift in a whole search, as a part of its reach, among one weight and very many. */
const DRIFT = { one: 1.5, many: 0.1 };
const GROWTH = 1.3;
const SHRINKAGE = 0.6;
const MOST_REACH = 0.5;
/** A step goes this part of the way to the better side, since the best place may lie anywhere short of it. */
const STRIDE = 0.7;
/** In standard errors: the evidence that settles a switch for good, and the least that throws one at the end. */
const SETTLED = 3.5;
const FAINT = 0.5;
/** Trials in play at once: a small part of the search, within these limits. */
const LAG = { share: 1 / 40, least: 4, most: 64 };
/** A weight that shows nothing for this part of the search, for each weight in it, may lie on a plateau. */
const PLATEAU = { share: 1 / 6, trials: 16 };

export async function spsa({ axes, trials, draw, onTrial }: Search, play: Trial): Promise<Found> {
  const walkers = axes.map(
    (axis): Walker => ({
      axis,
      at: axis.start,
      reach: axis.reach?.first ?? 1,
      heading: 0,
      since: 0,
      sum: 0,
      squares: 0,
    }),
  );
  // Among many weights, some will seem to matter by chance.
  const threshold = Math.max(1.8, Math.sqrt(2 * Math.log(3 * axes.length)));
  const drift = (DRIFT.many + (DRIFT.one - DRIFT.many) / Math.cbrt(axes.length)) / Math.sqrt(trials);
  const patience = axes.length * Math.max(PLATEAU.trials, trials * PLATEAU.share);
  const lag = clamp(Math.floor(trials * LAG.share), LAG.least, LAG.most);
  const playing: { signs: number[]; result: Promise<number> }[] = [];
  const where = (): Point => walkers.map(({ at }) => at);
  let drawn = 0;
  let squares = 0;

  for (let trial = 0; trial < trials; trial++) {
    for (; drawn < Math.min(trials, trial + lag); drawn++) {
      const signs = axes.map((_, axis) => 2 * draw(drawn, axis, "sign", 2) - 1);
      const side = (way: number): Point => walkers.map(({ at, reach }, axis) => clamp(at + way * signs[axis] * reach));
      const result = play(side(1), side(-1), drawn);
      // A failure is thrown when its turn comes.
      result.catch(() => {});
      playing.push({ signs, result });
    }
    const [{ signs, result }] = playing.splice(0, 1);
    const lead = await result;
    squares += lead * lead;
    const pull = lead && ((drift * lead) / Math.sqrt(squares / (trial + 1))) * (1.5 - trial / trials);
    for (const [place, walker] of walkers.entries()) {
      if (trial < walker.since || walker.reach === 0) continue;
      if (walker.axis.reach)
        walker.at = clamp(walker.at + pull * signs[place] * Math.min(walker.reach, walker.axis.reach.usual));
      walker.sum += lead * signs[place];
      walker.squares += lead * lead;
      if (evidence(walker) >= (walker.axis.reach ? threshold : SETTLED)) step(walker, drawn);
      else if (walker.axis.reach && walker.heading === 0 && trial - walker.since > patience) widen(walker, drawn);
    }
    onTrial?.(trial + 1, where());
  }
  for (const walker of walkers) if (!walker.axis.reach && evidence(walker) >= FAINT) step(walker, drawn);
  return { point: where(), stepped: walkers.map(({ heading }) => heading !== 0) };
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value));
}

function evidence({ sum, squares }: Walker): number {
  return squares > 0 ? Math.abs(sum) / Math.sqrt(squares) : 0;
}

function step(walker: Walker, since: number): void {
  const heading = Math.sign(walker.sum);
  const limits = walker.axis.reach;
  const at = clamp(walker.at + heading * (limits ? walker.reach * STRIDE : 1));
  const change = heading === walker.heading && at !== walker.at ? GROWTH : SHRINKAGE;
  const reach = limits && clamp(walker.heading === 0 ? limits.usual : walker.reach * change, limits.least, MOST_REACH);
  Object.assign(walker, { at, reach: reach ?? 0, heading, since, sum: 0, squares: 0 });
}

function widen(walker: Walker, since: number): void {
  if (walker.reach < 1) Object.assign(walker, { reach: Math.min(1, 2 * walker.reach), since, sum: 0, squares: 0 });
}
