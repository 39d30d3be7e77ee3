/** What the long runs share: the setup options, progress on standard error, and Ctrl-C. */
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { isFile, looksLikePath, readText } from "../lab/files.ts";
import type { SetupOptions } from "../lab/suite.ts";
import type { RunOptions } from "../lab/threads/long-run.ts";
import { say } from "./output.ts";
import { Progress } from "./progress.ts";

export interface RunFlags {
  readonly seeds: string;
  readonly map?: string;
  readonly rules?: string;
  readonly seats?: number;
  readonly teams?: boolean;
  readonly threads?: number;
  readonly timeout?: number;
  readonly redis?: string;
  readonly report?: string;
  readonly json?: boolean;
}

export function setupOf({ map, rules, seats, teams }: RunFlags): Omit<SetupOptions, "seed"> {
  return { map: nameOrFile(map), rules: nameOrFile(rules), seats, teams };
}

/** `agents` are the names that the person gave them. */
export async function running<T>(
  { threads, timeout, redis }: RunFlags,
  agents: readonly string[],
  run: (options: RunOptions) => Promise<T>,
): Promise<T> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const progress = new Progress();
  const hung = new Set<string>();
  const tell = (message: string): void => {
    progress.clear();
    say(message);
  };
  // Under npm one Ctrl-C arrives twice: from the terminal, and passed on.
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  try {
    return await run({
      threads,
      timeout,
      redis,
      signal: interruption.signal,
      checkpoints: join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "fairfoe"),
      onProgress: (games, share) => progress.update(games, share),
      onNote: tell,
      onHang(place, agent = agents[place]) {
        const name = agent.startsWith("file:///") ? relative(".", fileURLToPath(agent)) : agent;
        if (!hung.has(name)) tell(`${name} hung and was stopped; if it is only slow, raise --timeout`);
        hung.add(name);
      },
    });
  } finally {
    progress.clear();
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}

function nameOrFile(name: string | undefined): SetupOptions["map"] {
  if (name === undefined) return undefined;
  return looksLikePath(name) || isFile(name) ? { name, text: readText(name) } : { name };
}
