/** Turns the names and paths on a command line into the module URLs that the lab takes. */
import { extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "../core/input-error.ts";
import { BOT_PREFIX } from "../lab/bots/command.ts";
import { fileSize, looksLikePath } from "./files.ts";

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

/** A name stays as it is, for the game's suite to look up. */
export function agentUrl(agent: string): string {
  return looksLikePath(agent) && !agent.startsWith(BOT_PREFIX) ? moduleUrl(agent) : agent;
}

function moduleUrl(path: string): string {
  fileSize(path);
  if (!/\.[cm]?[jt]s$/.test(path)) throw new InputError(`${path} is not a .ts or .js module`);
  return pathToFileURL(resolve(path)).href;
}
