import type { Command } from "commander";
import { command, filled, THREADS_OPTION } from "./options.ts";

export function declareWorker(program: Command): void {
  const example = '--redis redis://lab.example:6379 ./suite.ts "exec:python3 bot.py"';
  command(program, "worker", "play games for runs on other machines, until Ctrl-C", example)
    .argument(
      "[allowed...]",
      "your own games, agent modules and exec: bots that it may run; built-in ones need no naming",
    )
    .requiredOption("--redis <url>", "the Redis that runs are posted in", filled)
    .option(...THREADS_OPTION)
    .action(async (allowed, options) => (await import("../worker.ts")).worker(allowed, options));
}
