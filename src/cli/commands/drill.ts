import type { Command } from "commander";
import {
  AGENT,
  command,
  filled,
  GAME,
  JSON_OPTION,
  REPLAYS_OPTION,
  REPORT_OPTION,
  THREADS_OPTION,
  whole,
} from "./options.ts";

export function declareDrill(program: Command): void {
  command(program, "drill", "try an agent on small scenarios with a right answer", "cascade doctrine my-drills/")
    .argument("<game>", GAME)
    .argument("<agent>", `${AGENT}; or "solution", each drill's own; or "idle", which passes every turn`)
    .argument("[files...]", "drill files, folders of them, or names of the game's own (default: all of those)")
    .option("--games <number>", "games of each drill (default: one in each rotation)", whole(1, 10_000))
    .option("--seeds <prefix>", "play seeds PREFIX-0, PREFIX-1, …", filled, "drill")
    .option(...REPLAYS_OPTION)
    .option(...THREADS_OPTION)
    .option("--timeout <seconds>", "how long an agent may take before it counts as hung (default: 5)", whole(1, 86_400))
    .option(...REPORT_OPTION)
    .option(...JSON_OPTION)
    .action(async (game, agent, files, options) => (await import("../drill.ts")).drill(game, agent, files, options));
}
