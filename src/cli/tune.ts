/** `fairfoe tune`. */
import { runTune, type TuneReport } from "../lab/tune/run.ts";
import { agentUrl } from "./games.ts";
import { count, show, table } from "./output.ts";
import { reported } from "./report.ts";
import { running } from "./running.ts";
import { checkAgentOut, groundOf, range, type SearchFlags, saveAgent } from "./searching.ts";

interface Flags extends SearchFlags {
  readonly weights?: readonly string[];
  readonly opponent?: string;
}

export async function tune(game: string, agent: string, flags: Flags): Promise<void> {
  const tuning = {
    ...groundOf(game, flags),
    agent: agentUrl(agent),
    opponent: flags.opponent === undefined ? undefined : agentUrl(flags.opponent),
    weights: flags.weights?.flatMap((names) => names.trim().split(/\s*,\s*/)),
    confirm: flags.confirm,
  };
  checkAgentOut(flags);
  const report = await running(
    flags,
    [agent],
    reported(
      flags,
      (options) => runTune(tuning, options),
      (pages) => pages.tunePage,
    ),
  );
  const { changes, confirmed, tuned, start, searchGames } = report;
  const verdict = verdictOf(report);
  // A file is replaced only by something that is known to be better.
  const file = saveAgent({ ...flags, force: flags.force && confirmed }, tuned, report, verdict);
  show(flags.json, { ...report, file }, [
    [
      `${report.game}: ${count(Object.keys(start).length, "weight")} of ${report.agent} searched in ${count(searchGames, "game")}`,
    ],
    table(
      ["weight", "was", "now"],
      changes.map(({ weight, from, to }) => [weight, String(from), String(to)]),
    ),
    [
      verdict,
      ...(report.games > 0 && report.provisional ? ["Provisional: fewer than 1,000 games."] : []),
      `Saved as ${file}`,
    ],
  ]);
  if (!confirmed) process.exitCode = 1;
}

function verdictOf({ agent, opponent, games, score, interval, before, gain, confirmed }: TuneReport): string {
  if (score === undefined || !interval || before === undefined || !gain) {
    return "Not confirmed: the search found nothing to change.";
  }
  const figures = `it scores ${score.toFixed(3)} (${range(interval)}) against ${opponent ?? `${agent} as it was`}`;
  const lead = opponent ? `, where it scored ${before.toFixed(3)} before: a gain of ${range(gain)}` : "";
  return `${confirmed ? "Confirmed" : "Not confirmed"}: in ${count(games, "game")} on fresh seeds ${figures}${lead}.`;
}
