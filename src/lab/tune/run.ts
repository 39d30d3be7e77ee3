/**
 * Tuning: a search of an agent's weights, and then a trial of the result against the weights that it started from.
 *
 * Two versions of the agent meet each other, so one seed gives a difference. Against a fixed opponent, which unequal
 * roles call for, each version plays the same seed, and a difference costs twice the games.
 */
import type { Weights } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import type { Contest } from "../matches/contest.ts";
import { prepareReplays } from "../matches/replays.ts";
import { FULL_GAMES } from "../matches/result.ts";
import { inSession, type Session } from "../session.ts";
import type { AgentSpec, Entrant } from "../suite/entrant.ts";
import type { RunOptions } from "../threads/long-run.ts";
import { climb, reweighted, type Waypoint } from "./climb.ts";
import { divide, estimate, type Ground, isAbove, playFresh } from "./confirm.ts";
import { dialsOf } from "./dials.ts";

export interface Tuning extends Ground {
  readonly agent: Entrant;
  /** In all, the confirmation's included. */
  readonly games: number;
  /** The confirmation's games. By default a quarter of all, and at most 1,000. */
  readonly confirm?: number;
  /** The weights to search, if not all that the agent declares. */
  readonly weights?: readonly string[];
  readonly opponent?: Entrant;
}

export interface TuneReport {
  readonly game: string;
  readonly rulesVersion: number;
  readonly agent: string;
  readonly opponent?: string;
  /** The weights that were searched, as they were at the start. */
  readonly start: Weights;
  readonly changes: readonly { readonly weight: string; readonly from: number; readonly to: number }[];
  /** The agent with those changes. */
  readonly tuned: AgentSpec;
  readonly searchGames: number;
  readonly path: readonly Waypoint[];
  /** The rest is from fresh seeds, of which none are played if nothing was changed. */
  readonly games: number;
  readonly provisional: boolean;
  /** The tuned agent's score and its 95% interval, against the opponent or else against the agent as it was. */
  readonly score?: number;
  readonly interval?: readonly [number, number];
  /** What the agent as it was scores there, and the 95% interval of the gain over that. */
  readonly before?: number;
  readonly gain?: readonly [number, number];
  readonly confirmed: boolean;
}

export function runTune(tuning: Tuning, options: RunOptions = {}): Promise<TuneReport> {
  return inSession(options, (session) => tune(session, tuning));
}

async function tune(session: Session, tuning: Tuning): Promise<TuneReport> {
  const { suite, agent, key, setup, role } = tuning;
  // The first request names the checkpoint, so it carries every option.
  const tunable = await session.run("openTune", tuning);
  const dials = dialsOf(tunable, tuning.weights);
  if (dials.length === 0)
    throw new InputError(`${tunable.name} has no weights to tune: declare them as its parameters`);
  const contest = (agents: Contest["agents"], seeds: string): Contest => ({ suite, agents, seeds, key, setup, role });
  const opening = await session.open(contest([agent, tuning.opponent ?? agent], tuning.seeds));
  const { game, rulesVersion, gamesPerSeed, par = 0 } = opening;
  const opponent = tuning.opponent ?? (opening.par === undefined ? agent : undefined);
  const cost = gamesPerSeed * (opponent ? 2 : 1);
  const { search, fresh } = divide(tuning.games, cost, tuning.confirm);
  if (tuning.replays) prepareReplays(tuning.replays);
  session.expect((search + fresh) * cost);

  async function compare(plus: Weights, minus: Weights, prefix: string, seeds: number): Promise<number> {
    const [first, second] = [reweighted(agent, plus), reweighted(agent, minus)];
    const score = async (a: Entrant, b: Entrant): Promise<number> =>
      (await session.series(contest([a, b], prefix), seeds)).score;
    if (!opponent) return (await score(first, second)) - par;
    const scores = await Promise.all([score(first, opponent), score(second, opponent)]);
    return scores[0] - scores[1];
  }

  const { changes, path, games } = await climb({ dials, prefix: tuning.seeds, seeds: search, cost, compare });
  const tuned = {
    ...reweighted(agent, changes),
    name: `${tunable.name.replace(/-tuned$/, "")}-tuned`,
    origin: undefined,
  };
  const report = {
    game,
    rulesVersion,
    agent: tunable.name,
    opponent: opponent && opening.names[1],
    start: Object.fromEntries(dials.map(({ name, from }) => [name, from])),
    changes: Object.entries(changes).map(([weight, to]) => ({ weight, from: tunable.weights[weight], to })),
    tuned,
    searchGames: games,
    path,
  };
  if (report.changes.length === 0) return { ...report, games: 0, provisional: true, confirmed: false };

  const [after, before] = await Promise.all([
    playFresh(session, tuning, [tuned, opponent ?? agent], fresh),
    opponent ? playFresh(session, tuning, [agent, opponent], fresh) : undefined,
  ]);
  const scores = after.map(({ score }) => score);
  const distinct = after.filter(({ repeat }, seed) => !repeat || before?.[seed].repeat === false).length;
  const { mean: score, interval } = estimate(scores, distinct);
  const figures = { ...report, games: fresh * cost, provisional: fresh * cost < FULL_GAMES, score, interval };
  if (!before) {
    const gain = [interval[0] - par, interval[1] - par] as const;
    return { ...figures, before: par, gain, confirmed: isAbove(par, scores, distinct) };
  }
  // Differences run from -1 to 1, and an estimate takes values from 0 to 1.
  const leads = scores.map((own, seed) => (1 + own - before[seed].score) / 2);
  const lead = estimate(leads, distinct);
  const gain = [2 * lead.interval[0] - 1, 2 * lead.interval[1] - 1] as const;
  return { ...figures, before: score - (2 * lead.mean - 1), gain, confirmed: isAbove(0.5, leads, distinct) };
}
