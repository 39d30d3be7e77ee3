import type { Command } from "commander";
import { command, GAME, JSON_OPTION, REPORT_OPTION, several, THREADS_OPTION } from "./options.ts";

export function declareMine(program: Command): void {
  command(program, "mine", "find the runs of moves after which the AI loses unusually often", "replays --ai doctrine")
    .argument("<dir>", "a folder of records, exported from the app or written by match --replays")
    .option("--ai <name>", "the agent to examine, by its name in the records; may be repeated", several)
    .option("--game <game>", `the game to mine, and the source of its kinds of move: ${GAME}`)
    .option(...THREADS_OPTION)
    .option(...REPORT_OPTION)
    .option(...JSON_OPTION)
    .action(async (folder, options) => (await import("../mine.ts")).mine(folder, options));
}
