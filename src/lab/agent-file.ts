/**
 * An agent as a YAML or JSON file: which agent it is built on, what is changed, and the rules it was tuned for.
 *
 * People pass these files round, so none can start a command. One may name a module, as a path from its own folder,
 * and that module runs as any other does.
 */
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { stringify } from "yaml";
import { isFile, looksLikePath, readText } from "./files.ts";
import { type AgentSpec, type Entrant, type Origin, specOf } from "./suite/entrant.ts";
import { type Field, parseYaml, quote } from "./yaml.ts";

const KEYS = ["game", "rulesVersion", "agent", "name", "weights", "without", "budget", "lessons", "model"] as const;

export function isAgentFile(path: string): boolean {
  return /\.(ya?ml|json)$/i.test(path);
}

export function readAgentFile(path: string): AgentSpec {
  return parseAgentFile(readText(path), path);
}

/** `path` is where the text came from. Faults name it, and a module's path starts from its folder. */
export function parseAgentFile(text: string, path: string): AgentSpec {
  return specIn(parseYaml(text, path));
}

/** The text of the agent file at `path`, which is JSON if that is what its name says. */
export function makeAgentFile(entrant: Entrant, game: { name: string; rulesVersion: number }, path: string): string {
  const data = { game: game.name, rulesVersion: game.rulesVersion, ...dataOf(entrant, dirname(path)) };
  if (/\.json$/i.test(path)) return `${JSON.stringify(data, undefined, 2)}\n`;
  return stringify(data, { aliasDuplicateObjects: false, lineWidth: 0 });
}

function specIn(root: Field): AgentSpec {
  const { game, rulesVersion, name, weights, without, budget, lessons, model } = root.fields(KEYS);
  const agent = root.need("agent");
  const changes = weights?.entries() ?? [];
  const skills = without?.list() ?? [];
  const origin: Origin = {
    file: root.file,
    game: game?.text().trim(),
    rulesVersion: rulesVersion?.integer(0, Number.MAX_SAFE_INTEGER),
    lines: Object.fromEntries([
      ["game", (game ?? root).line],
      ["agent", agent.line],
      ...changes.map(([key]) => [`weights.${key.text()}`, key.line]),
      ...skills.map((skill) => [`without.${skill.text()}`, skill.line]),
    ]),
  };
  return {
    agent: agentIn(agent),
    name: name?.text(),
    weights: weights && Object.fromEntries(changes.map(([key, value]) => [key.text(), value.number()])),
    without: without && skills.map((skill) => skill.text()),
    budget: budget?.integer(0, Number.MAX_SAFE_INTEGER),
    lessons: lessons && lessonsIn(lessons),
    model: model && (model.kind === "mapping" ? specIn(model) : modelIn(model)),
    origin,
  };
}

function modelIn(field: Field): AgentSpec {
  return { agent: agentIn(field), origin: { file: field.file, lines: { agent: field.line } } };
}

/** Lessons are kept as JSON text, so that their types and the letter case of their keys come back as they were. */
function lessonsIn(field: Field): unknown {
  const text = field.text();
  try {
    return JSON.parse(text);
  } catch {
    return field.fail(`${field.label} must be JSON, in quotes`);
  }
}

function agentIn(field: Field): string {
  const agent = field.text().trim();
  if (/^exec:/i.test(agent)) field.fail("an agent file cannot start a command; give exec:COMMAND on the command line");
  if (!looksLikePath(agent)) return agent;
  if (!/\.[cm]?[jt]s$/.test(agent)) field.fail(`${quote(agent)} is not a .ts or .js module`);
  const path = resolve(dirname(field.file), agent.replaceAll("\\", "/"));
  return isFile(path) ? pathToFileURL(path).href : field.fail(`there is no module ${path}`);
}

function dataOf(entrant: Entrant, folder: string): AgentSpec {
  const { agent, name, weights, without, budget, lessons, model } = specOf(entrant);
  return {
    agent: agent.startsWith("file:///") ? relative(folder, fileURLToPath(agent)).replaceAll(sep, "/") : agent,
    name,
    weights,
    without,
    budget,
    model: model === undefined ? undefined : dataOf(model, folder),
    lessons: JSON.stringify(lessons),
  };
}
