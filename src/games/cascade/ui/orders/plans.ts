/** Orders as arrows, and the regions that a player plans by. They come from the same functions that the rules run. */
import { aimOf } from "../../command/conditions.ts";
import { courseTo } from "../../command/course.ts";
import { heldByEnemy, unitsOf } from "../../model/board.ts";
import { type Tile, tilesWithin } from "../../model/grid.ts";
import { reach, stride } from "../../model/movement.ts";
import type { Action, Orders } from "../../model/orders.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { findRoute } from "../../model/route.ts";
import { UNITS } from "../../model/table.ts";
import { approach } from "../../view/approach.ts";
import { inRange } from "../../view/unit-faults.ts";
import { type KnownUnit, ownUnits, REMEMBERED, type View } from "../../view/view.ts";
import type { Arrow, Region } from "../map/scene.ts";
import { orderOf } from "./draft.ts";

type Course = Omit<Arrow, "weight">;

/** Routes are slow to find, and a unit's order seldom changes between two looks at the map. */
const courses = new WeakMap<KnownUnit, WeakMap<Action, Course | undefined>>();

export function courseOf(view: View, unit: KnownUnit, action: Action): Course | undefined {
  const known = courses.get(unit) ?? new WeakMap();
  courses.set(unit, known);
  if (!known.has(action)) known.set(action, plot(view, unit, action));
  return known.get(action);
}

/** Every order in force. Those given this turn are drawn stronger, and those of the units in hand strongest. */
export function planArrows(view: View, draft: Orders, selected: readonly KnownUnit[]): Arrow[] {
  const arrows: Arrow[] = [];
  for (const unit of ownUnits(view)) {
    const order = orderOf(draft, unit);
    const course = order && courseOf(view, unit, order);
    const inHand = selected.includes(unit);
    if (course) arrows.push({ ...course, weight: inHand ? "bold" : order === unit.order ? "faint" : "plain" });
    const otherwise = inHand && order?.alternative && courseOf(view, unit, order.alternative.action);
    if (otherwise) arrows.push({ ...otherwise, steps: 0, weight: "faint", label: "else" });
  }
  return arrows;
}

/** How many turns a course takes if nothing gets in its way. */
export function turnsFor({ board }: View, unit: KnownUnit, { path }: Course): number {
  let turns = 0;
  for (let done = 1; done < path.length; turns++) done += Math.max(1, stride(board, unit, path.slice(done)).steps);
  return turns;
}

/** Where every one of the units could get to this turn, and a lone gun's range. */
export function reachRegions(view: View, units: readonly KnownUnit[]): Region[] {
  const { board } = view;
  const [first, ...others] = units.map((unit) => reach(board, unit));
  if (!first) return [];
  const tiles = new Set([...first.keys()].filter((tile) => others.every((other) => other.has(tile))));
  const { type, tile } = units[0];
  const range = others.length === 0 && type.range > 0 ? tilesWithin(board.grid, tile, type.range) : [];
  return [
    { kind: "reach", tiles },
    { kind: "range", tiles: new Set(range.filter((target) => inRange(view, units[0], target))) },
  ];
}

/** Every tile that an enemy in sight could enter, attack or shell this turn. Neutral garrisons never leave home. */
export function threatRegion({ board, side }: View): Region {
  const tiles = new Set<Tile>();
  for (const enemy of unitsOf(board)) {
    if (enemy.side === side || enemy.owner === NEUTRAL || enemy.sight === REMEMBERED) continue;
    for (const tile of tilesWithin(board.grid, enemy.tile, enemy.type.range)) tiles.add(tile);
    for (const [tile, points] of reach(board, enemy)) {
      tiles.add(tile);
      if (points === 0 || enemy.type.range > 0) continue;
      for (const beside of board.grid.neighbours[tile]) if (heldByEnemy(board, enemy.side, beside)) tiles.add(beside);
    }
  }
  return { kind: "threat", tiles };
}

function plot(view: View, unit: KnownUnit, action: Action): Course | undefined {
  const { board } = view;
  const aim = aimOf(view, action);
  if (aim === undefined) return undefined;
  if (unit.type.range > 0 && action.do !== "move") return { kind: "fire", path: [unit.tile, aim], steps: 1 };
  if (unit.type === UNITS.bomber) return { kind: "move", path: [unit.tile, aim], steps: 1 };
  if (action.do !== "move") {
    const way = approach(view, unit, aim);
    if (!way) return undefined;
    const steps =
      way.inReach && heldByEnemy(board, unit.side, aim) ? way.route.length : stride(board, unit, way.route).steps;
    return { kind: "attack", path: [unit.tile, ...way.route], steps };
  }
  const path = [unit.tile];
  for (const [leg, waypoint] of action.via.entries()) {
    const kept = leg === 0 && action === unit.order;
    const route = kept ? courseTo(view, unit, waypoint) : findRoute(board, unit, path[path.length - 1], waypoint);
    if (!route) break;
    path.push(...route);
  }
  return { kind: "move", path, steps: stride(board, unit, path.slice(1)).steps, waypoints: action.via.slice(0, -1) };
}
