/** A game's opening position, whether it was generated from a seed or read from a map file. */
import type { Seat } from "../../../core/game.ts";
import type { Tile } from "./grid.ts";
import type { Fitness, Site, Stance } from "./pieces.ts";
import type { UnitKind } from "./table.ts";
import type { Schedule } from "./victory.ts";

export interface Settlement extends Site {
  readonly owner: Seat;
  readonly industry: number;
  /** A city that a seat starts with is fully integrated, unless this says otherwise. */
  readonly integration?: number;
  /** Built again and again until the seat says otherwise. */
  readonly build?: UnitKind;
}

export interface Deployment extends Partial<Fitness> {
  readonly kind: UnitKind;
  readonly owner: Seat;
  readonly tile: Tile;
  readonly stance?: Stance;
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
}
