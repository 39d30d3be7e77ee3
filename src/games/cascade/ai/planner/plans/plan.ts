/** The language that the planner thinks in, which is richer than orders: goals with dates, roles, and refusals. */
import type { Tile } from "../../../model/grid.ts";
import type { Objective, Soldier } from "../../staff/desk.ts";

export const PLAN_NAMES = {
  expansion: "Expansion",
  envelopment: "Envelopment",
  fixAndFlank: "Fix and flank",
  screenAndDisplace: "Screen and displace",
  siege: "Siege",
  corridorCut: "Corridor cut",
  depotRaid: "Depot raid",
  reserve: "Reserve consolidation",
  counterStroke: "Counter-stroke",
  feint: "Feint",
  timedArrival: "Timed arrival",
} as const;

export type PlanKind = keyof typeof PLAN_NAMES;

/** A plan that passed its cheap test, before anybody has been found for it. */
export interface Proposal {
  readonly kind: PlanKind;
  readonly tile: Tile;
  readonly name: string;
  /** To take a place or a group, to hold one, or an errand, which gets no more than it needs. */
  readonly aim: Objective["aim"];
  readonly value: number;
  /** The rivals' force that bears on it, and the force at which its chances are even. */
  readonly opposition: number;
  readonly need: number;
  /** The force that it takes a turn's work to wear through, times the turns. */
  readonly labour?: number;
  /** The last turn on which it is any use to arrive, and the turn on which it is meant to. */
  readonly by?: number;
  readonly on?: number;
  /** Movement points from its tile at which its units are near enough. */
  readonly standOff?: number;
  /** Whether its value is that of destroying the opposition. */
  readonly prey?: boolean;
  /** A prize that is not a city, of which only so much may be chased at once. */
  readonly side?: boolean;
  /** Enemies' tiles that are not to be attacked until it has done its work. */
  readonly refusals?: readonly Tile[];
  /** Why it may not be adopted at all. */
  readonly barred?: string;
  suits?(soldier: Soldier): boolean;
}

export interface Plan extends Objective {
  readonly proposal: Proposal;
  readonly merit: number;
  /** The turn on which it was adopted. */
  readonly since: number;
  readonly via: Tile | null;
  /** Whether it is keeping out of sight until its date. */
  early?: boolean;
}

/** A plan as the trace tells of it. */
export interface Weighed {
  readonly kind: PlanKind;
  readonly name: string;
  readonly at: Tile;
  /** Where the units that it would use stand. */
  readonly from: readonly Tile[];
  readonly verdict: "chosen" | "rejected" | "blocked";
  readonly score: number;
  readonly reason: string;
  /** For one that was played out: its result against each hypothesis, and its chance of being drawn, per mille. */
  readonly results?: Readonly<Record<string, number>>;
  readonly chance?: number;
}
