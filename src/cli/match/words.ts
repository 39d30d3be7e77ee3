/** What `match` and `matrix` both read from a command line and both print. */
import { resolve } from "node:path";
import type { Contest } from "../../lab/matches/contest.ts";
import type { MatchResult } from "../../lab/matches/result.ts";
import { MAX_ELO } from "../../lab/statistics/elo.ts";
import { suiteUrl } from "../games.ts";
import { count } from "../output.ts";
import { type RunFlags, setupOf } from "../running.ts";

export interface ContestFlags extends RunFlags {
  readonly role?: string;
  readonly key?: string;
  readonly replays?: string;
}

const FAULTS = {
  threw: "threw and passed",
  hung: "hung and passed",
  refused: "had its orders refused and passed",
  stray: "left an error that nothing caught",
};

/** All of a contest but its agents. */
export function termsOf(game: string, flags: ContestFlags): Omit<Contest, "agents"> {
  const { seeds, key, role, replays } = flags;
  return { suite: suiteUrl(game), seeds, key, setup: setupOf(flags), role, replays: replays && resolve(replays) };
}

export function describeFaults({ agents, faults }: MatchResult): string[] {
  return faults.map(
    ({ agent, kind, count: times, seed, turn, message }) =>
      `${agents[agent]} ${FAULTS[kind]} ${count(times, "time")}, first on ${seed}, turn ${turn}: ${message}`,
  );
}

export function scoreRange(interval: readonly number[]): string {
  return interval.map((end) => end.toFixed(3)).join("–");
}

export function eloRange(interval: readonly number[]): string {
  return interval.map((end) => (Math.abs(end) === MAX_ELO ? `${end < 0 ? "-" : "+"}∞` : signed(end))).join(" to ");
}

export function signed(elo: number): string {
  return elo.toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: Math.abs(elo) < 100 ? 1 : 0 });
}
