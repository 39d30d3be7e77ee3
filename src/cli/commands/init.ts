import type { Command } from "commander";
import { command, filled, JSON_OPTION } from "./options.ts";

export function declareInit(program: Command): void {
  command(program, "init", "start a game of your own, with an agent, a suite, a test and a CI job", "my-game")
    .argument("[dir]", "the folder for the game's files; no file is ever replaced", filled, ".")
    .option(...JSON_OPTION)
    .action(async (dir, options) => (await import("../init.ts")).init(dir, options));
}
