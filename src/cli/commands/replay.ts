import type { Command } from "commander";
import { command, GAME, JSON_OPTION } from "./options.ts";

export function declareReplay(program: Command): void {
  command(program, "replay", "verify a record by playing its orders again, and summarise it", "saved.fairfoe")
    .argument("<file>", "a record, exported from the app or written by match --replays")
    .option("--game <game>", `the rules to verify it by, if not the record's own: ${GAME}`)
    .option(...JSON_OPTION)
    .action(async (file, options) => (await import("../replay.ts")).replay(file, options));
}
