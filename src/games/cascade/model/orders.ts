/** What a seat may say in a turn. Units are named by the seat's own ids, and cities by their tiles. */
import type { Tile } from "./grid.ts";
import type { Stance, UnitId } from "./pieces.ts";
import type { UnitKind } from "./table.ts";

export type Action =
  /** Goes through the waypoints in turn, over as many turns as it takes. Halts on contact. */
  | { readonly do: "move"; readonly via: readonly Tile[] }
  /** Goes to the tile and fights whoever is there, following up if they leave it; or else enters it. */
  | { readonly do: "attackTile"; readonly tile: Tile }
  /** Attacks the unit wherever it now is, if it is in sight and reach. Does not follow up. */
  | { readonly do: "attackUnit"; readonly target: UnitId }
  /** Fires on the tile every turn, except while friends are on it. */
  | { readonly do: "bombardTile"; readonly tile: Tile }
  /** Fires on the unit's stack every turn, while it is in sight and range. */
  | { readonly do: "bombardUnit"; readonly target: UnitId }
  /** Stays where it is, in this Stance. */
  | { readonly do: "stand"; readonly stance: Stance };

/** Judged from the seat's knowledge at the moment that the unit acts. */
export type Condition =
  /** An enemy is seen on the tile. */
  | { readonly is: "held"; readonly tile: Tile }
  /** No enemy is seen on the tile. */
  | { readonly is: "clear"; readonly tile: Tile }
  /** A friend stands on the tile. */
  | { readonly is: "friendly"; readonly tile: Tile }
  /** An enemy is seen this near. */
  | { readonly is: "threatened"; readonly within: number }
  /** The unit's own strength is below this. */
  | { readonly is: "weak"; readonly below: number }
  /** The ordered attack's `pLow` is below this, per mille. */
  | { readonly is: "unlikely"; readonly below: number }
  /** The ordered attack's share of the fight, against the target at its best, is below this, per mille. */
  | { readonly is: "outmatched"; readonly below: number };

/** A policy. It stands until it is done, fails or is replaced; its alternative replaces it when the condition holds. */
export type Order = Action & { readonly alternative?: { readonly when: Condition; readonly action: Action } };

export interface UnitOrders {
  readonly unit: UnitId;
  /** Left out, the standing order stays; null cancels it. */
  readonly order?: Order | null;
  readonly stance?: Stance;
}

export interface CityOrders {
  readonly city: Tile;
  /** Changing a build returns what was paid for the old one. */
  readonly build: UnitKind | null;
  readonly repeat?: boolean;
}

export interface Orders {
  readonly units?: readonly UnitOrders[];
  readonly cities?: readonly CityOrders[];
  readonly resign?: boolean;
}
