/** The audit on many threads. Games are judged in the order of their seeds, so it stops where one thread would. */
import { type AuditReport, reportAudit, shareDone } from "../audit.ts";
import { inTime } from "../threads/in-time.ts";
import { longRun, type RunOptions } from "../threads/long-run.ts";
import type { Trial, WatchedAudit } from "./seeds.ts";

export interface AuditRunOptions extends RunOptions {
  /** Ends the audit on the games that are finished by then. */
  readonly timeUp?: AbortSignal;
}

/** Plays `games` games, or without that as many as the audit needs. An agent that hangs ends it, inconclusive. */
export function runAudit(trial: Trial, games?: number, options: AuditRunOptions = {}): Promise<AuditReport> {
  return longRun(options, games ?? Infinity, async ({ pool, threads, resume }) => {
    const { hides, fingerprint } = await pool.run("openAudit", trial);
    const audited = resume<WatchedAudit[]>([trial, games, fingerprint], []);
    const coming: Promise<WatchedAudit>[] = [];
    for (;;) {
      const report = reportAudit(audited, hides);
      const hang = audited.at(-1)?.hang;
      if (hang && report.findings.length === 0) return { ...report, pass: false, verdict: `inconclusive: ${hang}` };
      const share = hang ? 1 : shareDone(report, hides, games);
      options.onProgress?.(report.games, share);
      if (share === 1) return report;
      while (coming.length < 2 * threads && audited.length + coming.length < (games ?? Infinity)) {
        const game = pool.run("auditSeed", { trial, index: audited.length + coming.length });
        // Games begun ahead of need are dropped when the pool closes.
        game.catch(() => {});
        coming.push(game);
      }
      const next = await inTime(coming.shift() as Promise<WatchedAudit>, options.timeUp);
      if (!next) return report;
      audited.push(next);
    }
  });
}
