/**
 * What a seat saw happen, in order. Units are named by that seat's ids. Whatever it could not see is left out, a
 * whole event or one end of it, and nothing marks the place.
 */
import type { Seat } from "../../../core/game.ts";
import type { Tile } from "../model/grid.ts";
import type { UnitId } from "../model/pieces.ts";
import type { UnitKind } from "../model/table.ts";

export type Gait = "march" | "retreat" | "withdrawal";

export type Fate =
  /** Its strength ran out. */
  | "losses"
  /** Its stack broke with nowhere to go. */
  | "no retreat"
  /** A neutral garrison broke. */
  | "surrendered"
  /** Its seat left the game. */
  | "disbanded";

/** Why an order ended before it was done. The unit falls back on its Stance. */
export type Setback = "contact" | "no room" | "no route" | "target lost" | "out of reach" | "out of range" | "broken";

/** One end of an exchange. Only the two sides in it are told what it cost. */
export interface Party {
  readonly unit: UnitId;
  readonly tile: Tile;
  readonly loss?: number;
}

export type Event =
  /** `path` starts with the tile that it left. */
  | { readonly type: "moved"; readonly unit: UnitId; readonly gait: Gait; readonly path: Tile[] }
  | { readonly type: "sighted"; readonly unit: UnitId; readonly tile: Tile }
  | { readonly type: "faded"; readonly unit: UnitId }
  | {
      readonly type: "clash";
      readonly attacker?: Party;
      readonly defender?: Party;
      readonly supporters: readonly UnitId[];
      /** Told with the defender's end. A stack that withdrew skipped the exchange, and each of its units paid. */
      readonly result?: "held" | "broke" | "withdrew";
    }
  | { readonly type: "reaction"; readonly attacker?: Party; readonly defender?: Party }
  /** `tile` is where the shells fell; the firing side knows that even when it cannot see there. */
  | { readonly type: "bombardment"; readonly attacker?: Party; readonly defender?: Party; readonly tile?: Tile }
  | {
      readonly type: "destroyed";
      readonly unit: UnitId;
      readonly kind: UnitKind;
      readonly owner: Seat;
      readonly tile: Tile;
      readonly fate: Fate;
    }
  | { readonly type: "captured"; readonly city: Tile; readonly from: Seat; readonly to: Seat }
  | { readonly type: "built"; readonly unit: UnitId; readonly kind: UnitKind; readonly city: Tile }
  | { readonly type: "failed"; readonly unit: UnitId; readonly tile: Tile; readonly setback: Setback }
  /** Its condition held, and the alternative became its order. */
  | { readonly type: "diverted"; readonly unit: UnitId; readonly tile: Tile }
  /** The order stands, but friends were in the way or under the guns. */
  | { readonly type: "waited"; readonly unit: UnitId; readonly tile: Tile }
  | { readonly type: "left"; readonly seat: Seat; readonly why: "resigned" | "eliminated" };
