/** Turns the names and paths on a command line into the module URLs that the lab takes. */
import { basename, extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../core/input-error.ts";
import { isAgentFile, readAgentFile } from "../lab/agent-file.ts";
import { BOT_PREFIX } from "../lab/bots/command.ts";
import { fileSize, looksLikePath } from "../lab/files.ts";
import type { Entrant } from "../lab/suite/entrant.ts";

/** One of this package's modules, which are .ts in the source and .js once built. */
const own = (path: string): string => new URL(path + extname(import.meta.url), import.meta.url).href;

export const BUILT_IN = new Map([
  ["cascade", own("../games/cascade/suite/index")],
  ["tictactoe", own("../games/tictactoe/suite")],
]);

export function suiteUrl(game: string): string {
  const url = looksLikePath(game) ? moduleUrl(game) : BUILT_IN.get(game);
  if (url) return url;
  throw new InputError(`unknown game "${game}": give a module's path or one of ${[...BUILT_IN.keys()].join(", ")}`);
}

/** A name stays as it is, for the game's suite to look up. An agent file that gives no name goes by its own. */
export function agentUrl(agent: string): Entrant {
  if (agent.startsWith(BOT_PREFIX) || !looksLikePath(agent)) return agent;
  if (!isAgentFile(agent)) return moduleUrl(agent, ", or a .yaml or .json agent file");
  const spec = readAgentFile(agent);
  return { ...spec, name: spec.name ?? basename(agent, extname(agent)) };
}

function moduleUrl(path: string, orElse = ""): string {
  fileSize(path);
  if (!/\.[cm]?[jt]s$/.test(path)) throw new InputError(`${path} is not a .ts or .js module${orElse}`);
  return pathToFileURL(resolve(path)).href;
}
