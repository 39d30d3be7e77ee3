/** `fairfoe bench`. */
import { InputError } from "../core/input-error.ts";
import { type BenchRow, runBenchmark, signBehaviour } from "../lab/bench.ts";
import { blaming, loadSuite } from "../lab/modules.ts";
import type { Benchmark } from "../lab/suite.ts";
import { BUILT_IN, suiteUrl } from "./games.ts";
import { say, show, table } from "./output.ts";

export async function bench(names: readonly string[], flags: { game?: string; json?: boolean }): Promise<void> {
  const urls = flags.game === undefined ? [...BUILT_IN.values()] : [suiteUrl(flags.game)];
  const suites = await Promise.all(urls.map(loadSuite));
  const known = suites.flatMap((suite) => suite.benchmarks ?? []);
  const chosen = choose(known, names);
  const rows: BenchRow[] = [];
  for (const benchmark of chosen) {
    say(`timing ${benchmark.name} (${rows.length + 1} of ${chosen.length})`);
    rows.push(await blaming(`${benchmark.name} failed`, () => runBenchmark(benchmark)));
  }
  const signature = await blaming("a signed game failed", () => signBehaviour(suites));
  show(flags.json, { rows, signature }, [
    table(
      ["benchmark", "value", "unit"],
      rows.map(({ name, value, unit }) => [name, value, unit]),
    ),
    [`Signature ${signature}`],
  ]);
}

/** A whole name picks one benchmark. Anything else picks all those whose names begin with those words. */
function choose(known: readonly Benchmark[], names: readonly string[]): readonly Benchmark[] {
  const chosen = names.flatMap((wanted) => {
    const exact = known.filter(({ name }) => name === wanted);
    const found = exact.length > 0 ? exact : known.filter(({ name }) => name.startsWith(`${wanted}.`));
    if (found.length > 0) return found;
    const list = known.map(({ name }) => name).join(", ") || "none";
    throw new InputError(`unknown benchmark "${wanted}": the known ones are ${list}`);
  });
  return names.length > 0 ? [...new Set(chosen)] : known;
}
