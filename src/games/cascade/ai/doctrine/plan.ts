/** One turn's thinking: what the phases read, what they have decided so far, and the orders that it comes to. */
import type { Thought } from "../../../../core/agent.ts";
import type { DistanceField } from "../../../../kit/distance-field.ts";
import { sideBit } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import type { CityOrders, Order, Orders, UnitOrders } from "../../model/orders.ts";
import type { Stance } from "../../model/pieces.ts";
import { type KnownCity, type KnownUnit, ownUnits, type View } from "../../view/view.ts";
import type { Atlas } from "./atlas.ts";
import type { Intentions, Memory } from "./memory.ts";

import { forceOf, type Survey, survey } from "./survey.ts";
import type { Weights } from "./weights.ts";

/** A city to take or to hold. */
export interface Objective {
  readonly city: KnownCity;
  readonly aim: "take" | "hold";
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
}

export interface Plan {
  readonly view: View;
  readonly memory: Readonly<Memory>;
  readonly atlas: Atlas;
  readonly weights: Weights;
  readonly survey: Survey;
  readonly soldiers: readonly Soldier[];
  /** By tile: the soldiers that have been ordered to end there. */
  readonly posted: (Soldier[] | undefined)[];
  /** By tile: friends that have been ordered there, or are there and have yet to be ordered. */
  readonly crowd: Uint8Array;
  /** The last turn on which anything that it does can stave off defeat. */
  deadline: number;
  /** Per mille of its usual caution and margins. */
  prudence: number;
  readonly objectives: Objective[];
  readonly builds: CityOrders[];
  readonly thoughts: Thought[];
}

export const DIG_IN = { do: "stand", stance: "entrench" } as const;

export function makePlan(view: View, memory: Memory, atlas: Atlas, weights: Weights): Plan {
  const found = survey(view, weights);
  const { count, holder } = view.board;
  const crowd = count.map((units, tile) => (holder[tile] === sideBit(view.side) ? units : 0));
  const duties = new Map(memory.intentions.duties);
  const soldiers = ownUnits(view)
    .filter(({ type }) => !type.helpless)
    .map(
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
        stance: unit.type.line ? "entrench" : "withdraw",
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
    builds: [],
    thoughts: [],
  };
}

/** Settles a soldier's turn. With no order it stands in its Stance. */
export function command(plan: Plan, soldier: Soldier, post: Tile, order: Order | null): void {
  soldier.post = post;
  soldier.order = order;
  const stack = plan.posted[post] ?? [];
  plan.posted[post] = stack;
  stack.push(soldier);
  plan.crowd[soldier.unit.tile]--;
  plan.crowd[post]++;
}

export function unordered({ soldiers }: Plan): Soldier[] {
  return soldiers.filter((soldier) => soldier.post === undefined);
}

/** A number of units, for a thought. */
export function counted(units: number): string {
  return units === 1 ? "1 unit" : `${units} units`;
}

/** Only what differs from the orders that already stand. */
export function ordersOf({ soldiers, builds }: Plan): Orders {
  const units: UnitOrders[] = [];
  for (const { unit, order, stance } of soldiers) {
    if (stance !== unit.stance) units.push({ unit: unit.id, order, stance });
    else if (order || unit.order) units.push({ unit: unit.id, order });
  }
  return { units, cities: builds };
}

export function intentionsOf({ soldiers, objectives }: Plan): Intentions {
  return {
    duties: objectives.flatMap(({ city, group }) => group.map(({ unit }) => [unit.id, city.tile] as const)),
    pressing: objectives.filter(({ pressing }) => pressing).map(({ city }) => city.tile),
    resting: soldiers.filter(({ role }) => role === "resting").map(({ unit }) => unit.id),
  };
}
