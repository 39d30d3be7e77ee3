/** A Posting's Depot makes for the front, and is fixed at the last place on the way that supply still reaches. */
import type { Posting } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { stride } from "../model/movement.ts";
import { isMobile } from "../model/pieces.ts";
import { supplyField, UNSUPPLIED } from "../model/supply.ts";
import { RULES } from "../model/table.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { nearest } from "./places.ts";
import type { Plan } from "./plan.ts";

/** With more points than this left, supply has been stopped by an enemy, and a Depot would not carry it on. */
const WORTH_RENEWING = RULES.supply.depot / 2;

export function expectedSupply(view: View, plan: Plan): Int8Array {
  plan.supply ??= supplyField(view.board, view.seat);
  return plan.supply;
}

export function shouldEmplace(view: View, plan: Plan, depot: KnownUnit, { at }: Posting): boolean {
  if (!isMobile(depot) || depot.route.length === 0) return false;
  const supply = expectedSupply(view, plan);
  const left = supply[depot.tile];
  if (left === UNSUPPLIED || left > WORTH_RENEWING) return false;
  const { grid } = view.board;
  const ahead = depot.route.slice(0, Math.max(1, stride(view.board, depot, depot.route).steps));
  const isOnward = distance(grid, depot.route[depot.route.length - 1], at) < distance(grid, depot.tile, at);
  return isOnward && ahead.some((tile) => supply[tile] === UNSUPPLIED);
}

/** The nearest supplied tile, for a Depot that has been left outside supply; nothing for one within it. */
export function wayBackToSupply(view: View, plan: Plan, depot: KnownUnit): Tile | undefined {
  if (depot.unsupplied === 0) return undefined;
  const supply = expectedSupply(view, plan);
  const tiles: Tile[] = [];
  for (let tile = 0; tile < supply.length; tile++) if (supply[tile] > RULES.supply.open) tiles.push(tile);
  return nearest(view.board.grid, depot.tile, tiles);
}
