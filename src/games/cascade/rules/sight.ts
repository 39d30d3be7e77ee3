/**
 * Which tiles a seat sees. Each tile counts its watchers, so a step touches only the edges of the unit's square,
 * and a seat looks at a tile only when its count leaves or reaches zero.
 */
import type { Tile } from "../model/grid.ts";
import { CITY, UNEXPLORED } from "../model/ground.ts";
import { fade, glimpse, glimpseCity } from "./glimpse.ts";
import type { Staff, World } from "./world.ts";

/** A radius that covers no tile. */
const NOTHING = -1;

/** Adds (1) or removes (−1) a watcher for every seat of a side. */
export function postWatcher(world: World, side: number, centre: Tile, radius: number, change: 1 | -1): void {
  for (const staff of world.staffs) {
    if (staff.view.side === side) watch(world, staff, change, centre, radius, centre, NOTHING);
  }
}

/** Adds or removes a watcher on a single tile for one seat, as an Alarm does. */
export function showTile(world: World, staff: Staff, tile: Tile, change: 1 | -1): void {
  watch(world, staff, change, tile, 0, tile, NOTHING);
}

export function moveWatcher(world: World, staff: Staff, from: Tile, oldRadius: number, to: Tile, radius: number): void {
  watch(world, staff, 1, to, radius, from, oldRadius);
  watch(world, staff, -1, from, oldRadius, to, radius);
}

/** Changes the count on one square of tiles, except where a second square overlaps it. */
function watch(
  world: World,
  staff: Staff,
  change: 1 | -1,
  centre: Tile,
  radius: number,
  other: Tile,
  otherRadius: number,
): void {
  const { width, height, x, y } = world.board.grid;
  const { watchers } = staff.view;
  const left = Math.max(0, x[centre] - radius);
  const right = Math.min(width - 1, x[centre] + radius);
  const bottom = Math.min(height - 1, y[centre] + radius);
  for (let row = Math.max(0, y[centre] - radius); row <= bottom; row++) {
    const overlaps = Math.abs(row - y[other]) <= otherRadius;
    for (let column = left; column <= right; column++) {
      if (overlaps && Math.abs(column - x[other]) <= otherRadius) {
        column = x[other] + otherRadius;
        continue;
      }
      const tile = row * width + column;
      const count = watchers[tile] + change;
      watchers[tile] = count;
      if (count === 0) conceal(world, staff, tile);
      else if (count === change) reveal(world, staff, tile);
    }
  }
}

function reveal(world: World, staff: Staff, tile: Tile): void {
  const { ground, first, units } = world.board;
  if (staff.view.board.ground[tile] === UNEXPLORED) {
    staff.view.board.ground[tile] = ground[tile];
    staff.news.tiles.push(tile);
  }
  dateCity(world, staff, tile);
  for (let unit = units[first[tile]]; unit; unit = units[unit.next]) glimpse(staff, unit);
}

function conceal(world: World, staff: Staff, tile: Tile): void {
  const { first, units } = staff.view.board;
  dateCity(world, staff, tile);
  for (let known = units[first[tile]]; known; known = units[first[tile]]) fade(staff, known);
}

function dateCity({ board, turn }: World, staff: Staff, tile: Tile): void {
  const city = board.ground[tile] === CITY ? board.cities.get(tile) : undefined;
  if (city) glimpseCity(staff, city, turn);
}
