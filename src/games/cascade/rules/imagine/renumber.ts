/** Orders and standing orders, with the units that they name given other ids. */
import type { Posture } from "../../model/duty.ts";
import type { Action, Order } from "../../model/orders.ts";
import type { UnitId } from "../../model/pieces.ts";

/** Gives 0, which is nobody's id, for a unit that has no other. */
export type Numbering = (id: UnitId) => UnitId;

/** Anything with a Task or a Posture: a unit's record, its Duty, its orders, a Formation or a Posting. */
export function renumbered<T extends object>(
  holder: T & { readonly order?: Order | null; readonly posture?: Posture | null },
  idOf: Numbering,
): T {
  const { order, posture } = holder;
  const tasked = order ? { ...holder, order: renumberOrder(order, idOf) } : holder;
  return posture ? { ...tasked, posture: renumberPosture(posture, idOf) } : tasked;
}

function renumberOrder(order: Order, idOf: Numbering): Order {
  const { alternative } = order;
  const main = renumberAction(order, idOf);
  return alternative
    ? { ...main, alternative: { ...alternative, action: renumberAction(alternative.action, idOf) } }
    : main;
}

function renumberAction(action: Action, idOf: Numbering): Action {
  return "target" in action ? { ...action, target: idOf(action.target) } : action;
}

function renumberPosture(posture: Posture, idOf: Numbering): Posture {
  if (posture.is === "escort") return { ...posture, unit: idOf(posture.unit) };
  if (posture.is !== "march" || posture.followOn?.is !== "escort") return posture;
  return { ...posture, followOn: { ...posture.followOn, unit: idOf(posture.followOn.unit) } };
}
