/**
 * The written sight rules, stated a second time over the true board. It shares no figure, count or knowledge with
 * the rules, so that a mistake in either shows up as a difference.
 */
import type { Board } from "../../model/board.ts";
import { type Tile, tilesWithin } from "../../model/grid.ts";
import { terrainOf } from "../../model/ground.ts";
import type { Trail } from "./chronicle.ts";

const SIGHT = { unit: 2, scout: 4, city: 3, hill: 1 };
/** Beside an enemy, a seat reads its strength to ±15: as one of 71–100, 41–70, 11–40 and 1–10. */
export const BAND = 30;

/** The tiles that a side stood on, stood beside, and had in sight. */
export interface Lookout {
  readonly trodden: ReadonlySet<Tile>;
  readonly adjacent: ReadonlySet<Tile>;
  readonly sighted: ReadonlySet<Tile>;
}

export function bandOf(strength: number): number {
  return Math.floor((100 - strength) / BAND);
}

export function citiesOf({ cities, sides }: Board, side: number): Tile[] {
  return [...cities.values()].filter(({ owner }) => sides[owner] === side).map(({ tile }) => tile);
}

/** What a side's units took in along their trails, its cities from their walls, and Alarms showed it. */
export function lookoutOf(
  board: Board,
  side: number,
  trails: Iterable<Trail>,
  cities: readonly Tile[],
  alarmed: readonly Tile[],
): Lookout {
  const lookout = { trodden: new Set<Tile>(), adjacent: new Set<Tile>(), sighted: new Set(alarmed) };
  const cover = (tiles: Set<Tile>, centre: Tile, radius: number): void => {
    for (const tile of tilesWithin(board.grid, centre, radius)) tiles.add(tile);
  };
  for (const city of cities) cover(lookout.sighted, city, SIGHT.city);
  for (const { unit, tiles } of trails) {
    if (unit.side !== side) continue;
    const radius = unit.type.kind === "scout" ? SIGHT.scout : SIGHT.unit;
    for (const tile of tiles) {
      lookout.trodden.add(tile);
      cover(lookout.adjacent, tile, 1);
      cover(lookout.sighted, tile, radius + (terrainOf(board.ground[tile]) === "hill" ? SIGHT.hill : 0));
      // A city can be taken and lost again within a turn.
      if (unit.type.line && (board.cities.get(tile)?.size ?? "ruins") !== "ruins")
        cover(lookout.sighted, tile, SIGHT.city);
    }
  }
  return lookout;
}
