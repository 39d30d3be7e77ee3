/** What picking a tile means for the units in hand. The hover preview and the click both ask here. */
import { accept, type Checked, refuse } from "../../../../core/game.ts";
import { heldByEnemy, isHelpless, sideOf, stackAt, unitsOf } from "../../model/board.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { STEP_COST, terrainOf } from "../../model/ground.ts";
import type { Action, Order, Orders, UnitOrders } from "../../model/orders.ts";
import { isMobile } from "../../model/pieces.ts";
import { findRoute } from "../../model/route.ts";
import { canAttack, RULES, UNITS } from "../../model/table.ts";
import { unitFault } from "../../view/unit-faults.ts";
import { inSight, type KnownUnit, type View } from "../../view/view.ts";
import { byWeight } from "../map/scene.ts";
import { placeName } from "../words.ts";
import { feasible } from "./amend.ts";
import { orderOf } from "./draft.ts";
import { spread } from "./spread.ts";

/** "tile" and "unit" are the two ways to attack or, for guns, to bombard. */
export type Verb = "move" | "tile" | "unit";

/** What the next pick is for: the obvious order, a given one, a Bomber's raid, a waypoint, an alternative, or a condition's tile. */
export type Aim = "obvious" | Verb | "raid" | "waypoint" | { readonly otherwise: Verb } | "condition";

export function intend(
  view: View,
  draft: Orders,
  units: readonly KnownUnit[],
  tile: Tile,
  aim: Aim,
): Checked<readonly UnitOrders[]> {
  const { board } = view;
  if (aim === "condition" || typeof aim === "object") return reviseAlternative(view, draft, units[0], tile, aim);
  if (aim === "unit" && !heldByEnemy(board, view.side, tile)) return refuse("Pick an enemy that is in sight.");
  const walkers = units.filter(isMobile);
  const shelling = aim === "raid" || (aim === "tile" && units.every(({ type }) => type.range > 0));
  if (!shelling && STEP_COST[board.ground[tile]] === 0) return refuse(impassable(view, tile));
  if (!shelling && walkers.length > 0 && !findRoute(board, walkers[0], walkers[0].tile, tile)) {
    return refuse(`There is no way to ${placeName(view, tile)}.`);
  }
  const each = (verb: Verb | "raid"): readonly UnitOrders[] =>
    feasible(
      view,
      units.map((unit) => ({ unit: unit.id, order: actionOn(view, unit, tile, verb) })),
    );
  if (aim === "tile" || aim === "unit" || aim === "raid") return accept(each(aim));
  if (aim === "obvious" && isHostile(view, tile)) return accept(feasible(view, engage(view, units, tile)));
  if (walkers.length === 0) return accept(each("move"));
  const orders: UnitOrders[] = each("move").filter(
    (flight) => board.units[flight.unit]?.type === UNITS.bomber && !unitFault(view, flight),
  );
  for (const [unit, place] of spread(view, draft, walkers, tile)) {
    const before = aim === "waypoint" ? orderOf(draft, unit) : null;
    if (before?.do !== "move")
      orders.push({ unit: unit.id, order: place === unit.tile ? null : { do: "move", via: [place] } });
    else if (before.via.length === RULES.movement.waypoints)
      return refuse(`A march has at most ${before.via.length} waypoints.`);
    else if (before.via.at(-1) !== place)
      orders.push({ unit: unit.id, order: { ...before, via: [...before.via, place] } });
  }
  return accept(orders);
}

function impassable({ board }: View, tile: Tile): string {
  const terrain = terrainOf(board.ground[tile]);
  return terrain === "river" ? "A river is crossed only at a bridge or a ford." : `Nothing can enter a ${terrain}.`;
}

/** An enemy is on the tile, or was when it was last seen, or it is a city to take. */
function isHostile(view: View, tile: Tile): boolean {
  const { board, side } = view;
  const city = board.cities.get(tile);
  if (heldByEnemy(board, side, tile) || (city && sideOf(board, city.owner) !== side)) return true;
  return !inSight(view, tile) && unitsOf(board).some((unit) => unit.tile === tile);
}

/**
 * Line units attack, and guns fire or else close to their range. Scouts only go to look, unless they are sent alone or
 * can overrun what is there. Cadres and Depots keep out of it.
 */
function engage(view: View, units: readonly KnownUnit[], tile: Tile): UnitOrders[] {
  const { board } = view;
  const seen = heldByEnemy(board, view.side, tile);
  const orderFor = (unit: KnownUnit): Order | null => {
    const { line, range, helpless } = unit.type;
    if (unit.type === UNITS.bomber)
      return actionOn(view, unit, tile, seen ? "unit" : board.cities.has(tile) ? "raid" : "tile");
    if (helpless || (canAttack(unit.type) && (line || (seen && (units.length === 1 || isHelpless(board, tile))))))
      return actionOn(view, unit, tile, "tile");
    const standOff = line ? range : RULES.sight.mutual;
    if (distance(board.grid, unit.tile, tile) <= standOff) {
      const fires = line && (seen || !inSight(view, tile));
      return fires ? actionOn(view, unit, tile, seen ? "unit" : "tile") : null;
    }
    const post = findRoute(board, unit, unit.tile, tile)?.find((step) => distance(board.grid, step, tile) <= standOff);
    return post === undefined ? null : { do: "move", via: [post] };
  };
  return units.map((unit) => ({ unit: unit.id, order: orderFor(unit) }));
}

function actionOn(view: View, unit: KnownUnit, tile: Tile, verb: Verb | "raid"): Action {
  const gun = unit.type.range > 0;
  if (verb === "move") return { do: "move", via: [tile] };
  if (verb === "raid") return { do: "strike", tile };
  if (unit.type === UNITS.rockets) return { do: "barrage", tile };
  if (verb === "tile") return { do: gun ? "bombardTile" : "attackTile", tile };
  return { do: gun ? "bombardUnit" : "attackUnit", target: stackAt(view.board, tile).sort(byWeight)[0].id };
}

function reviseAlternative(
  view: View,
  draft: Orders,
  unit: KnownUnit,
  tile: Tile,
  aim: "condition" | { readonly otherwise: Verb },
): Checked<UnitOrders[]> {
  const order = orderOf(draft, unit);
  if (!order?.alternative) return refuse("This order has no condition.");
  let { when, action } = order.alternative;
  if (aim === "condition") when = "tile" in when ? { ...when, tile } : when;
  else if (aim.otherwise === "unit" && !heldByEnemy(view.board, view.side, tile))
    return refuse("Pick an enemy that is in sight.");
  else action = actionOn(view, unit, tile, aim.otherwise);
  return accept([{ unit: unit.id, order: { ...order, alternative: { when, action } } }]);
}
