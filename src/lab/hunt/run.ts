/**
 * The hunt for an opponent that exploits an agent. Antagonists and variants of the quarry are raced, the best of them
 * that has weights is tuned against the agent, and the better of the two winners plays fresh seeds.
 */
import type { Weights } from "../../core/agent.ts";
import type { Contest } from "../matches/contest.ts";
import { prepareReplays } from "../matches/replays.ts";
import { FULL_GAMES } from "../matches/result.ts";
import { inSession, type SeedResult, type Session } from "../session.ts";
import { type AgentSpec, type Entrant, specOf } from "../suite/entrant.ts";
import type { RunOptions } from "../threads/long-run.ts";
import { climb, reweighted, type Waypoint } from "../tune/climb.ts";
import { divide, estimate, type Ground, isAbove, playFresh } from "../tune/confirm.ts";
import { dialsOf } from "../tune/dials.ts";
import { heats, type Standing } from "./heats.ts";
import type { Hound } from "./pack.ts";
import { ableHounds, describe, hasDials, modelFor, type Runner, variedRunners } from "./runners.ts";
import { tricksOf } from "./variants.ts";

/** `role` is the hunted agent's. */
export interface Hunt extends Ground {
  readonly agent: Entrant;
  /** The most that it plays in all, the confirmation's included. */
  readonly games: number;
  /** The confirmation's games. By default a quarter of all, and at most 1,000. */
  readonly confirm?: number;
  /** Whether to try the generic Antagonists even though the suite has a quarry. */
  readonly generic?: boolean;
}

export interface HuntReport {
  readonly game: string;
  readonly rulesVersion: number;
  readonly agent: string;
  /** The find in a few words, and as an entrant. */
  readonly opponent: string;
  readonly find: AgentSpec;
  /** The find's score against the agent on fresh seeds, with its games and 95% interval. */
  readonly score: number;
  readonly interval: readonly [number, number];
  readonly games: number;
  readonly provisional: boolean;
  /** The score of equals, and whether the find is shown to be above it. A game with unequal roles has neither. */
  readonly par?: number;
  readonly exploit?: boolean;
  /** If records are kept: up to five of the agent's quickest losses. */
  readonly records: readonly string[];
  readonly searchGames: number;
  /** The opening race, best first. Its scores are biased by the race itself. */
  readonly tried: readonly { readonly opponent: string; readonly score: number; readonly games: number }[];
  /** The climb from the best of them that has weights. */
  readonly path: readonly Waypoint[];
}

/** Parts of the search's seeds. The opening race has the rest. */
const SHARES = { study: 0.15, climb: 0.45, final: 0.1 };
/** The most that an Antagonist studies. If its lessons would not fit in an agent file, it studies less. */
const STUDY = { seeds: 50, characters: 900_000 };
/** The opening race takes one variant for this many of the search's seeds, up to a limit. */
const VARIANTS = { seeds: 24, most: 48 };
const FEWEST_TRIALS = 12;
const RECORDS = 5;

export function runHunt(hunt: Hunt, options: RunOptions = {}): Promise<HuntReport> {
  return inSession(options, (session) => {
    session.expect(hunt.games);
    return huntIn(session, hunt);
  });
}

/** A hunt as one part of a longer procedure. */
export async function huntIn(session: Session, hunt: Hunt): Promise<HuntReport> {
  const { suite, agent, key, setup, role, seeds: prefix } = hunt;
  const { hounds, equalSeats } = await session.run("openHunt", hunt);
  // Among equals the find takes one side against the agent's all, as it would in a match.
  const seated = (find: Entrant): Contest["agents"] => (equalSeats ? [find, agent] : [agent, find]);
  const findsShare = (first: number): number => (equalSeats ? first : 1 - first);
  const contest = (agents: Contest["agents"], seeds: string): Contest => ({ suite, agents, seeds, key, setup, role });
  const { able, opening } = await ableHounds(hounds, (name) => session.open(contest(seated(name), prefix)));
  const { game, rulesVersion, gamesPerSeed, par } = opening;
  const { search, fresh } = divide(hunt.games, gamesPerSeed, hunt.confirm);
  if (hunt.replays) prepareReplays(hunt.replays);
  let spent = 0;

  async function play(find: Entrant, seeds: string, count: number): Promise<number> {
    spent += count;
    return findsShare((await session.series(contest(seated(find), seeds), count)).score);
  }

  async function ready(hound: Hound): Promise<Runner> {
    const spec = { agent: hound.agent, model: modelFor(hound, agent) };
    const share = (search * SHARES.study) / able.filter(({ studies }) => studies).length;
    const studied = contest([agent, spec], `${prefix}-study`);
    for (let seeds = hound.studies ? Math.min(STUDY.seeds, Math.floor(share)) : 0; seeds > 0; seeds >>= 2) {
      spent += seeds;
      const job = { contest: studied, seeds, antagonist: hound.agent };
      const lessons = await session.run("studyAgent", job, [specOf(agent).agent, hound.agent]);
      if (JSON.stringify([lessons], undefined, 2).length <= STUDY.characters)
        return { hound, spec: { ...spec, lessons } };
    }
    return { hound, spec };
  }

  const plain = await Promise.all(able.map(ready));
  const count = Math.min(VARIANTS.most, Math.floor(search / VARIANTS.seeds));
  const runners = [...plain, ...variedRunners(plain, count, prefix)];
  const mayClimb = plain.some(({ hound }) => hasDials(hound.tunable)) && search * SHARES.climb >= 2 * FEWEST_TRIALS;
  const reserved = mayClimb ? Math.ceil(search * (SHARES.climb + SHARES.final)) : 0;
  const race = (field: readonly Runner[], stage: string, seeds: number): Promise<Standing<Runner>[]> =>
    heats(field, seeds, ({ spec }, round, each) => play(spec, `${prefix}-${stage}-${round}`, each));
  const standings = await race(runners, "race", search - spent - reserved);

  let best = standings[0].runner;
  let path: readonly Waypoint[] = [];
  const base = standings.find(({ runner }) => hasDials(runner.hound.tunable))?.runner;
  if (mayClimb && base) {
    const tunable = { ...base.hound.tunable, weights: { ...base.hound.tunable.weights, ...base.spec.weights } };
    const compare = async (plus: Weights, minus: Weights, seeds: string, each: number): Promise<number> => {
      const scores = await Promise.all([plus, minus].map((side) => play(reweighted(base.spec, side), seeds, each)));
      return scores[0] - scores[1];
    };
    const dials = [...tricksOf(tunable), ...dialsOf(tunable)];
    const seeds = Math.floor((search * SHARES.climb) / 2);
    const climbed = await climb({ dials, prefix, seeds, cost: 2 * gamesPerSeed, compare });
    const challenger = { hound: base.hound, spec: reweighted(base.spec, climbed.changes) };
    path = climbed.path;
    if (Object.keys(climbed.changes).length > 0)
      best = (await race([best, challenger], "final", search - spent))[0].runner;
  }

  const find = { ...best.spec, name: `${best.hound.agent}-hunted` };
  const heard = await playFresh(session, hunt, seated(find), fresh);
  const scores = heard.map(({ score }) => findsShare(score));
  const distinct = heard.filter(({ repeat }) => !repeat).length;
  const { mean: score, interval } = estimate(scores, distinct);
  return {
    game,
    rulesVersion,
    agent: opening.names[Number(equalSeats)],
    opponent: describe(best),
    find,
    score,
    interval,
    games: fresh * gamesPerSeed,
    provisional: fresh * gamesPerSeed < FULL_GAMES,
    par,
    exploit: par === undefined ? undefined : isAbove(par, scores, distinct),
    records: quickestWins(heard, findsShare),
    searchGames: spent * gamesPerSeed,
    tried: standings.flatMap(({ runner, score: mean, seeds }) =>
      seeds > 0 ? { opponent: describe(runner), score: mean, games: seeds * gamesPerSeed } : [],
    ),
    path,
  };
}

function quickestWins(heard: readonly SeedResult[], findsShare: (first: number) => number): string[] {
  return heard
    .flatMap(({ repeat, games }) => (repeat ? [] : games))
    .filter(({ points }) => findsShare(points / 1000) > 0.5)
    .sort((a, b) => a.turns - b.turns)
    .slice(0, RECORDS)
    .flatMap(({ record }) => record ?? []);
}
