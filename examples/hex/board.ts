/**
 * Hexes, ground and units: the words in which the rules and the agents both speak.
 *
 * A tile is `row * STRIDE + column`, and columns are doubled: neighbours in a row are two apart, and odd rows use the
 * odd columns. So every tile has the same six steps to its neighbours, and the ground is one string indexed by tile.
 */
import type { Seat } from "fairfoe";

export type Tile = number;
export type Kind = "foot" | "archer" | "rider";

export interface Unit {
  readonly id: number;
  readonly seat: Seat;
  readonly kind: Kind;
  at: Tile;
  health: number;
}

export interface Flag {
  readonly at: Tile;
  /** The last seat to have ended a move on it. */
  holder: Seat | null;
}

/** What a world and a view have in common, so that one set of rules plays on both. */
export interface Board {
  readonly ground: string;
  readonly flags: Flag[];
  readonly score: number[];
  /** The living, by rising id. */
  units: Unit[];
  turn: number;
}

/** Every kind sees at least as far as it moves. No move can meet a hidden unit, so a view can judge any order. */
export const KINDS = {
  foot: { health: 12, move: 2, range: 1, damage: 4, sight: 2 },
  archer: { health: 8, move: 2, range: 2, damage: 3, sight: 2 },
  rider: { health: 9, move: 3, range: 1, damage: 4, sight: 4 },
} as const;

export const PLAIN = ".";
export const WOOD = "^";
export const LAKE = "~";

export const STRIDE = 32;
export const STEPS = [2, STRIDE + 1, STRIDE - 1, -2, -STRIDE - 1, -STRIDE + 1];

/** Rows and cells are counted from 0, as they are written in a map. */
export const tileAt = (row: number, cell: number): Tile => row * STRIDE + cell * 2 + (row % 2);

export const nameOf = (tile: Tile): string => `${(tile % STRIDE) >> 1},${Math.floor(tile / STRIDE)}`;

export function distance(a: Tile, b: Tile): number {
  const across = Math.abs((a % STRIDE) - (b % STRIDE));
  const down = Math.abs(Math.floor(a / STRIDE) - Math.floor(b / STRIDE));
  return across > down ? (across + down) >> 1 : down;
}

export const isLand = (ground: string, tile: Tile): boolean => ground[tile] === PLAIN || ground[tile] === WOOD;

export function landOf(ground: string): Tile[] {
  const land: Tile[] = [];
  for (let tile = 0; tile < ground.length; tile++) if (isLand(ground, tile)) land.push(tile);
  return land;
}

export const unitAt = ({ units }: Board, tile: Tile): Unit | undefined => units.find((unit) => unit.at === tile);

export const armyOf = ({ units }: Board, seat: Seat): Unit[] => units.filter((unit) => unit.seat === seat);

export function sees({ units }: Board, seat: Seat, tile: Tile): boolean {
  return units.some((unit) => unit.seat === seat && distance(unit.at, tile) <= KINDS[unit.kind].sight);
}

export const moverOf = ({ turn }: Board): Seat => turn % 2;

export const copyUnit = ({ id, seat, kind, at, health }: Unit): Unit => ({ id, seat, kind, at, health });

export function copyBoard({ ground, flags, score, units, turn }: Board): Board {
  return {
    ground,
    flags: flags.map(({ at, holder }) => ({ at, holder })),
    score: [...score],
    units: units.map(copyUnit),
    turn,
  };
}
