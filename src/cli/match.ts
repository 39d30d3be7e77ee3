/** `fairfoe match`. */
import { resolve } from "node:path";
import type { MatchResult } from "../lab/matches/result.ts";
import { runMatch } from "../lab/matches/run.ts";
import { agentUrl, suiteUrl } from "./games.ts";
import { count, figure, scorecardTable, show, table } from "./output.ts";
import { type RunFlags, running, setupOf } from "./running.ts";

interface Flags extends RunFlags {
  readonly games: number;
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

export async function match(game: string, agents: readonly [string, string], flags: Flags): Promise<void> {
  const contest = {
    suite: suiteUrl(game),
    agents: [agentUrl(agents[0]), agentUrl(agents[1])] as const,
    seeds: flags.seeds,
    key: flags.key,
    setup: setupOf(flags),
    role: flags.role,
    replays: flags.replays && resolve(flags.replays),
  };
  const result = await running(flags, agents, (options) => runMatch(contest, flags.games, options));
  const means = result.scorecards.map((card) =>
    Object.fromEntries(Object.entries(card).map(([field, { mean }]) => [field, mean])),
  );
  show(flags.json, result, [
    [`${result.game}: ${result.agents.join(" against ")}`],
    scoreTable(result),
    scorecardTable(["mean for a seat", ...result.agents], means),
    result.faults.map(
      ({ agent, kind, count: times, seed, turn, message }) =>
        `${result.agents[agent]} ${FAULTS[kind]} ${count(times, "time")}, first on ${seed}, turn ${turn}: ${message}`,
    ),
    notes(result, flags),
  ]);
}

function scoreTable({ games, wins, draws, losses, score, interval, decided, agentErrors }: MatchResult): string[] {
  const range = interval.map((end) => end.toFixed(3)).join("–");
  return table(
    ["games", "wins", "draws", "losses", "score", "95% interval", "decided", "agent errors"],
    [[games, wins, draws, losses, score.toFixed(3), range, `${Math.round(decided * 100)}%`, agentErrors]],
  );
}

function notes(result: MatchResult, { games, replays }: Flags): string[] {
  const { par, seeds, distinctSeeds } = result;
  return [
    result.games > games && `Played ${result.games} games and not ${games}, to finish the last seed's rotation.`,
    par !== undefined && par !== 0.5 && `Par is ${par.toFixed(3)}.`,
    distinctSeeds < seeds &&
      `The ${figure(seeds)} seeds went only ${count(distinctSeeds, "different way")}; the interval counts repeats once.`,
    result.provisional && "Provisional: fewer than 1,000 games.",
    replays && `Records are in ${replays}.`,
    `Signature ${result.signature}`,
  ].flatMap((note) => note || []);
}
