import type { Command } from "commander";
import { AGENT, command, GAME, whole, withRunOptions } from "./options.ts";

export function declareAudit(program: Command): void {
  const summary = "check that no seat can learn or use what is hidden from it";
  const audit = command(program, "audit", summary, "cascade doctrine")
    .argument("<game>", GAME)
    .argument("[agent]", AGENT, "default")
    .option("--games <number>", "games to examine (default: as many as it needs)", whole(1, 1000));
  withRunOptions(audit, "audit").action(async (game, agent, options) =>
    (await import("../audit.ts")).audit(game, agent, options),
  );
}
