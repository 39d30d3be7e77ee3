import type { Command } from "commander";
import { command, GAME, JSON_OPTION } from "./options.ts";

export function declareBench(program: Command): void {
  command(program, "bench", "time the benchmarks, in CPU time on one thread", "driver.moves cascade")
    .argument("[names...]", "benchmarks, or the first words of their names (default: all)")
    .option("--game <game>", `one game's benchmarks alone: ${GAME}`)
    .option(...JSON_OPTION)
    .action(async (names, options) => (await import("../bench.ts")).bench(names, options));
}
