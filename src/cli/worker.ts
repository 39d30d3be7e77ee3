/** `fairfoe worker`. */
import { BOT_PREFIX, checkCommand } from "../lab/bots/command.ts";
import { runWorker } from "../lab/remote/worker.ts";
import { BUILT_IN, suiteUrl } from "./games.ts";
import { say } from "./output.ts";

export async function worker(allowed: readonly string[], flags: { redis: string; threads?: number }): Promise<void> {
  const offers = [...BUILT_IN.values()];
  for (const name of allowed) {
    const bot = name.startsWith(BOT_PREFIX);
    if (bot) await checkCommand(name.slice(BOT_PREFIX.length));
    offers.push(bot ? name : suiteUrl(name));
  }
  const ending = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => ending.abort());
  await runWorker({ ...flags, offers, signal: ending.signal, onNote: say });
}
