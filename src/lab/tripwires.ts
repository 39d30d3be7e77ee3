/**
 * Judging tripwires. One is read in the games of the Antagonists that name it, which are being played anyway, or else
 * in mirror games. If those give too few opportunities, its own stage gives the rest; without a stage, more of them.
 */
import type { Verdict } from "./gauntlet/claim.ts";
import { type Bout, type Course, contestOf, seedsOn, twinOf } from "./gauntlet/course.ts";
import type { Ground, TripwirePlan } from "./gauntlet/plan.ts";
import { gamesOf, total } from "./gauntlet/showing.ts";
import type { Contest } from "./matches/contest.ts";
import { Z } from "./matches/interval.ts";
import { type Limit, passes } from "./probes/figure.ts";
import type { SeedResult } from "./session.ts";
import type { Reading } from "./suite/antagonist.ts";

export interface TripwireResult extends Omit<TripwirePlan, "staged"> {
  /** Not a number when there was no opportunity. */
  readonly value: number;
  /** Its 95% interval, whose unit is a seed, since one game's opportunities hang together. */
  readonly interval?: readonly [number, number];
  /** The opportunities that it was judged over, their games, and how many of those games were staged. */
  readonly cases: number;
  readonly games: number;
  readonly stagedGames: number;
  /** Inconclusive with too few opportunities. */
  readonly verdict: Verdict;
  readonly pass: boolean;
}

const LEAST_CASES = 30;
/** One game can give 30 opportunities, and still be one game. */
export const LEAST_SEEDS = 10;

/** `rows` resolves, for each bout, to seeds that are played for another purpose and so can be read for nothing. */
export async function readTripwire(
  course: Course,
  tripwire: TripwirePlan,
  bouts: readonly Bout[],
  rows: readonly Promise<readonly SeedResult[]>[] = [],
): Promise<TripwireResult> {
  const { name, staged, ...described } = tripwire;
  const gather = (contest: Contest, ground: Ground, wanted: number): Promise<SeedResult[][]> => {
    let cases = 0;
    return course.docket.follow([contest], seedsOn(course, ground), ([seed]) => {
      cases += readingOf(seed, name).cases;
      return !course.fixed && seed.index + 1 >= LEAST_SEEDS && cases >= wanted;
    });
  };
  const own = bouts.flatMap(({ row, contest }, index) =>
    row.tripwires.includes(name) ? { contest, ground: row, played: rows[index] } : [],
  );
  const sources = own.length > 0 ? own : [{ contest: mirrorOf(course), ground: course.plan.ground, played: [] }];
  const ordinary = await Promise.all(
    sources.map(async ({ contest, ground, played = [] }) => {
      const [[needed], free] = await Promise.all([gather(contest, ground, staged ? 0 : LEAST_CASES), played]);
      return free.length > needed.length ? free : needed;
    }),
  );
  const lacking = LEAST_CASES - total(ordinary.flat(), (seed) => readingOf(seed, name).cases);
  const stage = { ...sources[0].contest, stage: { tripwire: name }, tripwires: [name] };
  const [extra = []] = staged && lacking > 0 ? await gather(stage, sources[0].ground, lacking) : [];
  const seeds = [...ordinary.flat(), ...extra];
  const counts = { games: gamesOf(seeds).length, stagedGames: gamesOf(extra).length };
  return { name, ...described, ...counts, ...judge(seeds, name, tripwire.limit) };
}

/** For one that did not pass. */
export function describeTripwire({ name, measure, value, cases, of, verdict }: TripwireResult): string {
  return verdict === "fail"
    ? `the tripwire ${name} fires: ${measure} is ${value.toFixed(3)} over ${cases} ${of}`
    : `the tripwire ${name} had ${cases} ${of}, and needs ${LEAST_CASES}: allow more games, or give it a stage`;
}

/** How far a tripwire's value lies beyond its limit. It is not above 0 for one that is quiet. */
export function excessOf({
  value,
  limit: { least = -Infinity, most = Infinity, under = Infinity },
}: TripwireResult): number {
  return Math.max(least - value, value - Math.min(most, under));
}

/** One series serves every tripwire that has no Antagonist. */
function mirrorOf(course: Course): Contest {
  const { rows, tripwires } = course.plan;
  const names = tripwires.map(({ name }) => name).filter((name) => !rows.some((row) => row.tripwires.includes(name)));
  return { ...contestOf(course, twinOf(course)), tripwires: names };
}

function judge(seeds: readonly SeedResult[], name: string, limit: Limit) {
  const readings = seeds.map((seed) => readingOf(seed, name));
  const cases = total(readings, (reading) => reading.cases);
  const value = total(readings, ({ sum }) => sum) / cases;
  const pass = cases >= LEAST_CASES && passes({ name, value, count: cases, of: "", limit });
  const verdict: Verdict = pass ? "pass" : cases < LEAST_CASES ? "inconclusive" : "fail";
  const distinct = readings.filter((reading, index) => reading.cases > 0 && !seeds[index].repeat);
  return { value, interval: ratioInterval(value, distinct), cases, verdict, pass };
}

/** The usual one for a ratio of two sums over independent clusters, with Fisher's expansion for Student's t. */
function ratioInterval(ratio: number, readings: readonly Reading[]): [number, number] | undefined {
  const { length } = readings;
  if (length < 3) return undefined;
  const squares = total(readings, ({ sum, cases }) => (sum - ratio * cases) ** 2);
  const t = Z + 2.372 / (length - 1) + 2.823 / (length - 1) ** 2;
  const margin = (t * Math.sqrt((squares * length) / (length - 1))) / total(readings, ({ cases }) => cases);
  return [ratio - margin, ratio + margin];
}

function readingOf({ games }: SeedResult, name: string): Reading {
  const readings = games.flatMap((game) => game.readings?.[name] ?? []);
  return { sum: total(readings, ({ sum }) => sum), cases: total(readings, ({ cases }) => cases) };
}
