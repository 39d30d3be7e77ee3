/** A round robin, and the ratings that explain its scores best. Every cell plays the same seeds. */
import type { MatchResult } from "./matches/result.ts";
import type { Pairings, Tournament } from "./matrix/pairings.ts";
import { inSession } from "./session.ts";
import { bradleyTerry } from "./statistics/ratings.ts";
import type { RunOptions } from "./threads/long-run.ts";

export interface Rating {
  readonly agent: string;
  /** In a game with unequal seats an agent is rated once for each part that it plays, against others in that part. */
  readonly role?: string;
  /** Above the mean of those that it is rated against. */
  readonly elo: number;
  readonly interval: readonly [number, number];
  readonly games: number;
}

/** The match of `a` against `b`. */
export interface Cell extends MatchResult {
  readonly a: string;
  readonly b: string;
}

export interface MatrixResult {
  readonly game: string;
  /** In the order given, and each with a name of its own. */
  readonly agents: readonly string[];
  /** In a game with unequal seats, what each cell's `a` plays and what its `b` does. */
  readonly roles?: readonly [string, string];
  readonly games: number;
  readonly provisional: boolean;
  /** Strongest first, role by role. */
  readonly ratings: readonly Rating[];
  readonly cells: readonly Cell[];
}

export interface MatrixOptions extends RunOptions {
  /** What to call each agent, where its own name would not do. */
  readonly names?: readonly (string | undefined)[];
}

/** Plays at least `games` games in each cell. */
export function runMatrix(tournament: Tournament, games: number, options: MatrixOptions = {}): Promise<MatrixResult> {
  return inSession(options, async (session) => {
    const pairings = await session.run("pairAgents", tournament);
    const { game, roles, pairs, gamesPerSeed } = pairings;
    const agents = distinctly(pairings.names.map((name, agent) => options.names?.[agent] ?? name));
    const seeds = Math.ceil(games / gamesPerSeed);
    session.expect(pairs.length * seeds * gamesPerSeed);
    const cells = await Promise.all(
      pairs.map(async ([a, b]) => {
        const contest = { ...tournament, role: roles?.[0] || undefined };
        const result = await session.series(
          { ...contest, agents: [tournament.agents[a], tournament.agents[b]] },
          seeds,
        );
        return { a: agents[a], b: agents[b], ...result, agents: [agents[a], agents[b]] };
      }),
    );
    const provisional = cells.some((cell) => cell.provisional);
    return {
      game,
      agents,
      roles,
      games: gamesIn(cells),
      provisional,
      ratings: ratingsOf(pairings, agents, cells),
      cells,
    };
  });
}

function ratingsOf(
  { pairs, roles, gamesPerSeed }: Pairings,
  agents: readonly string[],
  cells: readonly Cell[],
): Rating[] {
  // With roles, an agent in the second part is another player, numbered after all those in the first.
  const entries = pairs.map(([a, b]) => [a, roles ? agents.length + b : b]);
  const players = [...new Set(entries.flat())];
  const parts = players.map((player) => Math.floor(player / agents.length));
  const meetings = entries.map(([a, b], cell) => {
    const { scores, par = 0.5 } = cells[cell];
    return { a: players.indexOf(a), b: players.indexOf(b), scores, gamesPerSeed, par };
  });
  const estimates = bradleyTerry(parts, meetings);
  return [...players.keys()]
    .sort((a, b) => parts[a] - parts[b] || estimates[b].value - estimates[a].value)
    .map((at) => ({
      agent: agents[players[at] % agents.length],
      role: roles?.[parts[at]],
      elo: estimates[at].value,
      interval: estimates[at].interval,
      games: gamesIn(cells.filter((_, cell) => entries[cell].includes(players[at]))),
    }));
}

function gamesIn(cells: readonly Cell[]): number {
  return cells.reduce((sum, cell) => sum + cell.games, 0);
}

function distinctly(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let own = name;
    for (let number = 2; taken.has(own); number++) own = `${name} (${number})`;
    taken.add(own);
  }
  return [...taken];
}
