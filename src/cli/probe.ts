/** `fairfoe probe`. */
import { InputError } from "../core/input-error.ts";
import { type ProbeReport, runProbe } from "../lab/probes/run.ts";
import type { Subject } from "../lab/probes/seeds.ts";
import { type Baseline, readBaseline } from "./baseline.ts";
import { agentUrl, suiteUrl } from "./games.ts";
import { count, describeLimit, figure, show, table } from "./output.ts";
import { reported } from "./report.ts";
import { type RunFlags, running, setupOf } from "./running.ts";

interface Flags extends RunFlags {
  readonly games?: number;
  readonly agent?: string;
  readonly baseline?: string;
}

export async function probe(game: string, name: string, flags: Flags): Promise<void> {
  const agent = flags.agent && agentUrl(flags.agent);
  const inquiry = { suite: suiteUrl(game), probe: name, agent, seeds: flags.seeds, setup: setupOf(flags) };
  const baseline = flags.baseline === undefined ? undefined : readBaseline(flags.baseline);
  const onOpen = (subject: Subject): void => {
    if (!baseline || (baseline.game === subject.game && baseline.probe === name)) return;
    throw new InputError(
      `${flags.baseline} is a baseline for ${baseline.game} ${baseline.probe}, not for ${subject.game} ${name}`,
    );
  };
  const report = await running(
    flags,
    [flags.agent ?? "default"],
    reported(
      flags,
      (options) => runProbe(inquiry, flags.games, { ...options, onOpen }),
      (pages) => (probed) => pages.probePage(probed, baseline),
    ),
  );
  const failed = report.figures.flatMap(({ name, pass }) => (pass === false ? name : []));
  show(flags.json, { ...report, baseline }, [
    [`${report.game} ${name}${report.agent ? ` with ${report.agent}` : ""}: ${sampleOf(report)}`],
    figureTable(report, baseline),
    [
      baseline && `Before: ${sampleOf(baseline)}.`,
      report.provisional && "Provisional: fewer seeds than a full run.",
      report.pass ? "Passed" : `Not passed: ${failed.join(", ")}`,
    ].flatMap((note) => note || []),
  ]);
  if (!report.pass) process.exitCode = 1;
}

function sampleOf({ games, seeds }: Baseline): string {
  return `${count(games, "seed")} from ${seeds}-0`;
}

function figureTable({ figures }: ProbeReport, baseline: Baseline | undefined): string[] {
  const before = new Map(Object.entries(baseline?.metrics ?? {}));
  return table(
    ["figure", ...(baseline ? ["before", "after"] : ["value"]), "95% interval", "out of", "limit", ""],
    figures.map(({ name, value, interval, count: cases, of, limit, pass }) => [
      name,
      ...(baseline ? [before.get(name) ?? "–"] : []),
      Number.isFinite(value) ? value : "–",
      interval?.map((end) => end.toFixed(3)).join("–") ?? "",
      `${figure(cases)} ${cases === 1 ? of.replace(/s$/, "") : of}`,
      limit ? describeLimit(limit) : "",
      limit ? (pass ? "pass" : "FAIL") : "",
    ]),
  ).map((line) => line.trimEnd());
}
