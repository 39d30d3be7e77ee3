/**
 * Where the capitals stand: in a ring, allies next to each other.
 *
 * The seed turns and flips the ring, so whatever one corner is worth, no seat number gets it more often.
 */
import type { Seat } from "../../../core/game.ts";
import type { Tile } from "../model/grid.ts";
import { type Draft, opposite } from "./draft.ts";

export interface Start {
  readonly seat: Seat;
  readonly side: number;
  readonly tile: Tile;
}

type Place = readonly [across: number, down: number];

/** Hundredths of a 4:3 map, by seat count. Neighbours are equally far apart, with about as much land behind each. */
// biome-ignore format: one ring a line
const RINGS: Readonly<Record<number, readonly Place[]>> = {
  3: [[24, 17], [76, 17], [50, 85]],
  4: [[21, 17], [79, 17], [79, 83], [21, 83]],
  5: [[50, 11], [86, 34], [69, 84], [31, 84], [14, 34]],
  6: [[13, 50], [35, 11], [65, 11], [87, 50], [65, 89], [35, 89]],
};

/** In order round the ring. On a symmetric map, the second half stands opposite the first. */
export function placeStarts(draft: Draft, sides: readonly number[]): Start[] {
  const { grid, draw } = draft;
  const count = sides.length;
  const ring = RINGS[count] ?? facing([12, 28 + draw("latitude", 0, 45)]);
  const turn = draw("turn", 0, count);
  const along = (axis: number, place: Place, length: number): number => {
    const step = Math.round((place[axis] * (length - 1)) / 100);
    return draw("flip", axis, 2) === 0 ? step : length - 1 - step;
  };
  const tileAt = (index: number): Tile => {
    if (draft.symmetric && index >= count / 2) return opposite(grid, tileAt(index - count / 2));
    const place = ring[(index + turn) % count];
    return along(1, place, grid.height) * grid.width + along(0, place, grid.width);
  };
  return sides
    .map((side, seat) => ({ seat, side }))
    .sort((a, b) => a.side - b.side || a.seat - b.seat)
    .map((start, index) => ({ ...start, tile: tileAt(index) }));
}

function facing([across, down]: Place): Place[] {
  return [
    [across, down],
    [100 - across, 100 - down],
  ];
}
