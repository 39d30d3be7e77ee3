/** Loads a suite or an agent from a module's default export, and says which part of the contract it lacks. */
import { fileURLToPath } from "node:url";
import type { AnyAgentKind } from "../core/agent.ts";
import { InputError } from "../core/input-error.ts";
import type { AnySuite } from "./suite.ts";

type Shape = Readonly<Record<string, "string" | "number" | "object" | "function">>;

const SUITE: Shape = { game: "object", agents: "object", setup: "function" };
const AGENT: Shape = { name: "string", version: "number", create: "function" };
const PROBE: Shape = { games: "number", sample: "function", judge: "function" };
const FIGURE: Shape = { name: "string", value: "number", count: "number", of: "string" };
const GAME: Shape = {
  name: "string",
  rulesVersion: "number",
  parseSetup: "function",
  seating: "function",
  start: "function",
  toAct: "function",
  validate: "function",
  resolve: "function",
  report: "function",
  absorb: "function",
  outcome: "function",
};
const OWN_CODE = new URL("..", import.meta.url).href;

let typeScript: Promise<unknown> | undefined;

export async function loadSuite(url: string): Promise<AnySuite> {
  const path = fileURLToPath(url);
  const suite = shaped<AnySuite>(await defaultExport(url), SUITE, `the suite in ${path}`);
  shaped(suite.game, GAME, `the game in ${path}`);
  return suite;
}

/** `agent` is a name in the suite, or a module's file URL. */
export async function loadAgent(suite: AnySuite, agent: string): Promise<AnyAgentKind> {
  if (agent.startsWith("file:///")) {
    return shaped(await defaultExport(agent), AGENT, `the agent in ${fileURLToPath(agent)}`);
  }
  if (Object.hasOwn(suite.agents, agent)) return shaped(suite.agents[agent], AGENT, `the agent "${agent}"`);
  const known = Object.keys(suite.agents).sort().join(", ") || "none";
  throw new InputError(
    `unknown agent "${agent}": give a module's path or one of ${suite.game.name}'s agents: ${known}`,
  );
}

export function checkProbe<T>(probe: T, name: string): T {
  return shaped(probe, PROBE, `the probe "${name}"`);
}

export function checkFigure<T>(figure: T, probe: string): T {
  return shaped(figure, FIGURE, `a figure of the probe "${probe}"`);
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

async function defaultExport(url: string): Promise<unknown> {
  if (!url.startsWith(OWN_CODE)) {
    typeScript ??= Promise.all([import("tsx/esm/api"), import("tsx/cjs/api")]).then((loaders) =>
      loaders.map((loader) => loader.register()),
    );
    await typeScript;
  }
  const path = fileURLToPath(url);
  const module = await blaming(`cannot load ${path}`, () => import(url));
  // Outside a package of type "module" the file is compiled to CommonJS, whose exports arrive as the default.
  const value = module.default?.__esModule ? module.default.default : module.default;
  if (value === undefined) throw new InputError(`${path} has no default export`);
  return value;
}

function shaped<T>(value: unknown, shape: Shape, what: string): T {
  const parts = Object(value);
  const lacking = Object.entries(shape).filter(([part, type]) => typeof parts[part] !== type || parts[part] === null);
  if (lacking.length === 0) return value as T;
  throw new InputError(`${what} lacks ${lacking.map(([part, type]) => `${part} (${type})`).join(", ")}`);
}
