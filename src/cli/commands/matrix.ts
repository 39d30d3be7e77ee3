import type { Command } from "commander";
import {
  AGENT,
  command,
  GAME,
  KEY_OPTION,
  MAX_GAMES,
  REDIS_OPTION,
  REPLAYS_OPTION,
  whole,
  withRunOptions,
} from "./options.ts";

export function declareMatrix(program: Command): void {
  const summary = "play every agent against every other, and rate them";
  const matrix = command(program, "matrix", summary, "cascade doctrine random tuned.yaml --games 100")
    .argument("<game>", GAME)
    .argument("<agents...>", `two or more, each ${AGENT}`)
    .option("--games <number>", "games in each cell, rounded up to whole rotations", whole(1, MAX_GAMES), 1000)
    .option("--role <name>", "the role that the rows play, in a game with unequal seats (default: the first seat's)")
    .option(...KEY_OPTION)
    .option(...REPLAYS_OPTION)
    .option(...REDIS_OPTION);
  withRunOptions(matrix, "matrix").action(async (game, agents, options) =>
    (await import("../matrix.ts")).matrix(game, agents, options),
  );
}
