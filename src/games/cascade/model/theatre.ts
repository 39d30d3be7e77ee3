/** A game's opening position, whether it was generated from a seed or read from a map file. */
import type { Seat } from "../../../core/game.ts";
import type { Tile } from "./grid.ts";
import type { Fitness, Site, Stance } from "./pieces.ts";
import type { UnitKind } from "./table.ts";
import type { Schedule, Tally } from "./victory.ts";

export interface Settlement extends Site {
  readonly owner: Seat;
  readonly industry: number;
  /** A city that a seat starts with is fully integrated, unless this says otherwise. */
  readonly integration?: number;
  /** Built again and again until the seat says otherwise. */
  readonly build?: UnitKind;
  /** The Works already in its side's Great Work, which it goes on building. */
  readonly sunk?: number;
  /** It need not be reachable from the other cities. */
  readonly isolated?: true;
}

export interface Deployment extends Partial<Fitness> {
  readonly kind: UnitKind;
  readonly owner: Seat;
  readonly tile: Tile;
  readonly stance?: Stance;
  /** Every rival starts with it as a contact, even out of sight. */
  readonly known?: true;
}

/** What a seat has to show for the turns before a game that starts in mid-course. The scores are its side's. */
export interface Footing {
  readonly seat: Seat;
  readonly works?: number;
  readonly manpower?: number;
  readonly tenure?: number;
  readonly vigil?: number;
  readonly led?: number;
  readonly ascendancy?: number;
  /** It knows all the ground, and every city as it stands. */
  readonly explored?: true;
}

export interface Theatre {
  readonly width: number;
  readonly height: number;
  /** The side of each seat. Sides are numbered from 0, with no gaps. */
  readonly sides: readonly number[];
  /** By tile. A city's tile is exactly `CITY`, with no road on it, and no tile is unexplored. */
  readonly ground: Uint8Array;
  /** Lowest tile first. */
  readonly cities: readonly Settlement[];
  /** The neutral cities' Militia included. */
  readonly units: readonly Deployment[];
  readonly schedule: Schedule;
  /** The first turn to be played, if it is not 1. */
  readonly turn?: number;
  readonly footings?: readonly Footing[];
  /** Tallies whose Landmarks are not left to the dice. */
  readonly tallies?: readonly Tally[];
}
