/**
 * What a seat's standing orders work out together, on the still board: who stands where on a screen, which garrison
 * goes to which city, and how far a Formation goes. It lasts one turn, and is made from the seat's knowledge alone.
 */

import type { Tile } from "../model/grid.ts";
import type { UnitId } from "../model/pieces.ts";
import type { Mandate } from "../view/mandate.ts";
import type { KnownCity, KnownUnit } from "../view/view.ts";

export interface Plan {
  /** Whether somebody will read the Dispatch. */
  readonly attended: boolean;
  readonly mandates: ReadonlyMap<UnitId, Mandate>;
  /** Where a unit should be, when that depends on other units. */
  readonly stations: Map<UnitId, Tile>;
  /** Members of Concentrated Formations that have strayed. */
  readonly strays: Set<UnitId>;
  /** Cities that were not friendly when the turn began. */
  readonly prizes: readonly KnownCity[];
  /** Where surveyors have set out for so far. */
  readonly surveyed: Tile[];
  /** These two are worked out when first asked for: the supply that the seat expects, and threats lately seen. */
  supply?: Int8Array;
  lurking?: readonly (readonly KnownUnit[])[];
}
