/** A worker's share of an audit: one game at a time, with the agent under the watchdog. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { auditGame, type GameAudit, inTurn } from "../audit.ts";
import type { Contest } from "../matches/seeds.ts";
import { loadAgent } from "../modules/agents.ts";
import { blaming, loadSuite } from "../modules.ts";
import { seedOf } from "../setup.ts";
import type { Entrant } from "../suite/entrant.ts";
import type { AnySuite } from "../suite.ts";
import { fingerprint } from "../threads/fingerprint.ts";
import { Heartbeat, type Watch } from "../threads/heartbeat.ts";
import { straysHeard } from "../threads/strays.ts";

/** Everything that decides what is audited. */
export interface Trial extends Pick<Contest, "suite" | "seeds" | "setup"> {
  readonly agent: Entrant;
}

/** Twins cannot be compared across a hang, so a game in which the agent hung has only that to tell. */
export interface WatchedAudit extends GameAudit {
  readonly hang?: string;
}

export async function openAudit(trial: Trial): Promise<{ hides: boolean; fingerprint: string }> {
  const { suite, agent } = await load(trial, 0);
  return { hides: suite.perturb !== undefined, fingerprint: fingerprint([agent]) };
}

export async function auditSeed(job: { trial: Trial; index: number }, watch: Watch): Promise<WatchedAudit> {
  const { trial, index } = job;
  const { suite, agent } = await load(trial, index);
  const seed = seedOf(trial, index);
  const [hang] = watch.hangs;
  if (hang) return { twins: [], findings: [], agentErrors: 1, hang: `${agent.name} hung on ${seed}: ${hang.reason}` };
  const heartbeat = new Heartbeat(watch);
  let strays = 0;
  heartbeat.startGame(index, () => () => strays++);
  const options = { ...trial.setup, agent: heartbeat.watched(agent, 0) };
  const audited = await blaming(`${suite.game.name} failed on seed ${seed}`, () => auditGame(suite, seed, options));
  await straysHeard();
  return { ...audited, agentErrors: audited.agentErrors + strays };
}

async function load(trial: Trial, index: number): Promise<{ suite: AnySuite; agent: AnyAgentKind }> {
  const loaded = await loadSuite(trial.suite);
  const suite = trial.agent === "default" ? inTurn(loaded, index) : loaded;
  return { suite, agent: await loadAgent(suite, trial.agent) };
}
