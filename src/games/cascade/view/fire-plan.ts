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
import { RULES, UNITS } from "../model/table.ts";
import { inRange } from "./unit-faults.ts";
import { type KnownUnit, sightedEnemy, type View } from "./view.ts";

/** A mission lasts two turns, so a friend's path counts for as many tiles as it could cover in two, by road. */
function pathLength({ type }: Pick<KnownUnit, "type">): number {
  return Math.floor((2 * type.move * RULES.movement.pointsPerMove) / RULES.movement.road);
}
/** No friend farther than this from the Rockets can matter to them. */
const CONCERN = UNITS.rockets.range + 3 * RULES.rockets.blast + pathLength({ type: UNITS.scout });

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

function friendsAndPaths(view: View, rockets: KnownUnit): Tile[] {
  const { board, side } = view;
  const places = new Set<Tile>();
  for (const tile of tilesHeld(board, rockets.tile, CONCERN, sideBit(side))) {
    places.add(tile);
    for (const friend of stackAt(board, tile)) {
      for (const ahead of friend.route.slice(0, pathLength(friend))) places.add(ahead);
      for (const goal of goalsOf(view, friend))
        if (distance(board.grid, tile, goal) <= pathLength(friend)) places.add(goal);
    }
  }
  return [...places];
}

/** Where a Task sends a unit, beyond the leg that it has a route for. */
function goalsOf(view: View, { order }: KnownUnit): readonly Tile[] {
  if (order?.do === "move") return order.via;
  const goal =
    order?.do === "attackTile"
      ? order.tile
      : order?.do === "attackUnit"
        ? sightedEnemy(view, order.target)?.tile
        : undefined;
  return goal === undefined ? [] : [goal];
}

function geometryOf(grid: Grid): Geometry<Tile> {
  const mean = (tiles: readonly Tile[], axis: Int16Array): number =>
    Math.round(tiles.reduce((sum, tile) => sum + axis[tile], 0) / tiles.length);
  return {
    distance: (a, b) => distance(grid, a, b),
    centre: (tiles) => mean(tiles, grid.y) * grid.width + mean(tiles, grid.x),
  };
}
