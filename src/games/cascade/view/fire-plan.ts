/** Cascade's side of the fire-control gate. The rules, the page's preview and every agent ask it the same way. */
import {
  chooseAim,
  type FireDecision,
  type Geometry,
  isDangerClose,
  mustCheckFire,
} from "../../../kit/fire-control.ts";
import { sideBit, stackAt, tilesHeld } from "../model/board.ts";
import { distance, type Grid, type Tile } from "../model/grid.ts";
import { allowance } from "../model/movement.ts";
import { findRoute } from "../model/route.ts";
import { RULES, UNITS } from "../model/table.ts";
import { mandateOf } from "./mandate.ts";
import { inRange } from "./unit-faults.ts";
import { type KnownUnit, sightedEnemy, type View } from "./view.ts";

/** The farthest from an aim that a friend can be in the way: 2.5 blasts, rounded up. */
const DANGER = 3 * RULES.rockets.blast;

/** The densest safe cluster in sight, among the aims that `allowed` lets through. */
export function planFire(
  view: View,
  rockets: KnownUnit,
  allowed: (aim: Tile) => boolean = () => true,
): FireDecision<Tile> {
  const { board, side } = view;
  const held = tilesHeld(board, rockets.tile, rockets.type.range + RULES.rockets.cluster, ~sideBit(side));
  if (held.length === 0) return { verdict: "no target" };
  const enemies = held.flatMap((tile) => stackAt(board, tile).map(() => tile));
  const canLay = (aim: Tile): boolean => inRange(view, rockets, aim) && allowed(aim);
  const friends = tilesHeld(board, rockets.tile, rockets.type.range + DANGER, sideBit(side));
  // Paths are dear to work out and can only rule more aims out, so they are added as they turn out to matter.
  for (const asked = new Set<Tile>(); ; ) {
    const decision = chooseAim(geometryOf(board.grid), RULES.rockets, { enemies, friends, canLay });
    if (decision.verdict !== "fire" || asked.has(decision.aim)) return decision;
    asked.add(decision.aim);
    const path = pathNear(view, decision.aim);
    if (!path) return decision;
    friends.push(...path);
  }
}

/** Whether a friend or ally is, or is ordered to be, too near an aim for a mission to open on it. */
export function isUnsafe(view: View, aim: Tile): boolean {
  return pathNear(view, aim) !== undefined;
}

/** Whether a friend has come so near an aim that the second salvo must be cancelled. */
export function needsCheckFire({ board, side }: View, aim: Tile): boolean {
  return mustCheckFire(
    geometryOf(board.grid),
    RULES.rockets,
    aim,
    tilesHeld(board, aim, UNITS.rockets.range, sideBit(side)),
  );
}

/**
 * A unit's route, and then the places beyond it that it is ordered to: later waypoints, a target, or the end of a
 * March that it has no route for yet. This is what its allies are shown as its route.
 */
export function itinerary(view: View, unit: KnownUnit): readonly Tile[] {
  const { route } = unit;
  const goals = goalsOf(view, unit);
  const beyond = goals[0] === route.at(-1) ? goals.slice(1) : goals;
  return beyond.length === 0 ? route : [...route, ...beyond];
}

function goalsOf(view: View, unit: KnownUnit): readonly Tile[] {
  const { order } = unit;
  if (order?.do === "move") return order.via;
  if (order?.do === "attackTile") return [order.tile];
  const target = order?.do === "attackUnit" ? sightedEnemy(view, order.target) : undefined;
  if (target) return [target.tile];
  const posture = order || unit.route.length > 0 ? undefined : mandateOf(view, unit)?.posture;
  return posture?.is === "march" ? [posture.to] : [];
}

/** The place and path of a friend who is in the way of an aim. */
function pathNear(view: View, aim: Tile): Tile[] | undefined {
  const { board, side } = view;
  const geometry = geometryOf(board.grid);
  // A mission lasts two turns, so a path counts for as many tiles as the friend could cover in two, by road.
  const stepsOf = (friend: KnownUnit): number => Math.floor((2 * allowance(friend)) / RULES.movement.road);
  const away = ({ tile }: KnownUnit): number => distance(board.grid, aim, tile);
  const near = board.units.filter(
    (friend): friend is KnownUnit => friend?.side === side && away(friend) <= DANGER + stepsOf(friend),
  );
  for (const friend of near.sort((a, b) => away(a) - away(b))) {
    const path = [friend.tile, ...pathOf(view, friend, stepsOf(friend))];
    if (isDangerClose(geometry, RULES.rockets, aim, path)) return path;
  }
  return undefined;
}

/**
 * The first steps of an itinerary, with the legs that are not planned yet planned as the unit would plan them now.
 * Of a March that has no route at all, only the start is planned, and by the ground alone.
 */
function pathOf(view: View, unit: KnownUnit, steps: number): Tile[] {
  const { board } = view;
  const path: Tile[] = [];
  for (const stop of itinerary(view, unit)) {
    if (path.length >= steps) break;
    const from = path.at(-1) ?? unit.tile;
    const away = distance(board.grid, from, stop);
    if (path.length === 0 && !unit.order && away > 1)
      return findRoute(board, unit, from, stop, { horizon: steps, toll: () => 0 })?.slice(0, steps) ?? [];
    if (away === 1) path.push(stop);
    else path.push(...(findRoute(board, unit, from, stop) ?? []));
  }
  return path.slice(0, steps);
}

function geometryOf(grid: Grid): Geometry<Tile> {
  const mean = (tiles: readonly Tile[], axis: Int16Array): number =>
    Math.round(tiles.reduce((sum, tile) => sum + axis[tile], 0) / tiles.length);
  return {
    distance: (a, b) => distance(grid, a, b),
    centre: (tiles) => mean(tiles, grid.y) * grid.width + mean(tiles, grid.x),
  };
}
