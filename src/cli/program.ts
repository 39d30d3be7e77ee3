/** The commands and their options. Each command's code is loaded only when it runs, so `--help` is quick. */
import { createRequire } from "node:module";
import { Command, InvalidArgumentError } from "commander";
import { say } from "./output.ts";

/** Browser saves belong to an origin, so the app is always served from the same one. */
const PORT = 4747;
const GAME = "cascade, tictactoe, or the path of a module that exports a suite";
const AGENT = "one of the game's agents, or the path of a module that exports one";
const JSON_OPTION = ["--json", "print one JSON object instead of a table"] as const;
const MAX_GAMES = 100_000_000;

export function makeProgram(): Command {
  const { version, description } = createRequire(import.meta.url)("fairfoe/package.json");
  const program = new Command("fairfoe")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => say(message.replace(/^error: /, "")) })
    .addHelpText("after", "\nExample:\n  fairfoe play");
  const command = (name: string, summary: string, example: string): Command =>
    program.command(name).description(summary).addHelpText("after", `\nExample:\n  fairfoe ${name} ${example}`);

  command("play", "serve the app and open it in the browser", "--port 8080 --no-open")
    .option("--port <number>", "the port; saves belong to it, and 0 takes any free one", whole(0, 65535), PORT)
    .option("--no-open", "print the address and leave the browser alone")
    .action(async (options) => (await import("./play.ts")).play(options));

  const match = command(
    "match",
    "play two agents against each other, each seed through every rotation of the seats",
    "cascade doctrine random --games 20",
  )
    .argument("<game>", GAME)
    .argument("<a>", `the agent that is scored: ${AGENT}`)
    .argument("<b>", "its opponent, in every other seat")
    .option("--games <number>", "games to play, rounded up to whole rotations", whole(1, MAX_GAMES), 1000)
    .option("--role <name>", "the first agent's role, in a game with unequal seats")
    .option("--key <text>", "a secret that goes into the dice and the agents' salts")
    .option("--replays <dir>", "write every game's record into this folder", filled);
  withRunOptions(match, "match").action(async (game, a, b, options) =>
    (await import("./match.ts")).match(game, [a, b], options),
  );

  command("replay", "verify a record by playing its orders again, and summarise it", "saved.fairfoe")
    .argument("<file>", "a record, exported from the app or written by match --replays")
    .option("--game <game>", `the rules to verify it by, if not the record's own: ${GAME}`)
    .option(...JSON_OPTION)
    .action(async (file, options) => (await import("./replay.ts")).replay(file, options));

  const audit = command("audit", "check that no seat can learn or use what is hidden from it", "cascade doctrine")
    .argument("<game>", GAME)
    .argument("[agent]", AGENT, "default")
    .option("--games <number>", "games to examine (default: as many as it needs)", whole(1, 1000));
  withRunOptions(audit, "audit").action(async (game, agent, options) =>
    (await import("./audit.ts")).audit(game, agent, options),
  );

  const probe = command("probe", "measure one behaviour against the true world", "cascade fires --seeds fresh")
    .argument("<game>", GAME)
    .argument("<name>", "one of the game's probes; Cascade has fires and health")
    .option("--games <number>", "seeds to sample (default: the probe's own number)", whole(1, 100_000))
    .option("--agent <agent>", `for a probe that plays one: ${AGENT} (default: "default")`, filled)
    .option("--baseline <file>", "an earlier run's --json output, to print before and after", filled);
  withRunOptions(probe, "probe").action(async (game, name, options) =>
    (await import("./probe.ts")).probe(game, name, options),
  );

  command("bench", "time the benchmarks, in CPU time on one thread", "driver.moves cascade")
    .argument("[names...]", "benchmarks, or the first words of their names (default: all)")
    .option("--game <game>", `one game's benchmarks alone: ${GAME}`)
    .option(...JSON_OPTION)
    .action(async (names, options) => (await import("./bench.ts")).bench(names, options));

  return program;
}

function withRunOptions(command: Command, seeds: string): Command {
  return command
    .option("--seeds <prefix>", "play seeds PREFIX-0, PREFIX-1, …", filled, seeds)
    .option("--map <class|file>", "a map class, or a map file", filled)
    .option("--rules <name|file>", "a rule table, or a rules file", filled)
    .option("--seats <number>", "seats at the table", whole(1, 1000))
    .option("--teams", "seat the players in teams")
    .option("--threads <number>", "worker threads (default: one for each core)", whole(1, 256))
    .option("--timeout <seconds>", "how long an agent may take before it counts as hung (default: 5)", whole(1, 86_400))
    .option(...JSON_OPTION);
}

function whole(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function filled(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}
