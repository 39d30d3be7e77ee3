/** A Task by chance. It suits the kind of unit, but may still be one that the rules refuse. */
import { distance } from "../../model/grid.ts";
import type { Action, Condition, End, Order } from "../../model/orders.ts";
import { STANCES } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import type { KnownUnit, View } from "../../view/view.ts";
import { anyCity, anyTileNear, NEAR, pick, type Roll } from "./roll.ts";

export function anyOrder(view: View, unit: KnownUnit, enemies: readonly KnownUnit[], roll: Roll): Order {
  const near = enemies.filter((enemy) => distance(view.board.grid, enemy.tile, unit.tile) <= NEAR);
  return {
    ...anyAction(view, unit, near, roll),
    ...(roll(4) === 0 && {
      alternative: { when: anyCondition(view, unit, roll), action: anyAction(view, unit, near, roll) },
    }),
    ...(roll(6) === 0 && { until: anyEnd(view, roll) }),
  };
}

function anyAction(view: View, unit: KnownUnit, near: readonly KnownUnit[], roll: Roll): Action {
  const { type } = unit;
  const kind = roll(8);
  if (kind === 0) return type === UNITS.depot ? { do: "emplace" } : { do: "stand", stance: pick(roll, STANCES) };
  if (kind === 1) return { do: "move", via: [anyCity(view, roll)] };
  if (kind > 5 || (kind > 2 && near.length === 0)) {
    return { do: "move", via: Array.from({ length: 1 + roll(3) }, () => anyTileNear(view, unit.tile, roll)) };
  }
  if (kind === 2 && type === UNITS.bomber) return { do: "strike", tile: anyCity(view, roll) };
  const enemy = kind === 2 ? undefined : pick(roll, near);
  const tile = enemy?.tile ?? anyTileNear(view, unit.tile, roll);
  if (type === UNITS.rockets) return { do: "barrage", tile };
  if (enemy && kind > 3) return { do: type.range ? "bombardUnit" : "attackUnit", target: enemy.id };
  return { do: type.range ? "bombardTile" : "attackTile", tile };
}

function anyCondition(view: View, unit: KnownUnit, roll: Roll): Condition {
  return pick<Condition>(roll, [
    { is: pick(roll, ["held", "clear", "friendly"] as const), tile: anyTileNear(view, unit.tile, roll) },
    { is: "threatened", within: roll(NEAR) },
    { is: "weak", below: roll(101) },
    { is: pick(roll, ["unlikely", "outmatched"] as const), below: roll(1001) },
  ]);
}

function anyEnd({ turn }: View, roll: Roll): End {
  return pick<End>(roll, [
    { is: pick(roll, ["arrival", "contact", "targetGone"] as const) },
    { is: "turn", turn: turn + roll(NEAR) },
    { is: "weak", below: roll(101) },
  ]);
}
