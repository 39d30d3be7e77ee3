/**
 * Whether the rules make a good game: fair, decisive, busy, still open at half time, and won by combined arms.
 *
 * Every seed is one game of the agent against itself. Some add a pair of games for one single-type army, and some
 * play the game again without one type: enough games to show a dominant type or a harmful one, and no more.
 */
import { InputError } from "../../../../core/input-error.ts";
import type { Probe } from "../../../../lab/suite.ts";
import { SKILLS } from "../../ai/planner/skills.ts";
import { cascade } from "../../game.ts";
import type { Setup } from "../../maps/setup.ts";
import type { Orders } from "../../model/orders.ts";
import { UNIT_KINDS, type UnitKind } from "../../model/table.ts";
import type { World } from "../../rules/world.ts";
import type { Update } from "../../view/update.ts";
import { Annals } from "./health/annals.ts";
import { type Challenge, judgeHealth, type Sample, type Trial } from "./health/judge.ts";
import { denied, FIGHTING_KINDS, restricted } from "./health/restricted.ts";
import { type Commander, play } from "./play.ts";

/** The seeds that the first start's score needs. The other games are fitted into each run of that many. */
const SEEDS = 800;
/** The pairs that each single-type army plays, and the seeds on which each type may be tried. */
const PAIRS = 16;
const TRIALS = 40;

/** A planner with every skill is held to the figures of a war, whatever its name or weights. */
export const health = healthOf(({ parameters = {} }) => SKILLS.every((skill) => parameters[skill] > 0));
export const fullHealth = healthOf(() => true);

function healthOf(isHeldToAll: (agent: Commander) => boolean): Probe<Setup, Update, Orders, Sample> {
  return {
    games: SEEDS,
    playsAgent: true,
    judge: judgeHealth,
    sample: ({ setup, index }, agent) => sample(setup, index % SEEDS, agent, isHeldToAll(agent)),
  };
}

async function sample(setup: Setup, index: number, agent: Commander, full: boolean): Promise<Sample> {
  const sides = new Set(setup.sides).size;
  if (sides !== 2) throw new InputError(`health is measured with two sides, not ${sides}`);
  const mirror = setup.sides.map(() => agent);
  const { world, observer, turns, errors } = await play(cascade, setup, mirror, (start) => new Annals(start));
  const course = observer.close();
  const round = 2 * FIGHTING_KINDS.length;
  const only: UnitKind | undefined = index < PAIRS * round ? FIGHTING_KINDS[index % round] : undefined;
  const kind = UNIT_KINDS[index % UNIT_KINDS.length];
  const side = full && index < TRIALS * UNIT_KINDS.length ? course.begunBy[kind] : undefined;
  return {
    ...course,
    turns,
    horizon: world.schedule.horizon,
    points: pointsOf(world, 0),
    reason: world.outcome?.reason ?? "",
    errors,
    full,
    challenge: only && (await challenge(setup, agent, only)),
    trial: side === undefined ? side : await trial(setup, agent, kind, side, pointsOf(world, side)),
  };
}

/** The agent held to one type against itself unrestricted, from both starts. */
async function challenge(setup: Setup, agent: Commander, kind: UnitKind): Promise<Challenge> {
  const first = await handicapped(setup, agent, restricted(agent, kind), 0);
  const second = await handicapped(setup, agent, restricted(agent, kind), 1);
  return { kind, points: (first.points + second.points) / 2, errors: first.errors + second.errors };
}

/** The two games are the same until the side first orders the type, so how the first one ended chooses nothing. */
async function trial(setup: Setup, agent: Commander, kind: UnitKind, side: number, had: number): Promise<Trial> {
  const { points, errors } = await handicapped(setup, agent, denied(agent, kind), side);
  return { kind, with: had, without: points, errors };
}

async function handicapped(
  setup: Setup,
  agent: Commander,
  other: Commander,
  side: number,
): Promise<{ points: number; errors: number }> {
  const commanders = setup.sides.map((each) => (each === side ? other : agent));
  const { world, errors } = await play(cascade, setup, commanders, () => undefined);
  return { points: pointsOf(world, side), errors };
}

function pointsOf({ outcome, board }: World, side: number): number {
  return outcome?.points[board.sides.indexOf(side)] ?? 0;
}
