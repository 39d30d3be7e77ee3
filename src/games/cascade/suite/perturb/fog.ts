/** A world as it lies before one seat, sorted by what the seat may know of each part, and drawing from it. */
import type { Draw } from "../../../../core/draw.ts";
import { pick, type Roll } from "../../ai/random/roll.ts";
import { type Board, unitsOf } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { STEP_COST } from "../../model/ground.ts";
import type { City } from "../../model/pieces.ts";
import type { Piece, Staff, World } from "../../rules/world.ts";
import type { Vantage } from "./exposure.ts";
import { lookoutOf } from "./lookout.ts";

/** Lists of units, cities and tiles are sorted with the nearest to the seat's sight first. */
export interface Fog {
  readonly world: World;
  /** The staffs of the seats that are still playing: other sides', and the seat's allies'. */
  readonly rivals: readonly Staff[];
  readonly allies: readonly Staff[];
  /** Other sides' units: out of sight; in sight but not adjacent; adjacent. None of the seen fought last turn. */
  readonly unseen: readonly Piece[];
  readonly distant: readonly Piece[];
  readonly adjacent: readonly Piece[];
  /** Every unit and city, whosever it is. */
  readonly units: readonly Piece[];
  readonly cities: readonly City[];
  /** Tiles out of sight with no unit or city on them. */
  readonly dark: readonly Tile[];
  readonly unseenCities: readonly City[];
  readonly roll: Roll;
}

/** Changes the world, and says whether it found anything to change. */
export type Change = (fog: Fog) => boolean;

export function fogOf(world: World, { seat, roll, walls, alarmed, fought }: Vantage, draw: Draw): Fog {
  const { board } = world;
  const side = board.sides[seat];
  const standing = roll.map((unit) => ({ unit, tiles: [unit.tile] }));
  const { sighted, adjacent } = lookoutOf(board, side, standing, walls, alarmed);
  const tiles = outwardFrom(board, sighted);
  const rank = new Int32Array(board.grid.size);
  for (const [index, tile] of tiles.entries()) rank[tile] = index;
  const nearestFirst = (a: { tile: Tile }, b: { tile: Tile }): number => rank[a.tile] - rank[b.tile];
  const units = unitsOf(board).sort(nearestFirst);
  const cities = [...board.cities.values()].sort(nearestFirst);
  const others = units.filter((unit) => unit.side !== side);
  const seen = others.filter(({ tile, mark }) => sighted.has(tile) && !fought.has(mark));
  const playing = world.staffs.filter((_, other) => other !== seat && !world.out.includes(other));
  let rolls = 0;
  return {
    world,
    rivals: playing.filter(({ view }) => view.side !== side),
    allies: playing.filter(({ view }) => view.side === side),
    unseen: others.filter(({ tile }) => !sighted.has(tile)),
    distant: seen.filter(({ tile }) => !adjacent.has(tile)),
    adjacent: seen.filter(({ tile }) => adjacent.has(tile)),
    units,
    cities,
    dark: tiles.slice(sighted.size).filter((tile) => board.count[tile] === 0 && !board.cities.has(tile)),
    unseenCities: cities.filter(({ tile }) => !sighted.has(tile)),
    roll: (below) => draw(world.turn, rolls++, "perturb", below),
  };
}

/** These tiles, then all the others, nearest to them first. */
function outwardFrom({ grid }: Board, start: ReadonlySet<Tile>): Tile[] {
  const tiles = [...start];
  const reached = new Uint8Array(grid.size);
  for (const tile of tiles) reached[tile] = 1;
  for (const tile of tiles) {
    for (const next of grid.neighbours[tile]) {
      if (!reached[next]) tiles.push(next);
      reached[next] = 1;
    }
  }
  return tiles;
}

/** A tile out of sight on which a unit could be put. */
export function openTile(fog: Fog): Tile | undefined {
  const open = fog.dark.filter((tile) => STEP_COST[fog.world.board.ground[tile]] > 0);
  return nearish(fog, open);
}

/** Leaks are likeliest just beyond sight, so the start of a list is drawn most often. */
export function nearish<T>({ roll }: Fog, list: readonly T[]): T | undefined {
  return list.length === 0 ? undefined : list[roll(1 + roll(list.length))];
}

export function anyOf<T>({ roll }: Fog, list: readonly T[]): T {
  return pick(roll, list);
}

export function given<T>(found: T | undefined, change: (value: T) => unknown): boolean {
  return found !== undefined && change(found) !== false;
}
