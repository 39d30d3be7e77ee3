/** One agent's way through a gate: who it meets, on what ground, and for how long. */
import type { Contest } from "../matches/contest.ts";
import { FULL_GAMES } from "../matches/result.ts";
import { type Entrant, specOf } from "../suite/entrant.ts";
import { inTime } from "../threads/in-time.ts";
import type { Docket } from "./docket.ts";
import type { GauntletPlan, Ground, Ordeal, RowPlan } from "./plan.ts";

export interface GateOptions {
  /** The most games in any one series, rounded up to whole rotations. The default is 1,000. */
  readonly games?: number;
  /** Plays all of them, as published scores must: a score at which a test chose to stop is flattered or slandered. */
  readonly fixed?: boolean;
}

export interface Course extends Required<GateOptions> {
  readonly docket: Docket;
  readonly ordeal: Ordeal;
  readonly plan: GauntletPlan;
}

/** A row, and the agent's games against its Antagonist. */
export interface Bout {
  readonly row: RowPlan;
  readonly contest: Contest;
}

/** An Antagonist studies one game for every `per` in which it may be scored, within these bounds in seeds. */
const STUDY = { per: 4, least: 2, most: 25 };

export async function openCourse(docket: Docket, ordeal: Ordeal, options: GateOptions): Promise<Course> {
  const { games = FULL_GAMES, fixed = false } = options;
  return { docket, ordeal, plan: await docket.session.run("planGauntlet", ordeal), games, fixed };
}

export function seedsOn({ games }: Course, { gamesPerSeed }: Ground): number {
  return Math.ceil(games / gamesPerSeed);
}

export function contestOf({ ordeal }: Course, opponent: Entrant, stage?: Contest["stage"]): Contest {
  const { agent, only, ...common } = ordeal;
  return { ...common, agents: [agent, opponent], stage };
}

/** Who an agent meets where it would meet itself: itself, or a plain agent if it cannot take the other role. */
export function twinOf({ plan, ordeal }: Course): Entrant {
  return plan.ground.mirrors ? ordeal.agent : (plan.rows[0]?.plain ?? "default");
}

/** The Antagonist first studies the agent, on a family of seeds that nothing is ever scored on. */
export async function boutOf(course: Course, row: RowPlan): Promise<Bout> {
  const { docket, ordeal } = course;
  const { antagonist, stage, tripwires } = row;
  const unschooled = { agent: antagonist, model: ordeal.agent };
  const contest = { ...contestOf(course, unschooled, stage), seeds: `${ordeal.seeds}-study`, replays: undefined };
  const seeds = Math.min(STUDY.most, Math.max(STUDY.least, Math.ceil(seedsOn(course, row) / STUDY.per)));
  const agents = [specOf(ordeal.agent).agent, antagonist];
  const lessons = row.studies
    ? await inTime(docket.session.run("studyAgent", { contest, seeds, antagonist }, agents), docket.timeUp)
    : undefined;
  return { row, contest: { ...contestOf(course, { ...unschooled, lessons }, stage), tripwires } };
}
