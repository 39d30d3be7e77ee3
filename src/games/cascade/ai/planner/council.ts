/** One turn's thinking: the staff's desk, and on it what only the planner knows and has decided. */
import type { Budget } from "../../../../core/agent.ts";

import { bandAfter } from "../../../../kit/mixing.ts";
import type { Tile } from "../../model/grid.ts";
import type { View } from "../../view/view.ts";
import type { Atlas } from "../staff/atlas.ts";
import { type Desk, makeDesk, type Soldier } from "../staff/desk.ts";
import { type Belief, beliefOf, blindBelief } from "./belief.ts";
import type { Character } from "./character.ts";
import type { Memory } from "./memory.ts";
import type { Plan, Weighed } from "./plans/plan.ts";

/** Victory as a schedule. */
export interface Aim {
  readonly track: "Dominion" | "Ascendancy" | "Great Work" | "Tenure";
  readonly by: number;
  /** The Standing that it still needs by then. */
  readonly short: number;
  /** Per mille added to the price of Standing. */
  readonly urgency: number;
}

export interface Council extends Omit<Desk, "weights" | "memory">, Character {
  readonly memory: Readonly<Memory>;
  readonly budget: Budget;
  readonly belief: Belief;
  /** The enemies that were seen to march last turn. */
  readonly marched: ReadonlySet<number>;
  aim: Aim;
  /** Whether it is making its plans afresh, and why. */
  replanning: string | undefined;
  readonly prices: Map<Tile, number>;
  /** The Landmarks and the rivals' cities, and how far some tiles are from the nearest of them. */
  readonly prizes: readonly Tile[];
  readonly remoteness: Map<Tile, number>;
  readonly plans: Plan[];
  /** By the tile of its Rockets, once it is asked for: where they would fire. */
  readonly aims: Map<Tile, Tile | undefined>;
  /** Those whose way out is closing, and who must see to that before anything else. */
  readonly cornered: Set<Soldier>;
  /** Cities that it has chosen not to take. */
  readonly refusals: Set<Tile>;
  /** Enemies that are left alone while they stay put, and the turn until which. */
  readonly starving: Map<Tile, number>;
  /** Every plan that it looked at, for the trace. */
  readonly weighed: Weighed[];
  readonly counts: Record<string, number>;
  /** By tile, once it is asked for: above 0 where an enemy could come in two moves. */
  stalked?: Uint8Array;
  resigns: boolean;
}

/** Per mille of the best plan's score. */
const TEMPER = { usual: 50, least: 20, most: 150, step: 25 };

export function convene(view: View, memory: Memory, atlas: Atlas, character: Character, budget: Budget): Council {
  const { weights, skills } = character;
  const desk = makeDesk(view, memory, atlas, weights);
  if (!skills.areaFire) for (const soldier of desk.soldiers) soldier.sanctions = null;
  const due = view.turn - memory.resolve.planned >= weights.replanEvery ? "it is time to" : undefined;
  return {
    ...desk,
    ...character,
    memory,
    budget,
    belief: skills.belief ? beliefOf(view, memory, desk.survey, atlas) : blindBelief(view, desk.survey),
    aim: { track: "Tenure", by: desk.deadline, short: 0, urgency: 0 },
    replanning: memory.upset ?? due,
    marched: new Set(memory.marched),
    prices: new Map(),
    prizes: [
      ...[...view.board.cities.values()].flatMap(({ landmark, tile }) => (landmark ? tile : [])),
      ...memory.tenancies.map(([tile]) => tile),
    ],
    remoteness: new Map(),
    plans: [],
    aims: new Map(),
    cornered: new Set(),
    refusals: new Set(),
    starving: new Map(memory.resolve.starving.filter(([, until]) => until > view.turn)),
    weighed: [],
    counts: {},
    resigns: false,
  };
}

/** How far below the best a plan may score and still be drawn, per mille. */
export function bandOf({ skills, memory }: Council): number {
  if (!skills.mixing) return 0;
  return skills.adaptiveMixing ? bandAfter(memory.streak, TEMPER) : TEMPER.usual;
}

export function count({ counts }: Council, name: string, times = 1): void {
  counts[name] = (counts[name] ?? 0) + times;
}
