/** Standing orders: what a unit does when nobody has given it a Task. All of it is optional, and none of it draws. */
import type { Tile } from "./grid.ts";
import type { UnitId } from "./pieces.ts";
import type { UnitKind, UnitType } from "./table.ts";

/** A Posture that lasts. */
export type Station =
  /** Spreads along a line, or over the rectangle with those corners, with every other unit that has the same one. */
  | { readonly is: "screen"; readonly from: Tile; readonly to: Tile; readonly area?: boolean }
  /** Explores, anywhere or around a tile, and then looks in on the cities longest unseen. */
  | { readonly is: "survey"; readonly around?: { readonly tile: Tile; readonly radius: number } }
  /** Digs in at a city. With none named, it goes wherever a garrison, or a Cadre, is wanted. */
  | { readonly is: "garrison"; readonly city?: Tile }
  | { readonly is: "escort"; readonly unit: UnitId }
  /** Waits at a tile, and closes on enemies and their cities within the radius. */
  | { readonly is: "reserve"; readonly at: Tile; readonly radius: number };

export type Posture = Station | { readonly is: "march"; readonly to: Tile; readonly followOn?: Station };

export const ENGAGEMENTS = ["never", "defend", "favourable", "always"] as const;
export const FAVOURABLE_ODDS = [600, 700, 850] as const;
export const RISKS = ["cautious", "prudent", "bold"] as const;
export const SEIZURES = ["never", "undefended", "free"] as const;
export const PACES = ["free", "concentrated"] as const;
export const ROLES = ["van", "main", "gun", "rear"] as const;
export type Role = (typeof ROLES)[number];

export interface Sanctions {
  readonly engagement: (typeof ENGAGEMENTS)[number];
  /** Under Favourable: the least chance, per mille, that all friends in reach break the target within two turns. */
  readonly odds: (typeof FAVOURABLE_ODDS)[number];
  readonly risk: (typeof RISKS)[number];
  readonly seize: (typeof SEIZURES)[number];
  /** Read from a Formation only. */
  readonly pace: (typeof PACES)[number];
  /** Whether automated Rockets call for approval, or stand approved. */
  readonly fires: "ask" | "approved";
}

export type Reflex = "withdraw" | "take cover" | "regroup";
export type OpportunityCause = "open city" | "valuable target" | "overwhelming odds";

export interface CallForFire {
  readonly aim: Tile;
  /** The turn in which it was raised or answered. */
  readonly turn: number;
  readonly answer?: "approve" | "deny";
}

/** One unit's standing orders and their state. It is replaced whole, never changed. */
export interface Duty {
  /** Its own come before those of its Formation or Posting. */
  readonly posture?: Posture;
  readonly sanctions?: Partial<Sanctions>;
  readonly formation?: number;
  readonly role?: Role;
  readonly posting?: number;
  /** Whether it has reached its Posting. */
  readonly present?: boolean;
  /** Whether its Posting has left it as a garrison. It comes back once the city has no need of it. */
  readonly detached?: boolean;
  /** The Reflex that took its latest activation. */
  readonly reflex?: Reflex;
  readonly call?: CallForFire;
  /** The calls that were denied lately. Each bars its area for a while. */
  readonly denied?: readonly CallForFire[];
  /** The second salvo of a mission, due at its next activation. */
  readonly salvo?: { readonly aim: Tile; readonly dangerClose?: boolean };
  /** The Opportunities that it has raised lately. */
  readonly raised?: readonly { readonly cause: OpportunityCause; readonly turn: number }[];
}

export const NO_DUTY: Duty = {};

export interface FormationOrders {
  /** Chosen by the seat. */
  readonly id: number;
  readonly name: string;
  readonly posture?: Posture;
  readonly sanctions?: Partial<Sanctions>;
}

export interface Formation extends FormationOrders {
  /** Turns running for which it has waited for stragglers. */
  readonly waited: number;
}

export type Requisition = Readonly<Partial<Record<UnitKind, number>>>;

export interface PostingOrders {
  readonly id: number;
  readonly name: string;
  /** The front. */
  readonly at: Tile;
  /** Its share of the idle cities' output, against the other Postings'. */
  readonly weight: number;
  /** How many of each kind it should have. */
  readonly requisition: Requisition;
  /** What its units do once there: by default, Reserve at the front. */
  readonly posture?: Station;
  readonly sanctions?: Partial<Sanctions>;
  /** Whether the front moves on to the nearest city still to be taken, each time that it is won. */
  readonly advance?: boolean;
}

export interface Posting extends PostingOrders {
  /** Where its reinforcements are heading. It follows the front only when that has moved far. */
  readonly aim: Tile;
  /** The Works that it is owed in the round robin. */
  readonly deficit: number;
  /** Units delivered lately, per mille, fading each turn. */
  readonly recent: number;
}

/** A seat's standing orders beyond those of single units. */
export interface Plans {
  readonly formations: readonly Formation[];
  readonly postings: readonly Posting[];
  /** What a unit does about an Opportunity when it does not halt for one. */
  readonly opportunities: "leave" | "take";
}

export const NO_PLANS: Plans = { formations: [], postings: [], opportunities: "leave" };

const USUAL: Sanctions = { engagement: "defend", odds: 700, risk: "bold", seize: "never", pace: "free", fires: "ask" };

/** The Sanctions of a unit that was given none. With no Posture either, it does nothing unasked. */
export const DEFAULT_SANCTIONS: Readonly<Record<Posture["is"] | "none", Sanctions>> = {
  none: USUAL,
  march: { ...USUAL, risk: "prudent", seize: "undefended" },
  screen: { ...USUAL, engagement: "favourable", risk: "prudent" },
  survey: { ...USUAL, engagement: "never", risk: "cautious" },
  garrison: USUAL,
  escort: USUAL,
  reserve: { ...USUAL, engagement: "favourable", odds: 600, seize: "free" },
};

export function defaultRole(type: UnitType): Role {
  if (type.helpless || type.kind === "flak") return "rear";
  if (type.range > 0) return "gun";
  return type.line ? "main" : "van";
}
