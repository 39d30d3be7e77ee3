import { type Command, InvalidArgumentError } from "commander";
import {
  AGENT,
  command,
  decimal,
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

const MAX_BOUND = 400;

export function declareMatch(program: Command): void {
  const summary = "play two agents against each other, each seed through every rotation of the seats";
  const match = command(program, "match", summary, "cascade doctrine random --games 20")
    .argument("<game>", GAME)
    .argument("<a>", `the agent that is scored: ${AGENT}`)
    .argument("<b>", "its opponent, in every other seat")
    .option(
      "--games <number>",
      "games to play, rounded up to whole rotations (default: 1000, or at most 100000 with --sprt)",
      whole(1, MAX_GAMES),
    )
    .option("--without <skill>", "switch off a skill of the first agent; may be given more than once", several)
    .option(
      "--budget <number>",
      "the first agent's allowance of work for each decision",
      whole(0, Number.MAX_SAFE_INTEGER),
    )
    .option(
      "--sprt <elo0,elo1>",
      "stop once it is clear which of these the first agent leads by, in normalised Elo",
      eloBounds,
    )
    .option("--alpha <risk>", "the risk that a lead of elo0 passes (default: 0.05)", decimal(0.000001, 0.49))
    .option("--beta <risk>", "the risk that a lead of elo1 fails (default: 0.05)", decimal(0.000001, 0.49))
    .option("--logistic", "take the bounds of --sprt as ordinary Elo")
    .option(...ROLE_OPTION)
    .option(...KEY_OPTION)
    .option(...REPLAYS_OPTION)
    .option("--scorecards <dir>", "with --replays, write each game's scorecard into this folder", filled)
    .option(...REDIS_OPTION);
  withRunOptions(match, "match").action(async (game, a, b, options) =>
    (await import("../match.ts")).match(game, [a, b], options),
  );
}

function eloBounds(text: string): number[] {
  const bounds = text.split(",").map((bound) => decimal(-MAX_BOUND, MAX_BOUND)(bound.trim()));
  if (bounds.length === 2 && bounds[0] < bounds[1]) return bounds;
  throw new InvalidArgumentError("It must be two numbers, the lower first, such as 0,20.");
}
