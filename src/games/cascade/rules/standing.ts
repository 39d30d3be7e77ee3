/** Changing a unit's standing order, which lives in its owner's knowledge and is told to nobody else. */
import type { Tile } from "../model/grid.ts";
import type { Order } from "../model/orders.ts";
import { NEUTRAL } from "../model/pieces.ts";
import type { Setback } from "../view/events.ts";
import { type KnownUnit, NO_ROUTE } from "../view/view.ts";
import { knownAs, type Piece, type Staff, type World } from "./world.ts";

export function setOrder(
  { news }: Staff,
  self: KnownUnit,
  order: Order | null,
  route: readonly Tile[] = NO_ROUTE,
): void {
  self.order = order;
  self.route = route;
  news.units.add(self.id);
}

/** Ends an order that has become impossible, and says why. The unit is left to its Stance. */
export function abandon(world: World, unit: Piece, setback: Setback): void {
  const staff = unit.owner === NEUTRAL ? undefined : world.staffs[unit.owner];
  const self = staff && knownAs(staff, unit);
  if (!staff || !self?.order) return;
  setOrder(staff, self, null);
  staff.news.events.push({ type: "failed", unit: self.id, tile: unit.tile, setback });
}
