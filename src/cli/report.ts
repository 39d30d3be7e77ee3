/** `--report FILE.html`, for any command. The pages and their plots are loaded only when one is asked for. */
import { InputError } from "../core/input-error.ts";
import type { Contest } from "../lab/matches/contest.ts";
import { prepareReplays } from "../lab/matches/replays.ts";
import { checkReportPath, hrefFrom, recordsBeside, writeReport } from "../lab/report/file.ts";
import { keepWorstLosses } from "../lab/report/losses.ts";
import type { Page } from "../lab/report/page.ts";
import type { RunOptions } from "../lab/threads/long-run.ts";
import type { Desk } from "./report/parts.ts";

interface ReportFlags {
  readonly report?: string;
  readonly replays?: string;
}

type Run<T> = (options: RunOptions) => Promise<T>;
type Pages = typeof import("./report/pages.ts");

/** A search plays more series than are worth remembering, and only its last ones matter. The largest matrix fits. */
const MAX_SERIES = 5000;

/** The same run, but one that checks the report's path before it starts, and writes the report when it has ended. */
export function reported<T>(
  { report: path, replays }: ReportFlags,
  run: Run<T>,
  choose: (pages: Pages) => (result: T, desk: Desk) => Page | Promise<Page>,
): Run<T> {
  if (path === undefined) return run;
  return async (options) => {
    if (replays) prepareReplays(replays);
    checkReportPath(path);
    const contests: Contest[] = [];
    const result = await run({
      ...options,
      onSeries(contest) {
        if (contests.push(contest) > MAX_SERIES) contests.shift();
      },
    });
    const folder = recordsBeside(path);
    const desk: Desk = {
      contests,
      folder,
      options: { threads: options.threads, timeout: options.timeout, signal: options.signal },
      losses: (chosen) => keepWorstLosses(chosen, folder, options),
      href: (target) => hrefFrom(path, target),
    };
    try {
      const [pages, { pageText }] = await Promise.all([import("./report/pages.ts"), import("../lab/report/page.ts")]);
      writeReport(path, pageText(await choose(pages)(result, desk)));
      options.onNote?.(`the report is in ${path}`);
    } catch (error) {
      // The games have been played, and their result is still to be printed.
      if (!(error instanceof InputError || options.signal?.aborted)) throw error;
      options.onNote?.(error instanceof InputError ? error.message : "interrupted before the report was written");
      process.exitCode = 2;
    }
    return result;
  };
}
