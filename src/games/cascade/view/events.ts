/**
 * What a seat saw happen, in order. Units are named by that seat's ids. Whatever it could not see is left out, a
 * whole event or one end of it, and nothing marks the place.
 */
import type { Seat } from "../../../core/game.ts";
import type { OpportunityCause, Reflex } from "../model/duty.ts";
import type { Tile } from "../model/grid.ts";
import type { UnitId } from "../model/pieces.ts";
import type { Build, UnitKind } from "../model/table.ts";

export type Gait = "march" | "retreat" | "withdrawal" | "flight";

export type Fate =
  /** Its strength ran out. */
  | "losses"
  /** Its stack broke with nowhere to go. */
  | "no retreat"
  /** A neutral garrison broke. */
  | "surrendered"
  /** It could not fight, and an enemy entered its tile. */
  | "overrun"
  /** Its seat left the game. */
  | "disbanded";

/** Why an order ended before it was done. The unit falls back on its Stance. */
export type Setback =
  | "contact"
  | "no room"
  | "no route"
  | "target lost"
  | "out of reach"
  | "out of range"
  | "broken"
  | "no escort"
  | "danger close";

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
  /** `tile` is where it fell. `hits` are those in the blast that the seat can see, friends included. */
  | { readonly type: "salvo"; readonly attacker?: Party; readonly tile?: Tile; readonly hits: readonly Party[] }
  /** Flak fires on a Bomber over `tile`. With no `attacker`, it is all the Flak that the seat cannot see. */
  | { readonly type: "flak"; readonly attacker?: Party; readonly defender?: Party; readonly tile: Tile }
  /** A raid on a city's Industry. Only those who see the city learn whether it `wrecked` a level. */
  | { readonly type: "strike"; readonly attacker?: Party; readonly tile: Tile; readonly wrecked?: boolean }
  /** What the seat's own Rockets decided about an aim. A mission "opened" with its first salvo. */
  | {
      readonly type: "fires";
      readonly unit: UnitId;
      readonly aim: Tile;
      readonly what: "called" | "opened" | "withheld" | "checked";
    }
  | { readonly type: "reflex"; readonly unit: UnitId; readonly tile: Tile; readonly reflex: Reflex }
  /** A chance at `tile` that the unit's Sanctions forbid. */
  | {
      readonly type: "opportunity";
      readonly unit: UnitId;
      readonly tile: Tile;
      readonly cause: OpportunityCause;
      readonly result: "halted" | "taken" | "left";
    }
  /** A Task came to its End, or a March arrived. */
  | { readonly type: "finished"; readonly unit: UnitId; readonly tile: Tile }
  | { readonly type: "cutOff"; readonly unit: UnitId; readonly tile: Tile }
  | { readonly type: "completed"; readonly city: Tile; readonly what: Exclude<Build, UnitKind> | "integration" }
  /** Either way, the city is now neutral. */
  | { readonly type: "revolted" | "razed"; readonly city: Tile; readonly from: Seat }
  /** These two are public. `points` is by side. */
  | { readonly type: "tally"; readonly lit: readonly Tile[]; readonly points: readonly number[] }
  | { readonly type: "warrant"; readonly site: Tile; readonly seat: Seat }
  | { readonly type: "captured"; readonly city: Tile; readonly from: Seat; readonly to: Seat }
  | { readonly type: "built"; readonly unit: UnitId; readonly kind: UnitKind; readonly city: Tile }
  | { readonly type: "failed"; readonly unit: UnitId; readonly tile: Tile; readonly setback: Setback }
  /** Its condition held, and the alternative became its order. */
  | { readonly type: "diverted"; readonly unit: UnitId; readonly tile: Tile }
  /** The order stands, but friends were in the way or under the guns. */
  | { readonly type: "waited"; readonly unit: UnitId; readonly tile: Tile }
  | { readonly type: "left"; readonly seat: Seat; readonly why: "resigned" | "eliminated" };
