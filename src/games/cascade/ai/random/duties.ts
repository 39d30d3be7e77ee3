/** Standing orders by chance: Postures, Sanctions, Formations and Postings. */
import {
  ENGAGEMENTS,
  FAVOURABLE_ODDS,
  PACES,
  type Posture,
  RISKS,
  ROLES,
  type Sanctions,
  SEIZURES,
  type Station,
} from "../../model/duty.ts";
import type { Tile } from "../../model/grid.ts";
import type { Orders, UnitOrders } from "../../model/orders.ts";
import { UNIT_KINDS } from "../../model/table.ts";
import { type KnownUnit, ownUnits, type View } from "../../view/view.ts";
import { anyCity, anyTileNear, NEAR, pick, type Roll } from "./roll.ts";

/** How many Formations, and Postings, it keeps at most. */
const GROUPS = 2;

export function anyDuty(view: View, unit: KnownUnit, mayJoin: boolean, roll: Roll): Omit<UnitOrders, "unit"> {
  const { formations, postings } = view.plans;
  const kind = mayJoin ? roll(4) : 2;
  if (kind === 0 && formations.length > 0)
    return { posture: null, formation: pick(roll, formations).id, role: pick(roll, [...ROLES, null]) };
  if (kind === 1 && postings.length > 0) return { posture: null, posting: pick(roll, postings).id };
  return { posture: anyPosture(view, unit.tile, roll), sanctions: roll(2) === 0 ? anySanctions(roll) : null };
}

export function anyPlans(view: View, roll: Roll): Orders {
  const id = roll(GROUPS);
  const at = anyCity(view, roll);
  const group = { id, name: `Group ${id + 1}`, sanctions: anySanctions(roll) };
  const exists = (plans: readonly { id: number }[]): boolean => plans.some((plan) => plan.id === id);
  const requisition = { [pick(roll, UNIT_KINDS)]: 1 + roll(3), infantry: roll(4) };
  const changes: Orders[] = [
    { formations: [{ ...group, posture: roll(2) === 0 ? { is: "march", to: at } : anyPosture(view, at, roll) }] },
    { postings: [{ ...group, at, weight: 1 + roll(3), requisition, advance: roll(2) === 0 }] },
    exists(view.plans.formations) && roll(3) === 0 ? { formations: [{ id, disband: true }] } : {},
    exists(view.plans.postings) && roll(3) === 0 ? { postings: [{ id, disband: true }] } : {},
    { opportunities: pick(roll, ["leave", "take"] as const) },
  ];
  return { ...(roll(2) === 0 && pick(roll, changes)), attending: roll(2) === 0 };
}

export function anyPosture(view: View, near: Tile, roll: Roll): Posture {
  const station = anyStation(view, near, roll);
  return roll(3) > 0
    ? station
    : { is: "march", to: anyTileNear(view, near, roll), ...(roll(2) === 0 && { followOn: station }) };
}

function anyStation(view: View, near: Tile, roll: Roll): Station {
  const tile = anyTileNear(view, near, roll);
  const friends = ownUnits(view);
  return pick<Station>(roll, [
    { is: "screen", from: near, to: tile, area: roll(2) === 0 },
    { is: "survey", ...(roll(2) === 0 && { around: { tile, radius: NEAR } }) },
    { is: "garrison", ...(roll(2) === 0 && { city: anyCity(view, roll) }) },
    { is: "reserve", at: tile, radius: 1 + roll(NEAR) },
    ...(friends.length > 0 ? [{ is: "escort", unit: pick(roll, friends).id } as const] : []),
  ]);
}

export function anySanctions(roll: Roll): Sanctions {
  return {
    engagement: pick(roll, ENGAGEMENTS),
    odds: pick(roll, FAVOURABLE_ODDS),
    risk: pick(roll, RISKS),
    seize: pick(roll, SEIZURES),
    pace: pick(roll, PACES),
    fires: pick(roll, ["ask", "approved"] as const),
  };
}
