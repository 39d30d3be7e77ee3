/** How a unit would come to grips with a tile this turn, as far as its seat knows. */
import { distance, type Tile } from "../model/grid.ts";
import { stride } from "../model/movement.ts";
import { findRoute } from "../model/route.ts";
import type { KnownUnit, View } from "./view.ts";

export interface Approach {
  /** The tiles to step on, ending with the target. */
  readonly route: readonly Tile[];
  /** The tile beside the target from which it would strike. */
  readonly from: Tile;
  /** Whether it gets there this turn with movement left to attack. */
  readonly inReach: boolean;
}

export function approach({ board }: View, unit: KnownUnit, target: Tile): Approach | undefined {
  if (distance(board.grid, unit.tile, target) === 1) return { route: [target], from: unit.tile, inReach: true };
  const route = findRoute(board, unit, unit.tile, target);
  if (!route?.length) return undefined;
  const march = route.slice(0, -1);
  const { steps, points } = stride(board, unit, march);
  return { route, from: march[march.length - 1], inReach: steps === march.length && points > 0 };
}
