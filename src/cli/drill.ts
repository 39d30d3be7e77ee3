/** `fairfoe drill`. */
import { relative } from "node:path";
import { type DrillFailure, type DrillRow, runDrills } from "../lab/drills/run.ts";
import { agentUrl, suiteUrl } from "./games.ts";
import { count, show, table } from "./output.ts";
import { reported } from "./report.ts";
import { type RunFlags, running } from "./running.ts";

interface Flags extends RunFlags {
  readonly games?: number;
  readonly replays?: string;
}

/** For each expectation. `--json` has them all. */
const FAILURES_SHOWN = 2;

export async function drill(game: string, agent: string, paths: readonly string[], flags: Flags): Promise<void> {
  const drilling = { suite: suiteUrl(game), agent: agentUrl(agent), paths, seeds: flags.seeds, replays: flags.replays };
  const report = await running(
    flags,
    [agent, "the enemy"],
    reported(
      flags,
      (options) => runDrills(drilling, flags.games, options),
      (pages) => (drilled, desk) => pages.drillPage(drilled, desk, drilling),
    ),
  );
  const { rows } = report;
  const failed = rows.filter(({ pass }) => !pass);
  show(flags.json, report, [
    [`${report.game} drills with ${report.agent}, on seeds from ${report.seeds}-0`],
    table(
      ["drill", "games", "passed", ""],
      rows.map(({ name, games, passed, pass }) => [name, games, passed, pass ? "pass" : "FAIL"]),
    ),
    ...failed.map(explain),
    [
      report.pass
        ? `Passed ${count(rows.length, "drill")}`
        : `Failed ${failed.length} of ${count(rows.length, "drill")}`,
    ],
  ]);
  if (!report.pass) process.exitCode = 1;
}

function explain({ name, file, games, failures }: DrillRow): string[] {
  const keyOf = ({ line, expectation }: DrillFailure): string => `${line ? `line ${line}: ` : ""}${expectation}`;
  const lines = [...new Set(failures.map(keyOf))].flatMap((key) => {
    const alike = failures.filter((failure) => keyOf(failure) === key);
    const heading = `${key}${alike[0].means ? ` (${alike[0].means})` : ""}`;
    return [
      `  ${heading}`,
      `    missed in ${alike.length} of ${count(games, "game")}`,
      ...alike.slice(0, FAILURES_SHOWN).flatMap(instance),
    ];
  });
  const nearby = relative(".", file);
  return [`${name} (${nearby.length < file.length ? nearby : file})`, ...lines];
}

function instance({ rotation, seed, turn, found, record }: DrillFailure): string[] {
  return [`    turn ${turn}, ${rotation}, seed ${seed}: ${found}`, ...(record ? [`      ${record}`] : [])];
}
