/** `fairfoe audit`. */
import { describeFinding } from "../lab/audit/report.ts";
import { runAudit } from "../lab/audits/run.ts";
import { agentUrl, suiteUrl } from "./games.ts";
import { show, table } from "./output.ts";
import { reported } from "./report.ts";
import { type RunFlags, running, setupOf } from "./running.ts";

export async function audit(game: string, agent: string, flags: RunFlags & { games?: number }): Promise<void> {
  const trial = { suite: suiteUrl(game), agent: agentUrl(agent), seeds: flags.seeds, setup: setupOf(flags) };
  const report = await running(
    flags,
    [agent],
    reported(
      flags,
      (options) => runAudit(trial, flags.games, options),
      (pages) => (audited) => pages.auditPage(audited, game, agent),
    ),
  );
  const { games, positions, leaks, streamMismatches, replayMismatches, agentErrors } = report;
  show(flags.json, report, [
    table(
      ["games", "twins", "leaks", "stream mismatches", "replay mismatches", "agent errors"],
      [[games, positions, leaks, streamMismatches, replayMismatches, agentErrors]],
    ),
    table(
      ["what was changed", "twins", "steps compared", "leaks"],
      report.kinds.map((kind) => [kind.what, kind.positions, kind.steps, kind.leaks]),
    ),
    // The verdict is the first finding.
    report.findings.slice(1).map(describeFinding),
    [`${report.pass ? "Passed" : "Not passed"}: ${report.verdict}`],
  ]);
  if (!report.pass) process.exitCode = 1;
}
