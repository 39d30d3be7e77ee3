/** `fairfoe bench`. */
import { runBench } from "../lab/benchmarks/run.ts";
import { BUILT_IN, suiteUrl } from "./games.ts";
import { say, show, table } from "./output.ts";

export async function bench(names: readonly string[], flags: { game?: string; json?: boolean }): Promise<void> {
  const suites = flags.game === undefined ? [...BUILT_IN.values()] : [suiteUrl(flags.game)];
  const report = await runBench(suites, names, (name, done, total) => say(`timing ${name} (${done + 1} of ${total})`));
  const rows = report.rows.map(({ name, value, unit }) => [name, value, unit]);
  const none = ["The suite lists no `benchmarks`, so nothing was timed."];
  show(flags.json, report, [
    rows.length > 0 ? table(["benchmark", "value", "unit"], rows) : none,
    [`Signature ${report.signature}`],
  ]);
}
