/** Loads other people's modules, and turns whatever goes wrong in them into one line. */
import { fileURLToPath } from "node:url";
import { InputError } from "../core/input-error.ts";
import { checkSuite } from "./modules/shapes.ts";
import type { AnySuite } from "./suite.ts";
import { allowUserModules } from "./user-modules.ts";

const OWN_CODE = new URL("..", import.meta.url).href;

const loaded = new Set<string>();

export async function loadSuite(url: string): Promise<AnySuite> {
  return checkSuite(await defaultExport(url), fileURLToPath(url));
}

/** How many suites and agents this thread has loaded. */
export function modulesLoaded(): number {
  return loaded.size;
}

/** Runs a suite's code. If that breaks, the person hears what and where in one line. */
export async function blaming<T>(what: string, run: () => T | Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (cause) {
    if (!(cause instanceof Error)) throw new InputError(`${what}: ${String(cause)}`, { cause });
    // A module may have its own copy of the class.
    if (cause.name === "InputError") throw new InputError(cause.message, { cause });
    const place = cause.stack?.match(/^ +at .*?([^/\\\s(]+:\d+):\d+\)?$/m);
    const own = place && !/node:|node_modules/.test(place[0]);
    throw new InputError(`${what}: ${cause.message}${own ? ` (${place[1]})` : ""}`, { cause });
  }
}

export async function defaultExport(url: string): Promise<unknown> {
  if (!url.startsWith(OWN_CODE)) await allowUserModules();
  const path = fileURLToPath(url);
  const module = await blaming(`cannot load ${path}`, () => import(url));
  loaded.add(url);
  // Outside a package of type "module" the file is compiled to CommonJS, whose exports arrive as the default.
  const value = module.default?.__esModule ? module.default.default : module.default;
  if (value === undefined) throw new InputError(`${path} has no default export`);
  return value;
}
