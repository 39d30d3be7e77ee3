import type { Command } from "commander";
import {
  AGENT,
  command,
  decimal,
  filled,
  GAME,
  KEY_OPTION,
  REDIS_OPTION,
  REPLAYS_OPTION,
  ROLE_OPTION,
  whole,
  withRunOptions,
} from "./options.ts";

/** A gate keeps every seed's result, so its series are shorter than a match may be. */
const MAX_GAMES = 100_000;
const FIXED_OPTION = ["--fixed", "play all of the games and never stop early, for scores to publish"] as const;

export function declareCheck(program: Command): void {
  const summary = "audit, gauntlet and hunt within a time limit, for CI; saves the replay of any exploit";
  const check = command(program, "check", summary, "./suite.ts default --minutes 2")
    .argument("<game>", GAME)
    .argument("<agent>", AGENT)
    .option("--minutes <number>", "the most that it takes", decimal(0.1, 1440), 5)
    .option("--games <number>", "games for each row and for the hunt (default: as many as fit)", whole(1, MAX_GAMES))
    .option("--replays <dir>", 'the folder for exploits (default: "fairfoe-exploits")', filled);
  withGateOptions(check, "check").action(async (game, agent, options) =>
    (await import("../check.ts")).check(game, agent, options),
  );
}

export function declareGauntlet(program: Command): void {
  const summary = "play an agent against every Antagonist, and read the tripwires";
  const gauntlet = command(program, "gauntlet", summary, "cascade doctrine --games 100 --only kite,hammer")
    .argument("<game>", GAME)
    .argument("<agent>", AGENT)
    .option("--games <number>", "the most games for each row", whole(1, MAX_GAMES), 1000)
    .option(...FIXED_OPTION)
    .option("--only <names>", "just these Antagonists and tripwires, with commas between", names)
    .option("--teeth", "also require each row to suffer without the skill that answers it")
    .option(...REPLAYS_OPTION);
  withGateOptions(gauntlet, "gauntlet").action(async (game, agent, options) =>
    (await import("../gauntlet.ts")).gauntlet(game, agent, options),
  );
}

export function declarePromote(program: Command): void {
  const summary = "decide whether an agent should replace another: head to head, gauntlet, league and tripwires";
  const promote = command(program, "promote", summary, "cascade tuned.yaml doctrine --games 400")
    .argument("<game>", GAME)
    .argument("<new>", `the candidate: ${AGENT}`)
    .argument("<old>", "the incumbent")
    .option("--games <number>", "the most games against each opponent", whole(1, MAX_GAMES), 1000)
    .option(...FIXED_OPTION)
    .option(...REPLAYS_OPTION);
  withGateOptions(promote, "promote").action(async (game, candidate, incumbent, options) =>
    (await import("../promote.ts")).promote(game, [candidate, incumbent], options),
  );
}

function withGateOptions(declared: Command, seeds: string): Command {
  return withRunOptions(
    declared
      .option(...ROLE_OPTION)
      .option(...KEY_OPTION)
      .option(...REDIS_OPTION),
    seeds,
  );
}

/** The option may also be given more than once. */
function names(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...filled(text.replace(/^[\s,]+|[\s,]+$/g, "")).split(/[\s,]+/)];
}
