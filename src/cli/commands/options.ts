/**
 * What the commands' declarations share. A declaration imports nothing but this, and loads its command's code only
 * when it runs, so `--help` is quick.
 */
import { type Command, InvalidArgumentError } from "commander";

export const GAME = "cascade, tictactoe, or the path of a module that exports a suite";
export const AGENT =
  "one of the game's agents, the path of an agent file or of a module that exports one, or exec:COMMAND";
export const JSON_OPTION = ["--json", "print one JSON object instead of a table"] as const;
export const ROLE_OPTION = ["--role <name>", "the first agent's role, in a game with unequal seats"] as const;
export const KEY_OPTION = ["--key <text>", "a secret that goes into the dice and the agents' salts"] as const;
export const REPLAYS_OPTION = ["--replays <dir>", "write every game's record into this folder", filled] as const;
export const REPORT_OPTION = ["--report <file.html>", "also write the result as one page, with plots", filled] as const;
export const REDIS_OPTION = ["--redis <url>", "play the games on the workers of this Redis", filled] as const;
export const THREADS_OPTION = [
  "--threads <number>",
  "worker threads (default: one for each core)",
  whole(1, 256),
] as const;
export const MAX_GAMES = 100_000_000;

/** Adds a command whose help ends in an example. `example` is what follows the command's name. */
export function command(program: Command, name: string, summary: string, example: string): Command {
  return program.command(name).description(summary).addHelpText("after", `\nExample:\n  fairfoe ${name} ${example}`);
}

/** The options of every long run, which arrive as `RunFlags`. `seeds` is the default prefix. */
export function withRunOptions(declared: Command, seeds: string): Command {
  return declared
    .option("--seeds <prefix>", "play seeds PREFIX-0, PREFIX-1, …", filled, seeds)
    .option("--map <class|file>", "a map class, or a map file", filled)
    .option("--rules <name|file>", "a rule table, or a rules file", filled)
    .option("--seats <number>", "seats at the table", whole(1, 1000))
    .option("--teams", "seat the players in teams")
    .option(...THREADS_OPTION)
    .option("--timeout <seconds>", "how long an agent may take before it counts as hung (default: 5)", whole(1, 86_400))
    .option(...REPORT_OPTION)
    .option(...JSON_OPTION);
}

export function whole(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function decimal(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^[-+]?(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

export function filled(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}

/** For an option that may be given more than once. */
export function several(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, filled(text)];
}
