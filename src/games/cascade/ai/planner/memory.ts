/** What the planner carries from turn to turn, beside its view. It is plain data, and is saved as it is. */
import type { Ledger } from "../../../../kit/agenda/client.ts";
import type { Contact, Trail } from "../../../../kit/belief/trails.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import type { View } from "../../view/view.ts";
import { makeMemory as makeStaffMemory, type Memory as StaffMemory } from "../staff/memory.ts";
import type { PlanKind } from "./plans/plan.ts";

/** A plan as it is kept. Who is in it is in the staff's intentions. */
export interface Commitment {
  readonly kind: PlanKind;
  readonly tile: Tile;
  readonly since: number;
  /** The place that its route was drawn through. */
  readonly via: Tile | null;
}

/** What a decision leaves for the next turn. */
export interface Resolve {
  readonly commitments: readonly Commitment[];
  /** Enemies that are being starved, and the turn from which they will be cut off. */
  readonly starving: readonly (readonly [Tile, number])[];
  /** The turn of the latest replanning. */
  readonly planned: number;
  readonly ledger: Ledger;
}

export type TrendName = "industry" | "works" | "cadre" | "integrated" | "standing";

export interface Memory extends StaffMemory {
  resolve: Resolve;
  /** Why this turn's plans must be made afresh, if anything has happened to call for that. */
  upset: string | null;
  /** Rivals' fighting units, and the force that the rivals are thought to have raised and are known to have lost. */
  trails: readonly Trail<Contact>[];
  raised: number;
  fallen: number;
  /** Each city that is known to be a rival's, with the turn since which it has been. */
  tenancies: readonly (readonly [Tile, number])[];
  trends: Record<TrendName, readonly number[]>;
  /** Where and when enemies were met in its rear. */
  raiders: readonly (readonly [Tile, number])[];
  /** Enemies that have given way before its attacks, and how often. */
  kites: readonly (readonly [UnitId, number])[];
  /** Where and when fighting last touched it. */
  fights: readonly (readonly [Tile, number])[];
  /** Turns of fighting won in a row, or lost. */
  streak: number;
  /** How often it has sited a Great Work, and whether it has one now. */
  sitings: number;
  sited: boolean;
  /** The Alarms and Warrants that it knew of, as a signature. */
  news: string;
}

export function makeMemory(view: View): Memory {
  return {
    ...makeStaffMemory(view),
    resolve: { commitments: [], starving: [], planned: 0, ledger: { revisions: 0, refused: 0 } },
    upset: null,
    trails: [],
    raised: 0,
    fallen: 0,
    tenancies: [],
    trends: { industry: [], works: [], cadre: [], integrated: [], standing: [] },
    raiders: [],
    kites: [],
    fights: [],
    streak: 0,
    sitings: 0,
    sited: false,
    news: " ",
  };
}
