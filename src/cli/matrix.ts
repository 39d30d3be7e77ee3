/** `fairfoe matrix`. */
import { InputError } from "../core/input-error.ts";
import { type MatrixResult, runMatrix } from "../lab/matrix.ts";
import { agentUrl } from "./games.ts";
import { type ContestFlags, describeFaults, eloRange, scoreRange, signed, termsOf } from "./match/words.ts";
import { count, show, table } from "./output.ts";
import { reported } from "./report.ts";
import { running } from "./running.ts";

const MAX_AGENTS = 64;

export async function matrix(
  game: string,
  words: readonly string[],
  flags: ContestFlags & { games: number },
): Promise<void> {
  if (words.length < 2 || words.length > MAX_AGENTS) {
    throw new InputError(`a matrix takes from 2 to ${MAX_AGENTS} agents, not ${words.length}`);
  }
  const agents = words.map(agentUrl);
  // Agents go by what was typed, since aliases and copies of a module share their own names.
  const names = agents.map((entrant, at) => (typeof entrant === "string" ? undefined : entrant.name) ?? words[at]);
  const tournament = { ...termsOf(game, flags), agents };
  const result = await running(
    flags,
    words,
    reported(
      flags,
      (options) => runMatrix(tournament, flags.games, { ...options, names }),
      (pages) => pages.matrixPage,
    ),
  );
  const { roles, cells } = result;
  const repeated = cells.filter((cell) => cell.distinctSeeds < cell.seeds).length;
  show(flags.json, result, [
    [`${result.game}: ${count(result.games, "game")}${roles ? `, ${roles[0]} against ${roles[1]}` : ""}`],
    ratingTable(result),
    table(
      ["match", "games", "score", "95% interval"],
      cells.map(({ a, b, games, score, interval }) => [
        `${a} against ${b}`,
        games,
        score.toFixed(3),
        scoreRange(interval),
      ]),
    ),
    cells.flatMap(describeFaults),
    [
      repeated > 0 && `Seeds went the same way in ${count(repeated, "cell")}; the intervals count repeats once.`,
      result.provisional && "Provisional: fewer than 1,000 different games in a cell.",
      flags.replays && `Records are in ${flags.replays}.`,
    ].flatMap((note) => note || []),
  ]);
}

function ratingTable({ ratings }: MatrixResult): string[] {
  return table(
    ["agent", "Elo", "95% interval", "games"],
    ratings.map(({ agent, role, elo, interval, games }) => [
      role ? `${agent} as ${role}` : agent,
      signed(elo),
      eloRange(interval),
      games,
    ]),
  );
}
