/**
 * The search that `tune` and `hunt` share. SPSA proposes changes, with every weight shaken at once. Then the changes
 * alone are switched on and off at random, on new seeds, and only those that still show a gain are kept. So a step
 * that luck caused, or that helps only while everything else is shaken, costs nothing in the end.
 */
import type { Weights } from "../../core/agent.ts";
import { makeDraw } from "../../core/draw.ts";
import { saltFromText } from "../../core/secrets.ts";
import { type AgentSpec, type Entrant, specOf } from "../suite/entrant.ts";
import { changesAt, type Dial } from "./dials.ts";
import { type Found, type Point, type Search, spsa } from "./spsa.ts";

export interface Climb {
  readonly dials: readonly Dial[];
  /** The prefix of its seeds, and how many it may play. */
  readonly prefix: string;
  readonly seeds: number;
  /** The games that a comparison takes for each seed. */
  readonly cost: number;
  /** By how much the first set of changes beats the second, over this many seeds with this prefix. */
  compare(plus: Weights, minus: Weights, prefix: string, seeds: number): Promise<number>;
}

/** Where the search stood after some games: the weights that had moved by then. */
export interface Waypoint {
  readonly games: number;
  readonly weights: Weights;
}

export interface Climbed {
  readonly changes: Weights;
  readonly path: readonly Waypoint[];
  readonly games: number;
}

/** The part of the seeds that goes to sifting the changes. */
const SIFTING = 0.2;
/** Among this few weights a change is seldom luck, so sifting keeps it unless it is seen to do harm. */
const FEW = 16;
/** Past this many trials, each is given more seeds, which spares the cost of setting up so many. */
const MOST_TRIALS = 1500;
const WAYPOINTS = 50;

export async function climb({ dials, prefix, seeds, cost, compare }: Climb): Promise<Climbed> {
  const path: Waypoint[] = [{ games: 0, weights: {} }];
  const each = Math.ceil(seeds / MOST_TRIALS);
  const trials = Math.floor(seeds / each);
  const sifting = dials.length > 1 ? Math.floor(trials * SIFTING) : 0;

  function search(stage: string, plan: Omit<Search, "draw">, weightsAt: (point: Point) => Weights): Promise<Found> {
    return spsa({ ...plan, draw: makeDraw(saltFromText(`${prefix}-${stage}`)) }, (plus, minus, trial) =>
      compare(weightsAt(plus), weightsAt(minus), `${prefix}-${stage}-${trial}`, each),
    );
  }

  const turned = (point: Point): Weights => changesAt(dials, point);
  const onTrial = (done: number, point: Point): void => {
    if (done % Math.ceil(trials / WAYPOINTS) === 0) path.push({ games: done * each * cost, weights: turned(point) });
  };
  const found = await search("search", { axes: dials, trials: trials - sifting, onTrial }, turned);

  const proposed = Object.entries(turned(found.point));
  const bold = proposed.filter(([name]) => found.stepped[dials.findIndex((dial) => dial.name === name)]);
  // One by one, the weights that only drifted are too slight to judge.
  const bundles = [...bold.map((change) => [change]), proposed.filter((change) => !bold.includes(change))].filter(
    (bundle) => bundle.length > 0,
  );
  const kept = (point: Point): Weights => Object.fromEntries(bundles.filter((_, axis) => point[axis] === 1).flat());
  const sifts = sifting > 0 && bundles.length > 0;
  const changes = sifts
    ? kept(
        (
          await search(
            "sift",
            { axes: bundles.map(() => ({ start: Number(dials.length <= FEW) })), trials: sifting },
            kept,
          )
        ).point,
      )
    : Object.fromEntries(proposed);
  const games = (sifts ? trials : trials - sifting) * each * cost;
  return { changes, path: [...path.filter((waypoint) => waypoint.games < games), { games, weights: changes }], games };
}

/** The entrant with these weights changed, whatever letter case it had given them in. */
export function reweighted(entrant: Entrant, changes: Weights): AgentSpec {
  const spec = specOf(entrant);
  const changed = new Set(Object.keys(changes).map((name) => name.toLowerCase()));
  const kept = Object.entries(spec.weights ?? {}).filter(([name]) => !changed.has(name.toLowerCase()));
  return { ...spec, weights: { ...Object.fromEntries(kept), ...changes } };
}
