/** Everything that a seat can work out about an attack before ordering it. It runs the rules on the seat's own board. */
import { lift, place, stackAt } from "../model/board.ts";
import { attackerLoss, DRAWS, defenderLoss } from "../model/clash.ts";
import type { Tile } from "../model/grid.ts";
import { activationOrder, isMarch } from "../model/initiative.ts";
import { possibleSupporters } from "../model/odds.ts";
import type { Order } from "../model/orders.ts";
import { isReadyToWithdraw, retreatTile } from "../model/retreat.ts";
import { type Approach, approach } from "./approach.ts";
import { type Prediction, predict } from "./predictor.ts";
import { ADJACENT, copyView, type KnownUnit, type View } from "./view.ts";

export type Range = readonly [least: number, most: number];

export interface AttackPreview extends Prediction, Approach {
  readonly attackerLoss: Range;
  readonly defenderLoss: Range;
  /** Where the stack would go if it broke. With no such tile it would be destroyed. */
  readonly retreat: Tile | undefined;
  /** Whether it is seen to be ready to withdraw rather than fight, and has somewhere to go. */
  readonly withdraws: boolean;
  /** Whether the attacker acts before the defender, if that has no March bonus and is not Forming Up. */
  readonly actsFirst: boolean;
}

/**
 * Nothing if no enemy is seen on the tile or there is no way to it. `orderOf` gives each of the seat's units' orders
 * for this turn: a friend that will have acted by then cannot support.
 */
export function previewAttack(
  view: View,
  attacker: KnownUnit,
  target: Tile,
  orderOf: (unit: KnownUnit) => Order | null = (unit) => unit.order,
): AttackPreview | undefined {
  const way = approach(view, attacker, target);
  const marching = (unit: KnownUnit): boolean => unit.id !== attacker.id && isMarch(orderOf(unit));
  const sequence = activationOrder(view.board, view.turn, marching);
  const earlier = new Set(sequence.slice(0, sequence.indexOf(attacker)));
  const supporters = possibleSupporters(view.board, attacker, target).filter(
    (friend) => !earlier.has(friend) || (orderOf(friend)?.do ?? "stand") === "stand",
  );
  const prediction = predict(view, attacker, target, supporters);
  if (!way || !prediction) return undefined;

  const { low, high } = prediction;
  const [least, most] = [Math.min(low.share, high.share), Math.max(low.share, high.share)];
  const retreat = retreatOnArrival(view, attacker, way.from, target);
  const ready = stackAt(view.board, target).every((unit) => unit.sight >= ADJACENT && isReadyToWithdraw(unit));
  return {
    ...prediction,
    ...way,
    attackerLoss: [attackerLoss(most, DRAWS - 1, attacker.type), attackerLoss(least, 0, attacker.type)],
    defenderLoss: [defenderLoss(least, 0, low.defender.type), defenderLoss(most, DRAWS - 1, high.defender.type)],
    retreat,
    withdraws: ready && retreat !== undefined,
    actsFirst: !earlier.has(low.defender),
  };
}

/** The attacker's zone moves with it, so the retreat is worked out on a board where it has arrived. */
function retreatOnArrival(view: View, attacker: KnownUnit, from: Tile, target: Tile): Tile | undefined {
  const { board } = from === attacker.tile ? view : copyView(view);
  const arrived = board.units[attacker.id];
  if (arrived && arrived.tile !== from) {
    lift(board, arrived);
    place(board, arrived, from);
  }
  return retreatTile(board, target, from);
}
