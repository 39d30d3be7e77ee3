/** The opponents in a hunt's races. */
import { makeDraw } from "../../core/draw.ts";
import { InputError } from "../../core/input-error.ts";
import { saltFromText } from "../../core/secrets.ts";
import { BOT_PREFIX } from "../bots/command.ts";
import type { Opening } from "../matches/seeds.ts";
import { type AgentSpec, type Entrant, specOf } from "../suite/entrant.ts";
import { reweighted } from "../tune/climb.ts";
import { dialsOf, type Tunable } from "../tune/dials.ts";
import type { Hound } from "./pack.ts";
import { variantsOf } from "./variants.ts";

export interface Runner {
  readonly hound: Hound;
  readonly spec: AgentSpec;
}

const WEIGHTS_NAMED = 4;

/** Those that can take the seats that the agent leaves. If none can, the first one's reason is the error. */
export async function ableHounds(
  hounds: readonly Hound[],
  open: (name: string) => Promise<Opening>,
): Promise<{ able: Hound[]; opening: Opening }> {
  const opened = await Promise.allSettled(hounds.map(({ agent }) => open(agent)));
  const opening = opened.find((each) => each.status === "fulfilled")?.value;
  if (opening) return { able: hounds.filter((_, place) => opened[place].status === "fulfilled"), opening };
  const failure = opened.find((each) => each.status === "rejected");
  throw failure?.reason ?? new InputError("there is nothing to hunt with: give the suite an agent or a quarry");
}

/** A best response plans against the hunted agent itself, unless that is a bot, which no agent file may start. */
export function modelFor(hound: Hound, agent: Entrant): AgentSpec | undefined {
  const spec = specOf(agent);
  const modelled = hound.agent === "generic-best-response" && !spec.agent.startsWith(BOT_PREFIX);
  return modelled ? { ...spec, origin: undefined } : undefined;
}

export function hasDials(tunable: Tunable): boolean {
  return tunable.skills.length > 0 || dialsOf(tunable).length > 0;
}

/** About `count` variants: of the quarry, or without one of every runner that has weights. */
export function variedRunners(plain: readonly Runner[], count: number, prefix: string): Runner[] {
  const quarry = plain.filter(({ hound }) => hound.kind === "quarry");
  const sources = quarry.length > 0 ? quarry : plain.filter(({ hound }) => hasDials(hound.tunable));
  return sources.flatMap(({ hound, spec }) => {
    const draw = makeDraw(saltFromText(`${prefix}-variants-${hound.agent}`));
    const each = Math.max(quarry.length * hound.tunable.skills.length, Math.floor(count / sources.length));
    return variantsOf(hound.tunable, each, draw).map((changes) => ({ hound, spec: reweighted(spec, changes) }));
  });
}

/** Such as "trickster with kite, pace 800". */
export function describe({ hound: { agent, tunable }, spec }: Runner): string {
  const changes = Object.entries(spec.weights ?? {}).filter(([name, value]) => value !== tunable.weights[name]);
  const tricks = changes.filter(([name]) => tunable.skills.includes(name));
  const weights = changes.filter((change) => !tricks.includes(change));
  const parts = [
    ...tricks.map(([name, on]) => (on ? name : `no ${name}`)),
    ...(weights.length > WEIGHTS_NAMED ? [`${weights.length} weights changed`] : weights.map((each) => each.join(" "))),
  ];
  return parts.length > 0 ? `${agent} with ${parts.join(", ")}` : agent;
}
