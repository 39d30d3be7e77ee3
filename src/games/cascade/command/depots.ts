/** A Posting's Depot makes for the front, and is fixed at the last place on the way that supply still reaches. */
import type { Tile } from "../model/grid.ts";
import { stride } from "../model/movement.ts";
import { supplyField, UNSUPPLIED } from "../model/supply.ts";
import { RULES } from "../model/table.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { heedOf } from "./caution.ts";
import { courseTo } from "./course.ts";
import { nearest } from "./places.ts";
import type { Plan } from "./plan.ts";

/** With more points than this left, supply has been stopped by an enemy, and a Depot would not carry it on. */
const WORTH_RENEWING = RULES.supply.depot / 2;

export function expectedSupply(view: View, plan: Plan): Int8Array {
  plan.supply ??= supplyField(view.board, view.seat);
  return plan.supply;
}

/** Where a Depot that is bound for `goal` should go this turn, or that it should be fixed where it is. */
export function depotGoal(view: View, plan: Plan, depot: KnownUnit, goal: Tile): Tile | "emplace" {
  const { board } = view;
  const supply = expectedSupply(view, plan);
  const left = supply[depot.tile];
  if (left === UNSUPPLIED) {
    const supplied: Tile[] = [];
    for (let tile = 0; tile < supply.length; tile++) if (supply[tile] !== UNSUPPLIED) supplied.push(tile);
    return nearest(board.grid, depot.tile, supplied) ?? depot.tile;
  }
  const route = courseTo(view, depot, goal, heedOf(view, depot, false)) ?? [];
  const dry = route.findIndex((tile) => supply[tile] === UNSUPPLIED);
  if (dry < 0 || dry > stride(board, depot, route).steps) return goal;
  if (dry > 0) return route[dry - 1];
  return left <= WORTH_RENEWING ? "emplace" : depot.tile;
}
