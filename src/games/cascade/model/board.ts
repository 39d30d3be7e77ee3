/**
 * Ground, cities and stacks. The true world has one board and each seat has another, holding what it knows, so a
 * rule written once over a board serves play, previews and lookahead.
 *
 * Questions about a tile are answered from flat layers, and a stack is a list linked by number, so asking allocates
 * nothing and a copy is a few block moves.
 */
import type { Seat } from "../../../core/game.ts";
import { anyWithin, type Grid, type Tile } from "./grid.ts";
import { CITY, SIGHT_BONUS } from "./ground.ts";
import { type City, NEUTRAL, type Unit } from "./pieces.ts";
import { RULES } from "./table.ts";

/** More units than a game ever raises. Ids also come from saved games, and a list must not grow to meet any number. */
const MOST_UNITS = 1 << 20;

export interface Board<U extends Unit = Unit, C extends City = City> {
  readonly grid: Grid;
  /** The side of each seat. */
  readonly sides: readonly number[];
  readonly ground: Uint8Array;
  readonly cities: Map<Tile, C>;
  /** By id. Ids start at 1, and a unit that is gone leaves a gap. */
  readonly units: (U | undefined)[];
  /** By tile: the stack's lowest id, its size, its side's bit, and that bit again if it has a zone of control. */
  readonly first: Int32Array;
  readonly count: Uint8Array;
  readonly holder: Uint8Array;
  readonly control: Uint8Array;
  /** By row: how many units in it can support from a distance. Most rows have none, and need not be searched. */
  readonly guns: Uint16Array;
}

export function makeBoard<U extends Unit, C extends City>(grid: Grid, sides: readonly number[]): Board<U, C> {
  if (!sides.every((side) => side < RULES.seats.most)) throw new Error("no game has these sides");
  const layer = (): Uint8Array => new Uint8Array(grid.size);
  const first = new Int32Array(grid.size);
  return {
    grid,
    sides,
    ground: layer(),
    cities: new Map(),
    units: [undefined],
    first,
    count: layer(),
    holder: layer(),
    control: layer(),
    guns: new Uint16Array(grid.height),
  };
}

export function copyBoard<U extends Unit, C extends City>(board: Board<U, C>, copyUnit: (unit: U) => U): Board<U, C> {
  const cities = new Map<Tile, C>();
  for (const city of board.cities.values()) cities.set(city.tile, { ...city });
  return {
    grid: board.grid,
    sides: board.sides,
    ground: board.ground.slice(),
    cities,
    units: board.units.map((unit) => unit && copyUnit(unit)),
    first: board.first.slice(),
    count: board.count.slice(),
    holder: board.holder.slice(),
    control: board.control.slice(),
    guns: board.guns.slice(),
  };
}

export function sideOf(board: Pick<Board, "sides">, owner: Seat): number {
  return owner === NEUTRAL ? NEUTRAL : board.sides[owner];
}

/** A side as a bit of the `holder` and `control` layers. */
export function sideBit(side: number): number {
  return 1 << (side - NEUTRAL);
}

/** Every unit, lowest id first. */
export function unitsOf<U extends Unit>(board: Board<U>): U[] {
  return board.units.filter((unit) => unit !== undefined);
}

/** The units on a tile, lowest id first. */
export function stackAt<U extends Unit>({ units, first }: Board<U>, tile: Tile): U[] {
  const stack: U[] = [];
  for (let unit = units[first[tile]]; unit; unit = units[unit.next]) stack.push(unit);
  return stack;
}

export function heldByFriend(board: Board, side: number, tile: Tile): boolean {
  return board.holder[tile] === sideBit(side);
}

export function heldByEnemy(board: Board, side: number, tile: Tile): boolean {
  return (board.holder[tile] & ~sideBit(side)) !== 0;
}

/** The city on a tile, if a side could take it: not its own, and not ruins. */
export function foreignCity(board: Board, side: number, tile: Tile): City | undefined {
  const city = board.ground[tile] === CITY ? board.cities.get(tile) : undefined;
  return city && city.size !== "ruins" && sideOf(board, city.owner) !== side ? city : undefined;
}

/** Whether there is a stack on a tile with nobody in it who could fight. */
export function isHelpless({ units, first }: Board, tile: Tile): boolean {
  for (let unit = units[first[tile]]; unit; unit = units[unit.next]) if (!unit.type.helpless) return false;
  return first[tile] !== 0;
}

/** The tiles within a radius that are held by one of these sides' bits, lowest first. */
export function tilesHeld({ grid, holder }: Board, centre: Tile, radius: number, bits: number): Tile[] {
  const tiles: Tile[] = [];
  const left = Math.max(0, grid.x[centre] - radius);
  const right = Math.min(grid.width - 1, grid.x[centre] + radius);
  const bottom = Math.min(grid.height - 1, grid.y[centre] + radius);
  for (let row = Math.max(0, grid.y[centre] - radius); row <= bottom; row++) {
    for (let tile = row * grid.width + left, last = tile + right - left; tile <= last; tile++) {
      if (holder[tile] & bits) tiles.push(tile);
    }
  }
  return tiles;
}

export function inEnemyZone(board: Board, side: number, tile: Tile): boolean {
  const { grid, control } = board;
  if (grid.edge[tile]) return anyWithin(grid, control, tile, 1, ~sideBit(side));
  const above = tile - grid.width;
  const below = tile + grid.width;
  // biome-ignore format: laid out as on the map
  const around =
    control[above - 1] | control[above] | control[above + 1] |
    control[tile - 1] | control[tile] | control[tile + 1] |
    control[below - 1] | control[below] | control[below + 1];
  return (around & ~sideBit(side)) !== 0;
}

export function sightRadius(board: Board, unit: Unit): number {
  return unit.type.sight + SIGHT_BONUS[board.ground[unit.tile]];
}

/** Enters a unit under its id, on no tile yet. An id that is taken would tie a stack into a loop. */
export function enrol<U extends Unit>(board: Board<U>, unit: U): void {
  const { id } = unit;
  if (!Number.isInteger(id) || id < 1 || board.units[id]) throw new Error(`no new unit can have the id ${id}`);
  reserveIds(board, id + 1);
  board.units[id] = unit;
}

/** Makes room for every id below `next`. */
export function reserveIds({ units }: Board, next: number): void {
  if (next > MOST_UNITS) throw new Error("no game has so many units");
  while (units.length < next) units.push(undefined);
}

/** Puts an enrolled unit into the stack on a tile. */
export function place(board: Board, unit: Unit, tile: Tile): void {
  const before = predecessor(board, tile, unit);
  unit.tile = tile;
  unit.next = before ? before.next : board.first[tile];
  if (before) before.next = unit.id;
  else board.first[tile] = unit.id;
  board.count[tile]++;
  if (unit.type.support > 1) board.guns[board.grid.y[tile]]++;
  board.holder[tile] = sideBit(unit.side);
  if (unit.type.line) board.control[tile] = sideBit(unit.side);
}

/** Takes a unit out of its stack. It stays enrolled, and keeps the tile as the last place it stood. */
export function lift(board: Board, unit: Unit): void {
  const { tile } = unit;
  const before = predecessor(board, tile, unit);
  if (before) before.next = unit.next;
  else board.first[tile] = unit.next;
  unit.next = 0;
  if (unit.type.support > 1) board.guns[board.grid.y[tile]]--;
  if (--board.count[tile] === 0) board.holder[tile] = 0;
  board.control[tile] = lineUnitsAt(board, tile) > 0 ? board.holder[tile] : 0;
}

export function lineUnitsAt({ units, first }: Board, tile: Tile): number {
  let count = 0;
  for (let unit = units[first[tile]]; unit; unit = units[unit.next]) if (unit.type.line) count++;
  return count;
}

function predecessor({ units, first }: Board, tile: Tile, unit: Unit): Unit | undefined {
  let before: Unit | undefined;
  for (let other = units[first[tile]]; other && other.id < unit.id; other = units[other.next]) before = other;
  return before;
}
