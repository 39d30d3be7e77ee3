/**
 * An agent's weights as axes for the optimiser. A weight with no declared span is searched by ratios around its value,
 * since a tenth more means about the same to a weight of 5 as to one of 5,000.
 */
import type { Span, Weights } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import { findName, listed } from "../modules/names.ts";
import { type Axis, clamp, type Point } from "./spsa.ts";

/** What a search needs to know of an agent, as plain data. */
export interface Tunable {
  readonly name: string;
  /** As it is entered, and as its kind has them. */
  readonly weights: Weights;
  readonly defaults: Weights;
  readonly skills: readonly string[];
  readonly spans?: Readonly<Record<string, Span>>;
}

export interface Dial extends Axis {
  readonly name: string;
  /** The weight at `start`. */
  readonly from: number;
  valueAt(place: number): number;
}

/** Without a span, a weight may go to this many times its value or as small a part of it. */
const RANGE = 16;
/** A span with one end this many times the other is searched by ratios too. */
const WIDE_SPAN = 16;
/** The ratios by which trials reach: usually, and at the least. */
const REACH = { usual: 2, least: 1.1 };
const DIGITS = 4;

/** The chosen weights; or else those with spans; or else all but the skills. */
export function dialsOf(agent: Tunable, chosen: readonly string[] = []): Dial[] {
  const weights = Object.keys(agent.weights).filter((name) => !agent.skills.includes(name));
  const names = chosen.map((given) => {
    const name = findName(weights, given);
    if (name !== undefined) return name;
    if (findName(agent.skills, given)) throw new InputError(`${given} is a skill of ${agent.name}, and is not tuned`);
    throw new InputError(`unknown weight "${given}": ${agent.name} has ${listed(weights)}`);
  });
  const usual = (name: string): boolean => !agent.spans || Object.hasOwn(agent.spans, name);
  const sizes = weights.map((name) => Math.abs(agent.weights[name])).filter((size) => size > 0);
  const typical = sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 1;
  return weights
    .filter((name) => (names.length > 0 ? names.includes(name) : usual(name)))
    .flatMap((name) => dialOf(agent, name, typical) ?? []);
}

/** A dial with two places: `from`, where it starts, and `to`. */
export function switchOf(name: string, from: number, to: number): Dial {
  return { name, from, start: 0, valueAt: (place) => (place > 0.5 ? to : from) };
}

/** The weights that differ at this point from where the dials start. */
export function changesAt(dials: readonly Dial[], point: Point): Weights {
  const values = dials.map((dial, axis) => [dial.name, dial.valueAt(point[axis])] as const);
  return Object.fromEntries(values.filter(([, value], axis) => value !== dials[axis].from));
}

function dialOf({ name: agent, weights, defaults, spans }: Tunable, name: string, typical: number): Dial | undefined {
  const [from, usual, span] = [weights[name], defaults[name], spans?.[name]];
  if (!Number.isFinite(from)) throw new InputError(`the weight "${name}" of ${agent} is not a finite number`);
  if (span && !(span.least <= span.most && span.step > 0 && Number.isFinite(span.most - span.least))) {
    throw new InputError(`the span "${name}" of ${agent} needs a finite least and most, in order, and a step above 0`);
  }
  const whole = [from, usual, ...(span ? [span.least, span.most, span.step] : [])].every(Number.isInteger);
  const known = [from, usual].filter((value) => value !== 0);
  const around = known.length > 0 ? known.flatMap((value) => [value / RANGE, value * RANGE]) : [-typical, typical];
  const ends = [from, ...(span ? [span.least, span.most] : around)];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  if (least === most) return undefined;

  // asinh is a logarithm far from zero, and a straight line within `unit` of it.
  const smallest = span ? least : Math.min(...[...known, most].map(Math.abs)) / RANGE;
  const unit = whole ? Math.max(1, smallest) : smallest;
  const byRatio = !span || (least > 0 && most >= WIDE_SPAN * least);
  const scaled = (value: number): number => (byRatio ? Math.asinh(value / unit) : value);
  const length = scaled(most) - scaled(least);
  const placeOf = (value: number): number => (scaled(value) - scaled(least)) / length;
  const start = placeOf(from);

  const finest = span?.step ?? Math.max(Number(whole), Math.abs(from || unit) * (REACH.least - 1));
  const leastReach = Math.min(0.5, placeOf(from + finest) - start);
  const usualReach = Math.max(leastReach, byRatio ? Math.min(0.25, Math.log(REACH.usual) / length) : 0.25);
  // A weight that was moved far from its default may show nothing until a trial reaches back there.
  const first = clamp(Math.abs(clamp(placeOf(usual)) - start), usualReach);

  function valueAt(place: number): number {
    if (place === start) return from;
    const along = scaled(least) + place * length;
    const value = clamp(byRatio ? unit * Math.sinh(along) : along, least, most);
    return whole ? Math.round(value) + 0 : clamp(Number(value.toPrecision(DIGITS)), least, most);
  }

  return { name, from, start, reach: { first, usual: usualReach, least: leastReach }, valueAt };
}
