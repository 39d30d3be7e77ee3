/** Whether an agent's orders survive an enemy that acts first, and whether it says what to do if they do not. */
import { heldByEnemy } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { flood } from "../../model/movement.ts";
import type { Order } from "../../model/orders.ts";
import { isMobile, NEUTRAL, type UnitId } from "../../model/pieces.ts";
import { ownUnits, REMEMBERED, type View } from "../../view/view.ts";
import { rivalsOf } from "../antagonists/pickets.ts";
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

/** A unit that was driven from its tile, or held its fire for a friend, was not let down by its order. */
export const stanceFallbacks: CascadeTripwire = {
  measure: "share of its orders that become impossible and fall back on a Stance",
  of: "orders",
  limit: { under: 0.08 },
  read: reading(function* (turns) {
    for (const turn of turns) {
      const failed = turn.update.events.flatMap((event) =>
        event.type === "failed" && event.setback !== "broken" && event.setback !== "danger close" ? event.unit : [],
      );
      for (const [unit, order] of ordersIn(turn)) if (order.do !== "stand") yield Number(failed.includes(unit));
    }
  }),
};

export const conditionalOrders: CascadeTripwire = {
  measure: "share of its contestable orders that have a condition",
  of: "contestable orders",
  limit: { least: 0.9 },
  read: reading(function* (turns) {
    for (const turn of turns) {
      const contested = contestedTiles(turn.view);
      for (const order of ordersIn(turn).values())
        if (isContestable(turn.view, order, contested)) yield Number(order.alternative !== undefined);
    }
  }),
};

/** The Tasks in force for a turn: those just given, and those that still stand. */
function ordersIn({ view, update }: Turn): Map<UnitId, Order> {
  const given = new Map(update.accepted?.units?.map(({ unit, order }) => [unit, order]));
  return new Map(
    ownUnits(view).flatMap(({ id, order: standing }) => {
      const order = given.get(id) === undefined ? standing : given.get(id);
      return order ? [[id, order]] : [];
    }),
  );
}

/** The empty tiles that a rival in sight could get to this turn. */
function contestedTiles(view: View): Set<Tile> {
  const { board } = view;
  const movers = rivalsOf(view).filter((unit) => unit.sight !== REMEMBERED && isMobile(unit));
  return new Set(movers.flatMap((unit) => flood(board, unit).tiles.filter((tile) => board.count[tile] === 0)));
}

/** It is aimed at a rival's unit, which may move or be joined, or at a tile that a rival could take first. */
function isContestable({ board, side }: View, order: Order, contested: ReadonlySet<Tile>): boolean {
  if (order.do === "move") return order.via.some((tile) => contested.has(tile));
  if (order.do === "attackUnit") return board.units[order.target]?.owner !== NEUTRAL;
  if (order.do !== "attackTile") return false;
  const isRivals = heldByEnemy(board, side, order.tile) && board.units[board.first[order.tile]]?.owner !== NEUTRAL;
  return isRivals || contested.has(order.tile);
}
