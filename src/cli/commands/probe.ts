import type { Command } from "commander";
import { AGENT, command, filled, GAME, whole, withRunOptions } from "./options.ts";

export function declareProbe(program: Command): void {
  const probe = command(program, "probe", "measure one behaviour against the true world", "cascade fires --seeds fresh")
    .argument("<game>", GAME)
    .argument("<name>", "one of the game's probes; Cascade has fires, health and health-full")
    .option("--games <number>", "seeds to sample (default: the probe's own number)", whole(1, 100_000))
    .option("--agent <agent>", `for a probe that plays one: ${AGENT} (default: "default")`, filled)
    .option("--baseline <file>", "an earlier run's --json output, to print before and after", filled);
  withRunOptions(probe, "probe").action(async (game, name, options) =>
    (await import("../probe.ts")).probe(game, name, options),
  );
}
