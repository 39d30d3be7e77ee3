/** What a worker tells a search about an agent. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { loadAgent } from "../modules/agents.ts";
import { loadSuite } from "../modules.ts";
import { type Entrant, specOf } from "../suite/entrant.ts";
import type { Tunable } from "./dials.ts";

export async function openTune(job: { suite: string; agent: Entrant }): Promise<Tunable> {
  const suite = await loadSuite(job.suite);
  const { agent, model } = specOf(job.agent);
  return tunableOf(await loadAgent(suite, job.agent), await loadAgent(suite, { agent, model }));
}

export function tunableOf({ name, parameters = {}, skills = [], spans }: AnyAgentKind, plain?: AnyAgentKind): Tunable {
  return { name, weights: parameters, defaults: plain?.parameters ?? parameters, skills, spans };
}
