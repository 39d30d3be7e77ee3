/** The hunt as a gate: its find is held to the band that an Antagonist is, on seeds that the hunt never saw. */
import { BANDS, bandClaim } from "../gauntlet/bands.ts";
import type { Verdict } from "../gauntlet/claim.ts";
import { type Course, contestOf, seedsOn, twinOf } from "../gauntlet/course.ts";
import { points } from "../gauntlet/row.ts";
import { type Loss, type Showing, showingOf, worstLosses } from "../gauntlet/showing.ts";
import { huntIn } from "../hunt/run.ts";
import type { Contest } from "../matches/contest.ts";
import type { AgentSpec } from "../suite/entrant.ts";
import { inTime } from "../threads/in-time.ts";

/** The score is the hunted agent's. */
export interface Find extends Showing {
  /** What was found, in a few words and as an entrant; neither if time ran out first. */
  readonly opponent?: string;
  readonly find?: AgentSpec;
  readonly searchGames: number;
  readonly verdict: Verdict;
  readonly reason: string;
  readonly worstLosses: readonly Loss[];
}

/** No hunt is smaller than this. */
const FEWEST_SEEDS = 20;

/** The hunt spends `games` on its search, and the course's games are the most that test its find. */
export async function huntAndTest(course: Course, games: number): Promise<Find & { readonly contest?: Contest }> {
  const { docket, ordeal, plan } = course;
  const { par, mirrors, gamesPerSeed } = plan.ground;
  // The hunt's own confirmation is kept to one seed, since this one stops as soon as it can.
  const hunt = {
    ...ordeal,
    seeds: `${ordeal.seeds}-hunt`,
    games: Math.max(games, FEWEST_SEEDS * gamesPerSeed),
    confirm: 1,
  };
  const report = await inTime(huntIn(docket.session, hunt), docket.timeUp);
  if (!report) {
    const reason = "time ran out before the hunt had a find";
    return { ...showingOf([]), searchGames: 0, verdict: "inconclusive", reason, worstLosses: [] };
  }
  const { opponent, find, searchGames } = report;
  const most = seedsOn(course, plan.ground);
  const band = mirrors ? BANDS.mirror : BANDS.plain;
  const claim = bandClaim(band, most, par);
  const contests = (par === undefined ? [find, twinOf(course)] : [find]).map((rival) => contestOf(course, rival));
  const [seeds] = await docket.follow(contests, most, ([own, other]) => {
    claim.add(own.score - (par ?? other.score), own.repeat && (other?.repeat ?? true));
    return claim.verdict() !== "inconclusive";
  });
  const showing = showingOf(seeds);
  const verdict = claim.verdict(true);
  const scored = `the agent scores ${points(showing.score)}% in ${showing.games} games`;
  const needed = `needs ${points(showing.score - claim.mean - band)}%`;
  const reason =
    seeds.length > 0
      ? `against the best that was found, ${opponent}, ${scored}, and ${needed}`
      : `time ran out before the find, ${opponent}, could be tested`;
  return {
    ...showing,
    opponent,
    find,
    searchGames,
    verdict,
    reason,
    worstLosses: worstLosses(seeds),
    contest: contests[0],
  };
}
