/** Raid: a real-time game with unequal roles. A runner makes for the end of a road; a gunner fires at cells of it. */
import { type AgentKind, accept, drawFrom, type Game, refuse } from "./index.ts";

export const DELAY = 3;
const GOAL = 600;
const TICKS = 1200;

interface World {
  tick: number;
  at: number;
  /** The orders that took effect in the latest tick. */
  stride: number | null;
  shot: number | null;
}

type Update =
  | { role: "runner"; tick: number; at: number; stride: number | null }
  | { role: "gunner"; tick: number; near: number; shot: number | null };
type Orders = { stride: number } | { fire: number };

const isUpTo = (value: unknown, most: number) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

export const raid: Game<object, World, Update, Update, Orders> = {
  name: "raid",
  rulesVersion: 1,
  delay: DELAY,
  parseSetup: () => accept({}),
  seating: () => [
    { side: 0, role: "runner" },
    { side: 1, role: "gunner" },
  ],
  start: () => ({ tick: 0, at: 0, stride: null, shot: null }),
  toAct: () => [0, 1],
  validate({ role }, input) {
    const { stride, fire } = Object(input);
    if (role === "runner") return isUpTo(stride, 2) ? accept({ stride }) : refuse("a runner strides 0, 1 or 2");
    return isUpTo(fire, GOAL + 10) ? accept({ fire }) : refuse("a gunner fires at a cell");
  },
  resolve(world, [run, gun]) {
    world.tick++;
    world.stride = run && "stride" in run ? run.stride : null;
    world.shot = gun && "fire" in gun ? gun.fire : null;
    world.at += world.stride ?? 0;
    if (world.shot === world.at) world.at = Math.max(world.at - 4, 0);
  },
  report: ({ tick, at, stride, shot }, seat) =>
    seat === 0 ? { role: "runner", tick, at, stride } : { role: "gunner", tick, near: at - (at % 10), shot },
  absorb: (_, update) => update,
  outcome({ tick, at }) {
    if (at >= GOAL) return { points: [1000, 0], decided: true, reason: "escape" };
    return tick >= TICKS ? { points: [0, 1000], decided: false, reason: "dawn" } : undefined;
  },
};

function agentFor(role: string, choose: (view: Update, roll: (below: number) => number) => Orders) {
  const kind: AgentKind<Update, Orders> = {
    name: role,
    version: 1,
    roles: [role],
    create({ seat, salt, memory }) {
      let view = memory as Update;
      return {
        observe(update) {
          view = update;
        },
        decide: () => choose(view, (below) => drawFrom(salt, view.tick, seat, role, below)),
        save: () => view,
      };
    },
  };
  return kind;
}

export const runner = agentFor("runner", (_, roll) => ({ stride: roll(3) }));
export const gunner = agentFor("gunner", (view, roll) => ({ fire: ("near" in view ? view.near : 0) + roll(10) }));
export const raidSuite = { game: raid, agents: { default: runner, gunner }, setup: () => ({}) };
