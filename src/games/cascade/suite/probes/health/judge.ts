/** The health figures of a run. Shares and scores run from 0 to 1, and a draw counts half. */
import { meanInterval } from "../../../../../lab/matches/interval.ts";
import { type Figure, type Limit, passes } from "../../../../../lab/probes/figure.ts";
import { UNIT_KINDS, type UnitKind } from "../../../model/table.ts";
import type { Course } from "./annals.ts";
import { FIGHTING_KINDS } from "./restricted.ts";

/** A single-type army's pair of games. `points` is its mean, per mille. */
export interface Challenge {
  readonly kind: UnitKind;
  readonly points: number;
  readonly errors: number;
}

/** A seed's game played again, with the side that first began a type denied it. Points are that side's, per mille. */
export interface Trial {
  readonly kind: UnitKind;
  readonly with: number;
  readonly without: number;
  /** Set if it was played on a larger map than the run's. */
  readonly larger?: true;
  readonly errors: number;
}

/** One seed. `points` is the first start's, per mille. */
export interface Sample extends Course {
  readonly turns: number;
  readonly horizon: number;
  readonly points: number;
  readonly reason: string;
  readonly errors: number;
  /** Whether the agent is held to the figures of a war as well. */
  readonly full: boolean;
  readonly challenge?: Challenge;
  readonly trial?: Trial;
}

const ENDINGS = ["dominion", "ascendancy", "greatWork", "tenure", "conquest", "verdict", "resignation"];

/** A type that is tried less often than this is one that the agent all but never chooses. */
const LEAST_TRIALS = 4;

export function judgeHealth(samples: readonly Sample[]): Figure[] {
  const war = samples.every(({ full }) => full)
    ? [...warGates(samples), ...UNIT_KINDS.map((kind) => worth(samples, kind))]
    : warGates(samples).map(({ limit: _, ...figure }) => figure);
  return [...gates(samples), ...war, ...observations(samples)];
}

function gates(samples: readonly Sample[]): Figure[] {
  const games = samples.length;
  const challenges = samples.flatMap(({ challenge }) => challenge ?? []);
  const trials = samples.flatMap(({ trial }) => trial ?? []);
  const afterContact = sum(samples.map(({ turnsAfterContact }) => turnsAfterContact));
  const starts = samples.map(({ points }) => points);
  const early = samples.map(({ turns, horizon }) => (turns < horizon ? 1000 : 0));
  const lengths = samples.map(({ turns, horizon }) => turns / horizon);
  const leaders = samples.flatMap(({ midpointLeader, points }) =>
    midpointLeader === null ? [] : [points, 1000 - points][midpointLeader],
  );
  return [
    score("firstStartScore", starts, "games", { least: 0.45, most: 0.55 }),
    score("endedBeforeHorizon", early, "games", { least: 0.8 }),
    { name: "medianLength", value: median(lengths), count: games, of: "games", limit: { least: 0.45, most: 0.85 } },
    {
      ...ratio("quietTurns", sum(samples.map(({ quietTurns }) => quietTurns)), afterContact, "turns"),
      limit: { under: 0.15 },
    },
    score("midpointLeaderWins", leaders, "games", { least: 0.6, most: 0.8 }),
    ...FIGHTING_KINDS.map((kind) => {
      const pairs = challenges.flatMap((challenge) => (challenge.kind === kind ? challenge.points : []));
      return score(`only.${kind}`, pairs, "pairs", { most: 0.5 });
    }),
    {
      name: "agentErrors",
      value: sum([...samples, ...challenges, ...trials].map(({ errors }) => errors)),
      count: games + 2 * challenges.length + trials.length,
      of: "games",
      limit: { most: 0 },
    },
  ];
}

function warGates(samples: readonly Sample[]): Figure[] {
  const total = (count: (sample: Sample) => number): number => sum(samples.map(count));
  const trapped = total(({ noRetreatLosses }) => noRetreatLosses) / total(({ losses }) => losses);
  const falls = samples.flatMap((sample) => sample.falls);
  const broken = total(({ vigilsBroken }) => vigilsBroken);
  const vigils = broken + total(({ vigilsKept }) => vigilsKept);
  const settled = samples.flatMap(({ turnsSettled }) => turnsSettled ?? []);
  return [
    { name: "noRetreatLosses", value: trapped, count: samples.length, of: "games", limit: { least: 0.2, most: 0.35 } },
    { ...ratio("turnsToFall", sum(falls), falls.length, "tiles"), limit: { least: 2, most: 4 } },
    { ...ratio("vigilsBroken", broken, vigils, "Vigils"), limit: { least: 0.3, most: 0.55 } },
    { ...ratio("turnsSettled", sum(settled), settled.length, "games"), limit: { most: 8 } },
  ];
}

/** Each map is judged alone, and either will do. */
function worth(samples: readonly Sample[], kind: UnitKind): Figure {
  const trials = samples.flatMap(({ trial }) => (trial?.kind === kind ? trial : []));
  const here = worthIn(
    kind,
    trials.filter(({ larger }) => !larger),
    "trials",
  );
  const there = worthIn(
    kind,
    trials.filter(({ larger }) => larger),
    "standard trials",
  );
  return !passes(here) && (passes(there) || there.count > here.count) ? there : here;
}

/** 0.5 where a type makes no difference. It fails when its whole interval is below that, or it is hardly ever chosen. */
function worthIn(kind: UnitKind, trials: readonly Trial[], of: string): Figure {
  const points = trials.map((trial) => (1000 + trial.with - trial.without) / 2);
  const figure = score(`worth.${kind}`, points, of, { least: 0.5 });
  if (!figure.interval || figure.count < LEAST_TRIALS) return { ...figure, value: Number.NaN, interval: undefined };
  const margin = figure.interval[1] - figure.value;
  return { ...figure, limit: { least: Math.round(1000 * (0.5 - margin)) / 1000 } };
}

function observations(samples: readonly Sample[]): Figure[] {
  const games = samples.length;
  const total = (count: (sample: Sample) => number): number => sum(samples.map(count));
  const endedBy = (ending: string): number => samples.filter(({ reason }) => reason === ending).length;
  return [
    ...ENDINGS.map((ending) => ratio(`wonBy.${ending}`, endedBy(ending), games, "games")),
    ...[...UNIT_KINDS, "industry" as const, "expansion" as const].map((build) => {
      const number = total(({ built }) => built[build] ?? 0);
      return ratio(`built.${build}`, number, games, "games");
    }),
  ];
}

/** The mean of independent results, each per mille. */
function score(name: string, points: readonly number[], of: string, limit: Limit): Figure {
  const count = points.length;
  const value = sum(points) / (1000 * count);
  const meanSquare = sum(points.map((each) => each * each)) / (1_000_000 * count);
  return { name, value, count, of, interval: count > 0 ? meanInterval(value, meanSquare, count) : undefined, limit };
}

function ratio(name: string, amount: number, count: number, of: string): Figure {
  return { name, value: amount / count, count, of };
}

function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
