import type { Command } from "commander";
import {
  AGENT,
  command,
  filled,
  GAME,
  KEY_OPTION,
  MAX_GAMES,
  REDIS_OPTION,
  REPLAYS_OPTION,
  ROLE_OPTION,
  several,
  whole,
  withRunOptions,
} from "./options.ts";

const FORCE_OPTION = ["--force", "replace the file that --out names, if there is one"] as const;

export function declareTune(program: Command): void {
  const summary = "search an agent's weights, confirm the gain on fresh seeds, and save an agent file";
  const tune = command(program, "tune", summary, "cascade doctrine --map battle --weights pace,risk --games 600")
    .argument("<game>", GAME)
    .argument("<agent>", AGENT)
    .option("--weights <names>", "the weights to search, with commas between (default: all)", several)
    .option("--opponent <agent>", "a fixed opponent to tune against (default: the agent's other versions)", filled);
  withSearchOptions(tune, "tune", 4000).action(async (game, agent, options) =>
    (await import("../tune.ts")).tune(game, agent, options),
  );
}

export function declareHunt(program: Command): void {
  const summary = "search for an opponent that exploits an agent, and save it as an agent file";
  const hunt = command(program, "hunt", summary, "cascade doctrine --map battle --games 600")
    .argument("<game>", GAME)
    .argument("<agent>", AGENT)
    .option("--generic", "try the generic Antagonists even if the game has a quarry");
  withSearchOptions(hunt, "hunt", 4000).action(async (game, agent, options) =>
    (await import("../hunt.ts")).hunt(game, agent, options),
  );
}

export function declareCalibrate(program: Command): void {
  const summary = "measure how long games last, by map class, seats and the Track that ends them";
  const calibrate = command(program, "calibrate", summary, "cascade --map battle --games 200")
    .argument("<game>", GAME)
    .option("--agent <agent>", `who plays every seat: ${AGENT}`, filled, "default")
    .option("--games <number>", "games in each cell; fewer than the default are provisional", whole(1, MAX_GAMES), 2000)
    .option("--out <file>", "the .json table to write (default: GAME-lengths.json, numbered if that is taken)", filled)
    .option("--force", "update the table that --out names; cells that were not played again are kept")
    .option(...ROLE_OPTION)
    .option(...KEY_OPTION)
    .option(...REPLAYS_OPTION)
    .option(...REDIS_OPTION);
  withRunOptions(calibrate, "calibrate").action(async (game, options) =>
    (await import("../calibrate.ts")).calibrate(game, options),
  );
}

function withSearchOptions(declared: Command, seeds: string, games: number): Command {
  declared
    .option("--games <number>", "games in all, to search and to confirm", whole(1, MAX_GAMES), games)
    .option("--confirm <games>", "games on fresh seeds (default: a quarter, and at most 1000)", whole(1, MAX_GAMES))
    .option("--out <file>", "the .yaml or .json agent file to write (default: a new one in this folder)", filled)
    .option(...FORCE_OPTION)
    .option("--role <name>", "the agent's role, in a game with unequal seats")
    .option(...KEY_OPTION)
    .option("--replays <dir>", "write the records of the games on fresh seeds into this folder", filled)
    .option(...REDIS_OPTION);
  return withRunOptions(declared, seeds);
}
