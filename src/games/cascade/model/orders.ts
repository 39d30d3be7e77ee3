/** What a seat may say in a turn. Units are named by the seat's own ids, and cities by their tiles. */
import type { FormationOrders, Plans, PostingOrders, Posture, Role, Sanctions } from "./duty.ts";
import type { Tile } from "./grid.ts";
import type { Stance, UnitId } from "./pieces.ts";
import type { Build } from "./table.ts";

export type Action =
  /** Goes through the waypoints in turn, over as many turns as it takes. Halts on contact. A Bomber flies to a city. */
  | { readonly do: "move"; readonly via: readonly Tile[] }
  /** Goes to the tile and fights whoever is there, following up if they leave it; or else enters it. */
  | { readonly do: "attackTile"; readonly tile: Tile }
  /** Attacks the unit wherever it now is, if it is in sight and reach. Does not follow up. */
  | { readonly do: "attackUnit"; readonly target: UnitId }
  /** Fires on the tile every turn, except while friends are on it. */
  | { readonly do: "bombardTile"; readonly tile: Tile }
  /** Fires on the unit's stack every turn, while it is in sight and range. */
  | { readonly do: "bombardUnit"; readonly target: UnitId }
  /** Rockets: two salvos on the tile, this turn and next. It is withheld near friends, unless danger close is accepted. */
  | { readonly do: "barrage"; readonly tile: Tile; readonly dangerClose?: boolean }
  /** A Bomber's raid on a city's Industry, every turn. */
  | { readonly do: "strike"; readonly tile: Tile }
  /** Fixes a Depot where it stands, for good. */
  | { readonly do: "emplace" }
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

/** What ends a Task. With one, an attack is repeated, and a stand is kept, until it comes. */
export type End =
  /** The unit stands on the tile that it was sent to. */
  | { readonly is: "arrival" }
  /** That turn has begun. */
  | { readonly is: "turn"; readonly turn: number }
  /** An enemy is seen within two tiles. */
  | { readonly is: "contact" }
  | { readonly is: "weak"; readonly below: number }
  /** No enemy is seen where it is aimed. */
  | { readonly is: "targetGone" };

/**
 * A Task: a policy that comes before the unit's Posture. It stands until it is done, ends, fails or is replaced, and
 * its alternative replaces it when the condition holds.
 */
export type Order = Action & {
  readonly alternative?: { readonly when: Condition; readonly action: Action };
  readonly until?: End;
};

/** In all of these, whatever is left out stays as it is, and null clears it. */
export interface UnitOrders {
  readonly unit: UnitId;
  readonly order?: Order | null;
  readonly stance?: Stance;
  readonly posture?: Posture | null;
  readonly sanctions?: Partial<Sanctions> | null;
  /** A unit belongs to one Formation or one Posting. Joining either takes it from the other. */
  readonly formation?: number | null;
  readonly role?: Role | null;
  readonly posting?: number | null;
  /** Answers its call for fire. */
  readonly call?: "approve" | "deny";
}

export interface CityOrders {
  readonly city: Tile;
  /** Changing a build returns what was paid for the old one, unless that was a Great Work. */
  readonly build?: Build | null;
  /** Read with `build`. */
  readonly repeat?: boolean;
  readonly feeds?: boolean;
  readonly levy?: boolean;
  /** Carried out at Upkeep, if the seat still holds the city with a garrison. */
  readonly raze?: boolean;
}

export interface Disband {
  readonly id: number;
  readonly disband: true;
}

export interface Orders {
  readonly units?: readonly UnitOrders[];
  readonly cities?: readonly CityOrders[];
  /** Each makes, replaces or disbands the one with its id. */
  readonly formations?: readonly (FormationOrders | Disband)[];
  readonly postings?: readonly (PostingOrders | Disband)[];
  readonly opportunities?: Plans["opportunities"];
  /** Somebody will read this turn's Dispatch, so units may halt for Opportunities. */
  readonly attending?: boolean;
  /** A vote to accept the Verdict on offer. Anything else is a vote to play on. */
  readonly verdict?: boolean;
  readonly resign?: boolean;
}
