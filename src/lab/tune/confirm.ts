/** A search always likes its own find, so the last word goes to a run of fixed size on seeds that it never saw. */
import { InputError } from "../../core/input-error.ts";
import type { Contest } from "../matches/contest.ts";
import { meanInterval } from "../matches/interval.ts";
import { FULL_GAMES } from "../matches/result.ts";
import type { SeedResult, Session } from "../session.ts";
import { mostlyRepeats } from "../statistics/repeats.ts";

/** A search's games apart from who plays them. Its seeds start with `seeds`, and only the fresh ones leave records. */
export type Ground = Pick<Contest, "suite" | "seeds" | "key" | "setup" | "role" | "replays">;

export interface Estimate {
  readonly mean: number;
  /** At 95%. Repeats of a seed count once. */
  readonly interval: readonly [number, number];
}

/** The part of the games that goes to the confirmation, and the most that it takes unless told otherwise. */
const CONFIRMING = { share: 0.25, most: FULL_GAMES };
const FEWEST_SEEDS = 4;

/** Divides an allowance of games. `cost` is the games that a seed takes. */
export function divide(games: number, cost: number, confirm?: number): { search: number; fresh: number } {
  const fresh = Math.ceil((confirm ?? Math.min(CONFIRMING.most, games * CONFIRMING.share)) / cost);
  const search = Math.floor(games / cost) - fresh;
  if (search >= FEWEST_SEEDS) return { search, fresh };
  const least = (FEWEST_SEEDS + Math.max(fresh, 2)) * cost;
  throw new InputError(`${games} games are too few to search and then confirm: allow at least ${least}`);
}

export async function playFresh(
  session: Session,
  { suite, seeds, key, setup, role, replays }: Ground,
  agents: Contest["agents"],
  count: number,
): Promise<SeedResult[]> {
  const heard: SeedResult[] = [];
  const contest = { suite, agents, seeds: `${seeds}-fresh`, key, setup, role, replays };
  await session.series(contest, count, (seed) => void heard.push(seed));
  return heard;
}

/** Of values from 0 to 1, `distinct` of them from seeds that were no repeat. */
export function estimate(values: readonly number[], distinct: number): Estimate {
  const average = (power: number): number => values.reduce((sum, value) => sum + value ** power, 0) / values.length;
  return { mean: average(1), interval: meanInterval(average(1), average(2), distinct) };
}

/** Whether the mean is shown to lie above a line. Where most seeds are repeats, how often each came up is the evidence. */
export function isAbove(line: number, values: readonly number[], distinct: number): boolean {
  return estimate(values, mostlyRepeats(values.length, distinct) ? values.length : distinct).interval[0] > line;
}
