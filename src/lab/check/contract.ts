/** A worker's share of a check: the conformance test, on one game. */
import type { AnyAgentKind } from "../../core/agent.ts";
import type { Trial } from "../audits/seeds.ts";
import { breachesOf } from "../conformance.ts";
import { loadAgent } from "../modules/agents.ts";
import { genericAgents } from "../modules/generic.ts";
import { loadSuite } from "../modules.ts";
import { Heartbeat, type Watch } from "../threads/heartbeat.ts";

/** A line for each broken part. An agent's refused orders and errors are left to the audit and the gauntlet. */
export async function tryContract(trial: Trial, watch: Watch): Promise<string[]> {
  const suite = await loadSuite(trial.suite);
  const tried = await loadAgent(suite, trial.agent);
  const random: AnyAgentKind | undefined = suite.agents.random ?? genericAgents(suite).random;
  const agent = new Heartbeat(watch).watched(random ?? suite.agents.default ?? tried, 0);
  if (watch.hangs.length > 0) return [`${agent.name} hung in it: ${watch.hangs[0].reason}`];
  const breaches = await breachesOf(suite, { ...trial.setup, agent, seeds: trial.seeds, games: 1 });
  return breaches.flatMap(({ name, line }) => (name === "agents" ? [] : line));
}
