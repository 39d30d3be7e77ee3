/** A worker's share of a probe: some seeds sampled with the agent under the watchdog, and the judgement of them all. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { InputError } from "../../core/input-error.ts";
import type { Contest } from "../matches/seeds.ts";
import { loadAgent } from "../modules/agents.ts";
import { checkFigure, checkProbe } from "../modules/shapes.ts";
import { blaming, loadSuite } from "../modules.ts";
import { seedOf, setupFor } from "../setup.ts";
import type { Entrant } from "../suite/entrant.ts";
import type { AnySuite, Probe } from "../suite.ts";
import { fingerprint } from "../threads/fingerprint.ts";
import { Heartbeat, type Watch } from "../threads/heartbeat.ts";
import type { Figure } from "./figure.ts";

/** Everything that decides what is measured. */
export interface Inquiry extends Pick<Contest, "suite" | "seeds" | "setup"> {
  /** A name in the suite's probes. */
  readonly probe: string;
  /** The suite's `default`, unless given. */
  readonly agent?: Entrant;
}

export interface Subject {
  readonly game: string;
  /** The agent's own name, if the probe plays one. */
  readonly agent?: string;
  /** The seeds in a full run. */
  readonly games: number;
  readonly fingerprint: string;
}

interface Loaded {
  readonly suite: AnySuite;
  readonly probe: Probe<unknown, unknown, unknown>;
  readonly agent?: AnyAgentKind;
}

/** Loads and checks everything that a probe needs, and plays nothing. */
export async function openProbe(inquiry: Inquiry): Promise<Subject> {
  const { suite, probe, agent } = await load(inquiry);
  const game = suite.game.name;
  await blaming(`${game} cannot be set up`, () => setupFor(suite, { ...inquiry.setup, seed: seedOf(inquiry, 0) }));
  return { game, agent: agent?.name, games: probe.games, fingerprint: fingerprint(agent ? [agent] : []) };
}

export async function sampleSeeds(
  { inquiry, from, to }: { inquiry: Inquiry; from: number; to: number },
  watch: Watch,
): Promise<unknown[]> {
  const { suite, probe, agent } = await load(inquiry);
  const heartbeat = new Heartbeat(watch);
  const watched = agent && heartbeat.watched(agent, 0);
  const samples: unknown[] = [];
  for (let index = from; index < to; index++) {
    const seed = seedOf(inquiry, index);
    heartbeat.startGame(index);
    const sample = (): unknown => {
      const sitting = { seed, index, setup: setupFor(suite, { ...inquiry.setup, seed }) };
      return probe.playsAgent ? probe.sample(sitting, watched as AnyAgentKind) : probe.sample(sitting);
    };
    samples.push(await blaming(`the probe ${inquiry.probe} failed on seed ${seed}`, sample));
  }
  return samples;
}

export async function judgeSamples(job: { inquiry: Inquiry; samples: readonly unknown[] }): Promise<readonly Figure[]> {
  const { probe } = await load(job.inquiry);
  const name = job.inquiry.probe;
  return blaming(`the probe ${name} failed to judge its samples`, () =>
    probe.judge(job.samples).map((figure) => checkFigure(figure, name)),
  );
}

async function load(inquiry: Inquiry): Promise<Loaded> {
  const suite = await loadSuite(inquiry.suite);
  const probes = suite.probes ?? {};
  if (!Object.hasOwn(probes, inquiry.probe)) {
    const known = Object.keys(probes).sort().join(", ") || "none";
    throw new InputError(`unknown probe "${inquiry.probe}": ${suite.game.name} has ${known}`);
  }
  const probe = checkProbe(probes[inquiry.probe], inquiry.probe);
  if (probe.playsAgent) return { suite, probe, agent: await loadAgent(suite, inquiry.agent ?? "default") };
  if (inquiry.agent) throw new InputError(`the probe ${inquiry.probe} gives its own orders, and takes no --agent`);
  return { suite, probe };
}
