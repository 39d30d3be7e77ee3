/** A Task that fails. */
import { setOrder } from "../command/desk.ts";
import { NEUTRAL } from "../model/pieces.ts";
import type { Setback } from "../view/events.ts";
import { knownAs, type Piece, type World } from "./world.ts";

/** Ends an order that has become impossible, and says why. The unit is left to its Stance. */
export function abandon(world: World, unit: Piece, setback: Setback): void {
  const staff = unit.owner === NEUTRAL ? undefined : world.staffs[unit.owner];
  const self = staff && knownAs(staff, unit);
  if (!staff || !self?.order) return;
  setOrder(staff, self, null);
  staff.news.events.push({ type: "failed", unit: self.id, tile: unit.tile, setback });
}
