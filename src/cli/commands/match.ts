import type { Command } from "commander";
import {
  AGENT,
  command,
  GAME,
  KEY_OPTION,
  MAX_GAMES,
  REDIS_OPTION,
  REPLAYS_OPTION,
  ROLE_OPTION,
  whole,
  withRunOptions,
} from "./options.ts";

export function declareMatch(program: Command): void {
  const summary = "play two agents against each other, each seed through every rotation of the seats";
  const match = command(program, "match", summary, "cascade doctrine random --games 20")
    .argument("<game>", GAME)
    .argument("<a>", `the agent that is scored: ${AGENT}`)
    .argument("<b>", "its opponent, in every other seat")
    .option("--games <number>", "games to play, rounded up to whole rotations", whole(1, MAX_GAMES), 1000)
    .option(...ROLE_OPTION)
    .option(...KEY_OPTION)
    .option(...REPLAYS_OPTION)
    .option(...REDIS_OPTION);
  withRunOptions(match, "match").action(async (game, a, b, options) =>
    (await import("../match.ts")).match(game, [a, b], options),
  );
}
