import type { OpportunityCause } from "../../model/duty.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitKind } from "../../model/table.ts";
import type { Setback } from "../events.ts";
import type { KnownUnit } from "../view.ts";

/** One case of a cause in the Dispatch. */
export interface Matter {
  readonly tile: Tile;
  /** The seat's own units that it concerns or, for a threat, the enemy's. */
  readonly units: readonly KnownUnit[];
  /** The side that it is about. */
  readonly side?: number;
  /** The turn on which it comes to a head. */
  readonly due?: number;
  /** What a city lacks: defence against a threat, or garrison points. */
  readonly short?: number;
  readonly kind?: UnitKind;
  readonly setback?: Setback;
  readonly chance?: OpportunityCause;
}
