/**
 * What most needs a person's attention. It is short on purpose: an army of any size raises at most one item for each
 * cause. Given a view in which this turn's orders are already written, it leaves out whatever they have answered.
 * No automation or agent reads it.
 */
import { lostCities, relievedCities, restlessCities, threatenedCities, unintegratedCities } from "./dispatch/cities.ts";
import { nextTally, rivalAlarms, rivalVigils, verdictOffer, warrants } from "./dispatch/clocks.ts";
import type { Matter } from "./dispatch/matter.ts";
import { callsForFire, cutOffUnits, failedOrders, lostServices, opportunities, unemployed } from "./dispatch/units.ts";
import { idleCities } from "./idle.ts";
import type { Update } from "./update.ts";
import type { View } from "./view.ts";

const DISPATCH_ITEMS = 7;

/** The most urgent first. */
const CAUSES = {
  verdict: verdictOffer,
  vigil: rivalVigils,
  lostCity: lostCities,
  lostService: lostServices,
  call: callsForFire,
  threat: threatenedCities,
  unrest: restlessCities,
  alarm: rivalAlarms,
  opportunity: opportunities,
  cutOff: cutOffUnits,
  failed: failedOrders,
  idleUnit: unemployed,
  relieved: relievedCities,
  idleCity: (view) => idleCities(view).map(({ tile }): Matter => ({ tile, units: [] })),
  unintegrated: unintegratedCities,
  warrant: warrants,
  tally: nextTally,
} satisfies Record<string, (view: View, latest: Update) => Matter[]>;

export type Cause = keyof typeof CAUSES;

export interface Item {
  readonly cause: Cause;
  /** At least one, the most pressing first. */
  readonly matters: readonly Matter[];
}

export interface Dispatch {
  readonly items: readonly Item[];
  /** How many less urgent items wait for room. */
  readonly waiting: number;
}

/** `isNoted` tells the matters that the reader has put aside. */
export function dispatch(
  view: View,
  latest: Update,
  isNoted: (cause: Cause, matter: Matter) => boolean = () => false,
): Dispatch {
  const playing = !view.outcome && !view.out.includes(view.seat);
  const all = (playing ? (Object.keys(CAUSES) as Cause[]) : [])
    .map((cause) => ({ cause, matters: CAUSES[cause](view, latest).filter((matter) => !isNoted(cause, matter)) }))
    .filter(({ matters }) => matters.length > 0);
  return { items: all.slice(0, DISPATCH_ITEMS), waiting: Math.max(0, all.length - DISPATCH_ITEMS) };
}
