import type { Command } from "commander";
import { command, whole } from "./options.ts";

/** Browser saves belong to an origin, so the app is always served from the same one. */
const PORT = 4747;

export function declarePlay(program: Command): void {
  command(program, "play", "serve the app and open it in the browser", "--port 8080 --no-open")
    .option("--port <number>", "the port; saves belong to it, and 0 takes any free one", whole(0, 65535), PORT)
    .option("--no-open", "print the address and leave the browser alone")
    .action(async (options) => (await import("../play.ts")).play(options));
}
