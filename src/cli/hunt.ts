/** `fairfoe hunt`. */
import { type HuntReport, runHunt } from "../lab/hunt/run.ts";
import { agentUrl } from "./games.ts";
import { count, show, table } from "./output.ts";
import { reported } from "./report.ts";
import { running } from "./running.ts";
import { checkAgentOut, groundOf, range, type SearchFlags, saveAgent } from "./searching.ts";

const SHOWN = 8;

export async function hunt(game: string, agent: string, flags: SearchFlags & { generic?: boolean }): Promise<void> {
  const job = { ...groundOf(game, flags), agent: agentUrl(agent), confirm: flags.confirm, generic: flags.generic };
  checkAgentOut(flags);
  const report = await running(
    flags,
    [agent],
    reported(
      flags,
      (options) => runHunt(job, options),
      (pages) => pages.huntPage,
    ),
  );
  const { tried, searchGames, provisional, records } = report;
  const verdict = verdictOf(report);
  const file = saveAgent(flags, report.find, report, verdict);
  show(flags.json, { ...report, file }, [
    [`${report.game}: ${count(searchGames, "game")} spent hunting ${report.agent}`],
    table(
      [`the best of ${tried.length} in the opening race`, "games", "score"],
      tried.slice(0, SHOWN).map(({ opponent, games, score }) => [opponent, games, score.toFixed(3)]),
    ),
    [
      verdict,
      ...(provisional ? ["Provisional: fewer than 1,000 games."] : []),
      `Saved as ${file}`,
      ...records.slice(0, 1).map((record) => `Its quickest win is ${record}`),
    ],
  ]);
}

function verdictOf({ agent, opponent, games, score, interval, par, exploit }: HuntReport): string {
  const heading = exploit ? "Exploit" : par === undefined ? "Best found" : "No exploit shown";
  const unusual = par === undefined || par === 0.5 ? "" : `, where par is ${par.toFixed(3)}`;
  return `${heading}: ${opponent} scores ${score.toFixed(3)} (${range(interval)}) against ${agent} in ${count(games, "game")} on fresh seeds${unusual}.`;
}
