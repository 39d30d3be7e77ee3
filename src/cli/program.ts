/** The list of commands, in the order that `--help` shows them. */
import { createRequire } from "node:module";
import { Command } from "commander";
import { declareAudit } from "./commands/audit.ts";
import { declareBench } from "./commands/bench.ts";
import { declareDrill } from "./commands/drill.ts";
import { declareCheck, declareGauntlet, declarePromote } from "./commands/gates.ts";
import { declareInit } from "./commands/init.ts";
import { declareMatch } from "./commands/match.ts";
import { declareMatrix } from "./commands/matrix.ts";
import { declareMine } from "./commands/mine.ts";
import { declarePlay } from "./commands/play.ts";
import { declareProbe } from "./commands/probe.ts";
import { declareReplay } from "./commands/replay.ts";
import { declareCalibrate, declareHunt, declareTune } from "./commands/search.ts";
import { declareWorker } from "./commands/worker.ts";
import { say } from "./output.ts";

export function makeProgram(): Command {
  const { version, description } = createRequire(import.meta.url)("fairfoe/package.json");
  const program = new Command("fairfoe")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => say(message.replace(/^error: /, "")) })
    .addHelpText("after", "\nExample:\n  fairfoe play");
  declarePlay(program);
  declareInit(program);
  declareCheck(program);
  declareMatch(program);
  declareMatrix(program);
  declareGauntlet(program);
  declarePromote(program);
  declareReplay(program);
  declareAudit(program);
  declareDrill(program);
  declareProbe(program);
  declareTune(program);
  declareHunt(program);
  declareMine(program);
  declareCalibrate(program);
  declareWorker(program);
  declareBench(program);
  return program;
}
