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
import { type Commander, type Played, play } from "./play.ts";

/** The seeds that the first start's score needs. The other games are fitted into each run of that many. */
const SEEDS = 800;
/** The pairs that each single-type army plays, and the seeds on which each type may be tried. */
const PAIRS = 16;
const TRIALS = 40;
/** On the first few of those, a type that a duel has no use for is tried on a larger map. */
const LARGER_TRIALS = 6;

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
  const game = await mirror(setup, agent);
  const { world, observer, turns, errors } = game;
  const round = 2 * FIGHTING_KINDS.length;
  const only: UnitKind | undefined = index < PAIRS * round ? FIGHTING_KINDS[index % round] : undefined;
  return {
    ...observer.close(),
    turns,
    horizon: world.schedule.horizon,
    points: pointsOf(world, 0),
    reason: world.outcome?.reason ?? "",
    errors,
    full,
    challenge: only && (await challenge(setup, agent, only)),
    trial: full ? await trialAt(index, setup, agent, game) : undefined,
  };
}

/** The agent held to one type against itself unrestricted, from both starts. */
async function challenge(setup: Setup, agent: Commander, kind: UnitKind): Promise<Challenge> {
  const first = await handicapped(setup, agent, restricted(agent, kind), 0);
  const second = await handicapped(setup, agent, restricted(agent, kind), 1);
  return { kind, points: (first.points + second.points) / 2, errors: first.errors + second.errors };
}

function mirror(setup: Setup, agent: Commander): Promise<Played<Annals>> {
  const commanders = setup.sides.map(() => agent);
  return play(cascade, setup, commanders, (start) => new Annals(start));
}

async function trialAt(
  index: number,
  setup: Setup,
  agent: Commander,
  game: Played<Annals>,
): Promise<Trial | undefined> {
  const [kind, round] = [UNIT_KINDS[index % UNIT_KINDS.length], Math.floor(index / UNIT_KINDS.length)];
  if (round >= TRIALS) return undefined;
  const here = await trial(setup, agent, kind, game);
  if (here || setup.map !== "duel" || round >= LARGER_TRIALS) return here;
  const larger: Setup = { ...setup, map: "standard" };
  const there = await trial(larger, agent, kind, await mirror(larger, agent));
  return there && { ...there, larger: true };
}

/** The two games are the same until the side first orders the type, so how the first one ended chooses nothing. */
async function trial(setup: Setup, agent: Commander, kind: UnitKind, game: Played<Annals>): Promise<Trial | undefined> {
  const side = game.observer.close().begunBy[kind];
  if (side === undefined) return undefined;
  const { points, errors } = await handicapped(setup, agent, denied(agent, kind), side);
  return { kind, with: pointsOf(game.world, side), without: points, errors };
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
