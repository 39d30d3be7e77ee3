/** The one way from an Entrant to a kind of agent, with its weights, skills, budget and lessons built in. */
import { fileURLToPath } from "node:url";
import type { AnyAgentKind, Weights } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import { loadBot } from "../bots/bot.ts";
import { BOT_PREFIX } from "../bots/command.ts";
import { defaultExport } from "../modules.ts";
import type { Antagonist } from "../suite/antagonist.ts";
import { type AgentSpec, type Entrant, specOf } from "../suite/entrant.ts";
import type { AnySuite } from "../suite.ts";
import { note } from "../threads/notes.ts";
import { checkGenericNeeds, genericAgents, genericAntagonists } from "./generic.ts";
import { findName, listed } from "./names.ts";
import { checkAgent } from "./shapes.ts";

export type AnyAntagonist = Antagonist<unknown, unknown, unknown>;

export async function loadAgent(suite: AnySuite, entrant: Entrant): Promise<AnyAgentKind> {
  const spec = specOf(entrant);
  checkOrigin(suite, spec);
  const model = spec.model === undefined ? undefined : await loadAgent(suite, spec.model);
  return adjusted(await kindOf(suite, spec, model), spec);
}

/** Every Antagonist that can be named in this game. `model` is the agent that a best response is to answer. */
export function antagonistsOf(suite: AnySuite, model?: AnyAgentKind): Readonly<Record<string, AnyAntagonist>> {
  return { ...genericAntagonists(suite, model), ...suite.antagonists };
}

/** Every agent that can be named in this game. Of two with one name, the later is meant. */
function agentsOf(suite: AnySuite, model: AnyAgentKind | undefined): Readonly<Record<string, AnyAgentKind>> {
  return {
    ...genericAgents(suite),
    ...Object.fromEntries(Object.entries(antagonistsOf(suite, model)).map(([name, { agent }]) => [name, agent])),
    ...(suite.quarry && { [suite.quarry.agent.name]: suite.quarry.agent }),
    ...suite.agents,
  };
}

async function kindOf(suite: AnySuite, spec: AgentSpec, model: AnyAgentKind | undefined): Promise<AnyAgentKind> {
  const { agent } = spec;
  if (agent.startsWith(BOT_PREFIX)) return loadBot(suite.game.name, agent);
  if (agent.startsWith("file:///")) {
    return checkAgent(await defaultExport(agent), `the agent in ${fileURLToPath(agent)}`);
  }
  const agents = agentsOf(suite, model);
  const known = Object.keys(agents);
  const name = findName(known, agent);
  if (name !== undefined) return checkAgent(agents[name], `the agent "${name}"`);
  checkGenericNeeds(suite, agent);
  const cause = `unknown agent "${agent}": give a module's path or one of ${suite.game.name}'s agents: ${listed(known)}`;
  throw faultIn(spec, "agent", cause);
}

function adjusted(kind: AnyAgentKind, spec: AgentSpec): AnyAgentKind {
  const { version, roles, skills, spans } = kind;
  // As text, so that what one game's agent does to its lessons never reaches the next.
  const lessons: string | undefined = JSON.stringify(spec.lessons);
  return {
    name: spec.name ?? (spec.without?.length ? `${kind.name} without ${spec.without.join(", ")}` : kind.name),
    version,
    roles,
    parameters: spec.weights || spec.without ? { ...kind.parameters, ...changesOf(kind, spec) } : kind.parameters,
    skills,
    spans,
    budget: spec.budget ?? kind.budget,
    create: (start) => kind.create(lessons === undefined ? start : { ...start, lessons: JSON.parse(lessons) }),
  };
}

function changesOf(kind: AnyAgentKind, spec: AgentSpec): Weights {
  const own = (known: readonly string[], what: string, part: string, given: string): string => {
    const name = findName(known, given);
    if (name !== undefined) return name;
    throw faultIn(spec, `${part}.${given}`, `unknown ${what} "${given}": ${kind.name} has ${listed(known)}`);
  };
  const weights = Object.keys(kind.parameters ?? {});
  return Object.fromEntries([
    ...Object.entries(spec.weights ?? {}).map(([name, value]) => [own(weights, "weight", "weights", name), value]),
    ...(spec.without ?? []).map((name) => [own(kind.skills ?? [], "skill", "without", name), 0]),
  ]);
}

function checkOrigin({ game }: AnySuite, spec: AgentSpec): void {
  if (!spec.origin) return;
  const { file, game: meant, rulesVersion } = spec.origin;
  if (meant !== undefined && findName([game.name], meant) === undefined) {
    throw faultIn(spec, "game", `this agent is for ${meant}, not for ${game.name}`);
  }
  if (rulesVersion !== undefined && rulesVersion !== game.rulesVersion) {
    note(`${file} was tuned for rules version ${rulesVersion}, and these are version ${game.rulesVersion}`);
  }
}

function faultIn({ origin }: AgentSpec, part: string, cause: string): InputError {
  const line = origin?.lines[part];
  return new InputError(origin && line ? `${origin.file}: line ${line}: ${cause}` : cause);
}
