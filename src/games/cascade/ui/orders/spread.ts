/** Where a group goes when it is sent to one tile: there while the stack has room, and then to the tiles around. */
import { heldByEnemy, unitsOf } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { STEP_COST } from "../../model/ground.ts";
import type { Orders } from "../../model/orders.ts";
import { RULES } from "../../model/table.ts";
import type { KnownUnit, View } from "../../view/view.ts";
import { orderOf } from "./draft.ts";

/** A destination for each unit. The nearest go first, and friends count where their orders will leave them. */
export function spread(view: View, draft: Orders, group: readonly KnownUnit[], goal: Tile): Map<KnownUnit, Tile> {
  const { board } = view;
  const { x, y } = board.grid;
  const apart = (a: Tile, b: Tile): number => Math.hypot(x[a] - x[b], y[a] - y[b]);
  const taken = new Uint16Array(board.grid.size);
  const moving = new Set(group);
  for (const unit of unitsOf(board)) {
    if (unit.side !== view.side || moving.has(unit)) continue;
    const order = orderOf(draft, unit);
    taken[order?.do === "move" ? order.via[order.via.length - 1] : unit.tile]++;
  }
  const places = new Map<KnownUnit, Tile>();
  const reached = new Set([goal]);
  let ring = [goal];
  for (const unit of group.toSorted((a, b) => apart(a.tile, goal) - apart(b.tile, goal))) {
    while (ring.length > 0 && ring.every((tile) => taken[tile] >= RULES.stack)) ring = widen(view, ring, reached);
    const cost = (tile: Tile): number => 2 * apart(tile, goal) + apart(tile, unit.tile);
    const [place = goal] = ring.filter((tile) => taken[tile] < RULES.stack).sort((a, b) => cost(a) - cost(b));
    taken[place]++;
    places.set(unit, place);
  }
  return places;
}

/** The next ring of open tiles. It grows by steps that a unit could take, so it never jumps a river. */
function widen({ board, side }: View, ring: readonly Tile[], reached: Set<Tile>): Tile[] {
  const next: Tile[] = [];
  for (const tile of ring.flatMap((inner) => board.grid.neighbours[inner])) {
    if (reached.has(tile) || STEP_COST[board.ground[tile]] === 0 || heldByEnemy(board, side, tile)) continue;
    reached.add(tile);
    next.push(tile);
  }
  return next;
}
