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

/** The farthest from the Rockets that a friend can be in the way: their range, and 2.5 blasts rounded up. */
const DANGER = UNITS.rockets.range + 3 * RULES.rockets.blast;

/** The densest safe cluster in sight, among the aims that `allowed` lets through. */
export function planFire(
  view: View,
  rockets: KnownUnit,
  allowed: (aim: Tile) => boolean = () => true,
): FireDecision<Tile> {
  const { board, side } = view;
  const held = tilesHeld(board, rockets.tile, rockets.type.range + RULES.rockets.cluster, ~sideBit(side));
  if (held.length === 0) return { verdict: "no target" };
  return chooseAim(geometryOf(board.grid), RULES.rockets, {
    enemies: held.flatMap((tile) => stackAt(board, tile).map(() => tile)),
    friends: friendsAndPaths(view, rockets),
    canLay: (aim) => inRange(view, rockets, aim) && allowed(aim),
  });
}

/** Whether a friend or ally is, or is ordered to be, too near an aim for a mission to open on it. */
export function isUnsafe(view: View, rockets: KnownUnit, aim: Tile): boolean {
  return isDangerClose(geometryOf(view.board.grid), RULES.rockets, aim, friendsAndPaths(view, rockets));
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

function friendsAndPaths(view: View, rockets: KnownUnit): Tile[] {
  const { board, side } = view;
  const places = new Set<Tile>();
  for (const friend of board.units) {
    if (friend?.side !== side) continue;
    // A mission lasts two turns, so a path counts for as many tiles as the friend could cover in two, by road.
    const steps = Math.floor((2 * allowance(friend)) / RULES.movement.road);
    if (distance(board.grid, rockets.tile, friend.tile) > DANGER + steps) continue;
    places.add(friend.tile);
    for (const ahead of pathOf(view, friend, steps)) places.add(ahead);
  }
  return [...places];
}

/** The first steps of an itinerary, with the legs that are not planned yet planned as the unit would plan them now. */
function pathOf(view: View, unit: KnownUnit, steps: number): Tile[] {
  const path: Tile[] = [];
  for (const stop of itinerary(view, unit)) {
    if (path.length >= steps) break;
    path.push(...(findRoute(view.board, unit, path.at(-1) ?? unit.tile, stop) ?? []));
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
