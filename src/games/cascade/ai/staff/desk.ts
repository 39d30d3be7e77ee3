/** One turn's thinking: what the phases read, what they have decided so far, and the orders that it comes to. */
import type { Thought } from "../../../../core/agent.ts";
import type { DistanceField } from "../../../../kit/distance-field.ts";
import { sideBit } from "../../model/board.ts";
import type { Posture, Sanctions } from "../../model/duty.ts";
import type { Tile } from "../../model/grid.ts";
import type { Order, Orders, UnitOrders } from "../../model/orders.ts";
import type { Stance } from "../../model/pieces.ts";
import type { UnitKind } from "../../model/table.ts";
import { type KnownCity, type KnownUnit, ownUnits, type View } from "../../view/view.ts";
import type { Atlas } from "./atlas.ts";
import type { Intentions, Memory } from "./memory.ts";
import { cityOrders, openPurse, type Purse } from "./purse.ts";
import { forceOf, type Survey, survey } from "./survey.ts";
import type { Weights } from "./weights.ts";

/** A city to take or to hold; or an errand, which is a Warrant or a rival's Depot and gets no more than it needs. */
export interface Objective {
  readonly tile: Tile;
  readonly name: string;
  readonly aim: "take" | "hold" | "errand";
  /** The last turn on which it is any use to arrive. */
  readonly by: number;
  readonly value: number;
  /** The rivals' force that bears on it, and the force that it calls for. */
  readonly opposition: number;
  readonly need: number;
  readonly field: DistanceField;
  readonly group: Soldier[];
  /** Whether its group has gathered and is going in. */
  pressing: boolean;
}

/** One of the seat's own units, and what has been settled for it. */
export interface Soldier {
  readonly unit: KnownUnit;
  readonly worth: number;
  readonly force: number;
  /** The tile of the objective that it had last turn. */
  readonly lastDuty: Tile | undefined;
  role: "free" | "resting" | "keeper" | "grouped";
  objective: Objective | undefined;
  /** Movement points from its objective at which it is near enough. */
  standOff: number;
  /** Where it is to end the turn, once it has been ordered. */
  post: Tile | undefined;
  order: Order | null;
  stance: Stance;
  /** The standing orders that it is left to. */
  posture: Posture | null;
  sanctions: Partial<Sanctions> | null;
}

export interface Desk {
  readonly view: View;
  readonly memory: Readonly<Memory>;
  readonly atlas: Atlas;
  readonly weights: Weights;
  readonly survey: Survey;
  readonly soldiers: readonly Soldier[];
  /** By tile: the soldiers that hold ground and have been ordered to end there. */
  readonly posted: (Soldier[] | undefined)[];
  /** By tile: friends that have been ordered there, or are there and have yet to be ordered. */
  readonly crowd: Uint8Array;
  /** The last turn on which anything that it does can stave off defeat. */
  deadline: number;
  /** Per mille of its usual caution and margins. */
  prudence: number;
  readonly objectives: Objective[];
  /** What places are worth on the Tracks, beyond their Standing, and the turn of each Lit Landmark's next Tally. */
  readonly stakes: Map<Tile, number>;
  readonly due: Map<Tile, number>;
  /** The cities that a Cadre is in or bound for. */
  readonly awaited: Set<Tile>;
  readonly purse: Purse;
  concedes: boolean;
  readonly thoughts: Thought[];
}

export const DIG_IN = { do: "stand", stance: "entrench" } as const;

/** Rockets are automated, so that they pick their aim through the gate when they act. */
const APPROVED = { fires: "approved" } as const;

export function makeDesk(view: View, memory: Memory, atlas: Atlas, weights: Weights): Desk {
  const found = survey(view, weights);
  const { count, holder } = view.board;
  const crowd = count.map((units, tile) => (holder[tile] === sideBit(view.side) ? units : 0));
  const duties = new Map(memory.intentions.duties);
  const soldiers = ownUnits(view).map(
    (unit): Soldier => ({
      unit,
      worth: found.worth[unit.type.kind],
      force: forceOf(found, unit),
      lastDuty: duties.get(unit.id),
      role: "free",
      objective: undefined,
      standOff: 0,
      post: undefined,
      order: null,
      stance: unit.type.line ? "entrench" : unit.type.helpless ? unit.stance : "withdraw",
      posture: null,
      sanctions: unit.type.kind === "rockets" ? APPROVED : null,
    }),
  );
  return {
    view,
    memory,
    atlas,
    weights,
    survey: found,
    soldiers,
    posted: new Array(view.board.grid.size),
    crowd,
    deadline: view.opening.schedule.horizon,
    prudence: 1000,
    objectives: [],
    stakes: new Map(),
    due: new Map(),
    awaited: new Set(),
    purse: openPurse(view),
    concedes: false,
    thoughts: [],
  };
}

/** Settles a soldier's turn. With no order it stands in its Stance. */
export function command(desk: Desk, soldier: Soldier, post: Tile, order: Order | null): void {
  soldier.post = post;
  soldier.order = order;
  if (soldier.unit.type.line) desk.posted[post] = [...(desk.posted[post] ?? []), soldier];
  desk.crowd[soldier.unit.tile]--;
  desk.crowd[post]++;
}

/** Takes back a `command`. */
export function recall(desk: Desk, soldier: Soldier): void {
  const { post, unit } = soldier;
  if (post === undefined) return;
  const others = desk.posted[post]?.filter((other) => other !== soldier);
  desk.posted[post] = others?.length ? others : undefined;
  desk.crowd[post]--;
  desk.crowd[unit.tile]++;
  soldier.post = undefined;
  soldier.order = null;
}

/** Leaves a soldier to standing orders, which choose its Stance as well. */
export function delegate(desk: Desk, soldier: Soldier, posture: Posture | null, sanctions: Partial<Sanctions>): void {
  command(desk, soldier, soldier.unit.tile, null);
  if (posture) Object.assign(soldier, { posture, sanctions, stance: soldier.unit.stance });
}

/** The soldiers of one kind. */
export function ofKind({ soldiers }: Desk, kind: UnitKind): Soldier[] {
  return soldiers.filter(({ unit }) => unit.type.kind === kind);
}

/** Each of its own cities, after the objective of holding it. */
export function homesOf({ objectives, view }: Desk): (readonly [Objective, KnownCity])[] {
  return objectives.flatMap((objective) => {
    const city = objective.aim === "hold" ? view.board.cities.get(objective.tile) : undefined;
    return city ? [[objective, city] as const] : [];
  });
}

export function unordered({ soldiers }: Desk): Soldier[] {
  return soldiers.filter((soldier) => soldier.post === undefined);
}

/** A number of units, for a thought. */
export function counted(units: number): string {
  return units === 1 ? "1 unit" : `${units} units`;
}

export function ordersOf(desk: Desk): Orders {
  const units = desk.soldiers.flatMap((soldier) => changesFor(soldier) ?? []);
  return { units, cities: cityOrders(desk), ...(desk.concedes && { verdict: true }) };
}

/** Only what differs from the orders that already stand; nothing if nothing does. */
export function changesFor({ unit, order, stance, posture, sanctions }: Soldier): UnitOrders | undefined {
  const changes = {
    ...((order || unit.order) && { order }),
    ...(stance !== unit.stance && { stance }),
    ...(differs(posture, unit.duty.posture) && { posture }),
    ...(differs(sanctions, unit.duty.sanctions) && { sanctions }),
  };
  return Object.keys(changes).length > 0 ? { unit: unit.id, ...changes } : undefined;
}

function differs(wanted: object | null, standing: object | undefined): boolean {
  return wanted && standing ? JSON.stringify(wanted) !== JSON.stringify(standing) : !wanted !== !standing;
}

export function intentionsOf({ soldiers, objectives }: Desk): Intentions {
  return {
    duties: objectives.flatMap(({ tile, group }) => group.map(({ unit }) => [unit.id, tile] as const)),
    pressing: objectives.filter(({ pressing }) => pressing).map(({ tile }) => tile),
    resting: soldiers.filter(({ role }) => role === "resting").map(({ unit }) => unit.id),
  };
}
