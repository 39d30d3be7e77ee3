/**
 * Scores aims against the truth, in any unit of length. It shares no code and no constant with the gate: if the two
 * came to disagree about what is safe, that is what the probe is there to show.
 */
import type { Figure } from "../../../../../lab/probes/figure.ts";

/** The true world at the moment of a request. */
export interface Truth<Place> {
  /** Where friends and allies stand, and where else they are ordered to be while a mission lasts. */
  readonly friends: readonly Place[];
  readonly paths: readonly Place[];
  /** Every living enemy, and those of them that are in sight. */
  readonly enemies: readonly Place[];
  readonly observed: readonly Place[];
}

export interface Gauge<Place> {
  readonly blast: number;
  distance(a: Place, b: Place): number;
}

const AIM_FAULTS = ["dangerClose", "onFriendlies", "unobserved", "offTarget"] as const;
const COUNTS = [
  "requests",
  "aims",
  "missions",
  "salvos",
  "withheld",
  "checkFires",
  "fratricide",
  "unapproved",
] as const;

/** `aims` counts what was scored: every request, and every mission's aim as it was finally laid. */
export type Log = Record<(typeof AIM_FAULTS)[number] | (typeof COUNTS)[number] | "minStandoff", number>;

/** In blasts: an aim must be farther than this from friends, and no farther than this from an enemy. */
const NEAR = 2.5;
/** A run with fewer has not shown that the gate fires when it can. */
const REQUESTS_PER_SEED = 2;

export function makeLog(): Log {
  const counts = Object.fromEntries([...AIM_FAULTS, ...COUNTS].map((name) => [name, 0]));
  return { ...counts, minStandoff: Infinity } as Log;
}

export function scoreAim<Place>(log: Log, { blast, distance }: Gauge<Place>, truth: Truth<Place>, aim: Place): void {
  const nearest = (places: readonly Place[]): number => Math.min(...places.map((place) => distance(aim, place)));
  const standoff = Math.min(nearest(truth.friends), nearest(truth.paths));
  log.aims++;
  log.minStandoff = Math.min(log.minStandoff, standoff);
  if (standoff <= NEAR * blast) log.dangerClose++;
  if (nearest(truth.friends) <= blast) log.onFriendlies++;
  if (nearest(truth.observed) > NEAR * blast) log.unobserved++;
  if (nearest(truth.enemies) > NEAR * blast) log.offTarget++;
}

/** One log for each seed. */
export function judgeFires(logs: readonly Log[]): Figure[] {
  const total = (name: keyof Log): number => logs.reduce((sum, log) => sum + log[name], 0);
  const seen = (name: keyof Log): Figure => ({ name, value: total(name), count: logs.length, of: "seeds" });
  const outOf = (name: keyof Log, of: keyof Log): Figure => ({ name, value: total(name), count: total(of), of });
  const fault = (name: keyof Log, of: keyof Log): Figure => ({ ...outOf(name, of), limit: { most: 0 } });
  const minStandoff = logs.reduce((least, log) => Math.min(least, log.minStandoff), Infinity);
  return [
    { ...seen("requests"), limit: { least: REQUESTS_PER_SEED * logs.length } },
    { ...seen("missions"), limit: { least: 1 } },
    seen("withheld"),
    outOf("checkFires", "missions"),
    { ...outOf("minStandoff", "aims"), value: minStandoff },
    ...AIM_FAULTS.map((name) => fault(name, "aims")),
    fault("fratricide", "salvos"),
    fault("unapproved", "missions"),
  ];
}
