/** Why a unit may not be given an order or a Posture. Each reason follows from the view, as words after its name. */
import { foreignCity, sideOf } from "../model/board.ts";
import type { Posture } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { STEP_COST, terrainOf } from "../model/ground.ts";
import type { Action, Order, UnitOrders } from "../model/orders.ts";
import { isFixed, isMobile } from "../model/pieces.ts";
import { canAttack, RULES, UNITS } from "../model/table.ts";
import { type KnownUnit, sightedEnemy, type View } from "./view.ts";

/** Nothing if the orders may be given. Whether its Formation or Posting exists depends on the rest of the turn's orders. */
export function unitFault(view: View, { unit: id, order, posture, call }: UnitOrders): string | undefined {
  const unit = view.board.units[id];
  if (unit?.owner !== view.seat) return "is not one of yours";
  if (call && !unit.duty.call) return "has no call for fire to answer";
  if (posture?.is === "escort" && posture.unit === id) return "cannot escort itself";
  if (posture?.is === "escort" && !unit.type.line) return "cannot escort: it holds no ground";
  if (posture?.is === "garrison" && unit.type === UNITS.scout) return "cannot garrison: it holds no ground";
  return (order ? orderFault(view, unit, order) : undefined) ?? (posture ? postureFault(view, posture) : undefined);
}

export function postureFault(view: View, posture: Posture): string | undefined {
  switch (posture.is) {
    case "march":
      return destinationFault(view, posture.to) ?? (posture.followOn && postureFault(view, posture.followOn));
    case "screen":
      return placeFault(view, posture.from) ?? placeFault(view, posture.to);
    case "survey":
      return posture.around && placeFault(view, posture.around.tile);
    case "garrison":
      return posture.city === undefined || view.board.cities.has(posture.city)
        ? undefined
        : "has no known city to garrison";
    case "escort":
      return view.board.units[posture.unit]?.owner === view.seat ? undefined : "has no such unit of yours to escort";
    case "reserve":
      return destinationFault(view, posture.at);
  }
}

export function destinationFault(view: View, tile: Tile): string | undefined {
  const ground = view.board.ground[tile];
  return placeFault(view, tile) ?? (STEP_COST[ground] === 0 ? `cannot enter a ${terrainOf(ground)}` : undefined);
}

/** Whether a Bomber could be based on a tile, room apart. */
export function isAirfield({ board, side }: View, bomber: KnownUnit, tile: Tile): boolean {
  const city = board.cities.get(tile);
  return !!city && sideOf(board, city.owner) === side && distance(board.grid, bomber.tile, tile) <= RULES.bomber.ferry;
}

export function inRange({ board }: View, { type, tile }: KnownUnit, target: Tile): boolean {
  const away = distance(board.grid, tile, target);
  return away <= type.range && away >= (type === UNITS.rockets ? RULES.rockets.nearest : 0);
}

function orderFault(view: View, unit: KnownUnit, order: Order): string | undefined {
  const fault = actionFault(view, unit, order);
  const { alternative, until } = order;
  if (fault) return fault;
  if (until?.is === "arrival" && order.do !== "move" && order.do !== "attackTile") return "has nowhere to arrive";
  if (until?.is === "targetGone" && !("tile" in order || "target" in order)) return "has no target to be gone";
  if (!alternative) return undefined;
  const { when } = alternative;
  if ("tile" in when && placeFault(view, when.tile)) return "has a condition on a tile that is off the map";
  const attacks = order.do === "attackTile" || order.do === "attackUnit";
  if (!attacks && (when.is === "unlikely" || when.is === "outmatched")) return "has no attack to judge the odds of";
  return actionFault(view, unit, alternative.action);
}

function actionFault(view: View, unit: KnownUnit, action: Action): string | undefined {
  const { type } = unit;
  switch (action.do) {
    case "stand":
      return undefined;
    case "emplace":
      return type === UNITS.depot && !isFixed(unit) ? undefined : "is not a Depot that can still be fixed";
    case "move":
      return moveFault(view, unit, action.via);
    case "attackTile":
    case "attackUnit":
      return canAttack(type) ? aimFault(view, unit, action) : "cannot attack";
    case "bombardTile":
    case "bombardUnit":
      return type.range > 0 && type !== UNITS.rockets ? aimFault(view, unit, action) : "cannot bombard";
    case "barrage":
      return type === UNITS.rockets ? aimFault(view, unit, action) : "cannot fire a barrage";
    case "strike":
      if (type !== UNITS.bomber) return "cannot strike Industry";
      return foreignCity(view.board, view.side, action.tile)
        ? aimFault(view, unit, action)
        : "has no known enemy city to strike";
  }
}

function moveFault(view: View, unit: KnownUnit, via: readonly Tile[]): string | undefined {
  if (unit.type === UNITS.bomber) {
    return via.length === 1 && isAirfield(view, unit, via[0])
      ? undefined
      : `flies only to a friendly city within ${RULES.bomber.ferry}`;
  }
  if (!isMobile(unit)) return "is fixed in place";
  for (const tile of via) {
    const fault = destinationFault(view, tile);
    if (fault) return fault;
  }
  return undefined;
}

function aimFault(view: View, unit: KnownUnit, aim: { tile: Tile } | { target: number }): string | undefined {
  if ("target" in aim) return sightedEnemy(view, aim.target) ? undefined : "has no such enemy in sight";
  if (aim.tile === unit.tile) return "cannot aim at its own tile";
  const { range } = unit.type;
  if (range === 0 || placeFault(view, aim.tile)) return destinationFault(view, aim.tile);
  return inRange(view, unit, aim.tile)
    ? undefined
    : `has a range of ${unit.type === UNITS.rockets ? `${RULES.rockets.nearest} to ` : ""}${range}`;
}

function placeFault(view: View, tile: Tile): string | undefined {
  return tile < view.board.grid.size ? undefined : "is sent off the map";
}
