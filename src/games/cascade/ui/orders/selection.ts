/** Which of the seat's units are in hand. */
import { type Area, contains } from "../../../../ui/frame.ts";
import { nearest } from "../../command/places.ts";
import { stackAt } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { type KnownUnit, ownUnits, type View } from "../../view/view.ts";
import { byWeight, centreOf } from "../map/scene.ts";

export type Selection = readonly UnitId[];

/** The seat's own units on a tile, the face of the stack first. */
export function ownStack(view: View, tile: Tile): KnownUnit[] {
  return stackAt(view.board, tile)
    .filter(({ owner }) => owner === view.seat)
    .sort(byWeight);
}

/** Picking a stack again and again takes each of its units in turn, then all of them, then none. */
export function cycleStack(view: View, selection: Selection, tile: Tile): Selection {
  const stack = ownStack(view, tile).map(({ id }) => id);
  if (selection.length === stack.length && stack.every((id) => selection.includes(id))) return [];
  const next = selection.length === 1 ? stack.indexOf(selection[0]) + 1 : 0;
  return next < stack.length ? [stack[next]] : stack;
}

/** Adds the units, or takes them away if they are all selected already. */
export function toggle(selection: Selection, units: readonly KnownUnit[]): Selection {
  const ids = units.map(({ id }) => id);
  return ids.every((id) => selection.includes(id))
    ? selection.filter((id) => !ids.includes(id))
    : [...new Set([...selection, ...ids])];
}

export function unitsInBox(view: View, box: Area): Selection {
  const inside = ({ tile }: KnownUnit): boolean => contains(box, centreOf(view.board.grid, tile), 0.25);
  return ownUnits(view)
    .filter(inside)
    .map(({ id }) => id);
}

/** The first of the units that comes after the selection, going round. */
export function nextAfter(units: readonly KnownUnit[], selection: Selection): KnownUnit | undefined {
  return units.find(({ id }) => id > (selection[0] ?? 0)) ?? units[0];
}

/** The tile of the unit that is nearest to the middle of them all. */
export function middleOf({ board: { grid } }: View, units: readonly KnownUnit[]): Tile {
  const tiles = units.map(({ tile }) => tile);
  const mean = (axis: Int16Array): number =>
    Math.round(tiles.reduce((sum, tile) => sum + axis[tile], 0) / tiles.length);
  return nearest(grid, mean(grid.y) * grid.width + mean(grid.x), tiles) ?? tiles[0];
}
