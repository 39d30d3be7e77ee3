/** What goes on the queue. A worker trusts none of it: every field is checked, and every piece of code replaced. */
import { z } from "zod";
import { InputError } from "../../core/input-error.ts";
import type { Contest } from "../matches/contest.ts";
import type { SeedJob } from "../matches/seeds.ts";
import { type AgentSpec, type Entrant, specOf } from "../suite/entrant.ts";
import { isSource, type Piece } from "./pieces.ts";

export interface Job extends SeedJob {
  /** By what the contest calls them. */
  readonly pieces: Readonly<Record<string, Piece>>;
  /** The contest's agents, for the watchdog. */
  readonly agents: readonly string[];
  readonly timeout?: number;
}

const MAX_SEEDS = 10_000;

const text = z.string();
/** Data that is only ever handed to a game or an agent. */
const data = z.unknown().optional();

const entrant: z.ZodType = z.union([
  text,
  z.strictObject({
    agent: text,
    name: text.optional(),
    weights: z.record(text, z.number()).optional(),
    without: z.array(text).optional(),
    budget: z.number().optional(),
    lessons: data,
    model: z.lazy(() => entrant).optional(),
    origin: data,
  } satisfies Record<keyof AgentSpec, z.ZodType>),
]);

const job = z
  .strictObject({
    contest: z.strictObject({
      suite: text,
      agents: z.tuple([entrant, entrant]),
      seeds: text,
      key: text.optional(),
      setup: data,
      role: text.optional(),
      // A worker writes no records: these only ask for them to be sent back.
      replays: text.optional(),
      scorecards: text.optional(),
      unrotated: z.boolean().optional(),
      stage: data,
      tripwires: z.array(text).optional(),
    } satisfies Record<keyof Contest, z.ZodType>),
    from: z.int().nonnegative(),
    to: z.int(),
    pieces: z.record(text, z.strictObject({ label: text, stamp: text, signature: text.optional() })),
    agents: z.array(text),
    timeout: z.number().positive().optional(),
  })
  .refine(({ from, to }) => to - from <= MAX_SEEDS);

export function parseJob(input: unknown): Job {
  const parsed = job.safeParse(input);
  if (!parsed.success) throw new InputError("it cannot read the run's jobs, which another version may have made");
  return parsed.data as Job;
}

/** The same contest, with its game and each module or bot among its agents replaced. */
export async function withSources(
  contest: Contest,
  replace: (source: string, isGame: boolean) => Promise<string>,
): Promise<Contest> {
  async function replaced(each: Entrant): Promise<Entrant> {
    const spec = specOf(each);
    const agent = isSource(spec.agent) ? await replace(spec.agent, false) : spec.agent;
    return { ...spec, agent, model: spec.model === undefined ? undefined : await replaced(spec.model) };
  }
  const suite = await replace(contest.suite, true);
  return { ...contest, suite, agents: [await replaced(contest.agents[0]), await replaced(contest.agents[1])] };
}
