/** What stands on a board: units and cities. */
import type { Seat } from "../../../core/game.ts";
import type { Tile } from "./grid.ts";
import { type Build, type CitySize, RULES, UNITS, type UnitType } from "./table.ts";

/** The owner, and the side, of whatever belongs to no seat. */
export const NEUTRAL = -1;

/** A unit's number on one board. Each seat numbers units as it learns of them, so numbers tell it nothing. */
export type UnitId = number;

export const STANCES = ["advance", "hold", "entrench", "withdraw"] as const;
export type Stance = (typeof STANCES)[number];

/** What a unit has used up this turn, as bits of `Unit.spent`. */
export const ACTED = 1;
export const SUPPORTED = 2;
export const REACTED = 4;

/** The `fielded` turn of a unit that began the game ready. */
export const VETERAN = -RULES.initiative.formingUpTurns;

/** The figures that decide how well a unit fights. */
export interface Fitness {
  strength: number;
  disorder: number;
  /** Field works, dug by entrenching and left behind by moving. */
  works: number;
  /** Upkeeps running without supply, counted up to the number that cuts a unit off. */
  unsupplied: number;
}

export interface Unit extends Fitness {
  readonly id: UnitId;
  readonly type: UnitType;
  readonly owner: Seat;
  readonly side: number;
  tile: Tile;
  /** The next unit in its stack, or 0. The board keeps it. */
  next: UnitId;
  stance: Stance;
  /** The first turn in which it could act. */
  fielded: number;
  spent: number;
  /** Movement points saved by halting for an Opportunity, to be spent next turn. */
  banked: number;
}

/** What a city is, whoever holds it. A city is named by its tile. */
export interface Site {
  readonly tile: Tile;
  readonly name: string;
  size: CitySize;
  readonly landmark: boolean;
  /** The seat that it was the capital of at the start. */
  readonly capital: Seat | null;
}

/** What only a city's owner knows of it. */
export interface Ledger {
  /** Both run from 0 to 100. */
  integration: number;
  unrest: number;
  levies: number;
  expansions: number;
  build: Build | null;
  repeat: boolean;
  /** Works sunk in the build so far. Its price is fixed, and its Manpower paid, with the first of them. */
  progress: number;
  price: number;
  manpowerPaid: number;
  /** The turn in which the build was ordered. Older builds are paid for first. */
  ordered: number;
  /** Whether Postings may give it a build when it has none, and the one that its build is for. */
  feeds: boolean;
  posting: number | null;
}

export const NO_BUILD = {
  build: null,
  repeat: false,
  progress: 0,
  price: 0,
  manpowerPaid: 0,
  ordered: 0,
  posting: null,
} as const;
export const BLANK_LEDGER: Readonly<Ledger> = {
  integration: 0,
  unrest: 0,
  levies: 0,
  expansions: 0,
  feeds: true,
  ...NO_BUILD,
};

export interface City extends Site, Ledger {
  owner: Seat;
  industry: number;
  /** The first seat to hold it, and the Integration that it had when that seat lost it. Only that seat knows. */
  founder: Seat;
  loyalty: number;
}

export function standingOf({ landmark, capital, size }: Site): number {
  const { standing } = RULES;
  if (size === "ruins") return 0;
  return standing.city + (landmark ? standing.landmark : 0) + (capital === null ? 0 : standing.capital);
}

export function isCutOff({ unsupplied }: Fitness): boolean {
  return unsupplied >= RULES.supply.cutOffAfter;
}

/** A Depot that has been emplaced, which shows as its works. It extends supply, and never moves again. */
export function isFixed({ type, works }: Unit): boolean {
  return type === UNITS.depot && works > 0;
}

/** Whether a unit can step from tile to tile. A Bomber only flies between cities. */
export function isMobile(unit: Unit): boolean {
  return unit.type.move > 0 && !isFixed(unit);
}

/** The Works that would be lost with a unit as it now is. */
export function worthOf({ type, strength }: Unit): number {
  return Math.ceil((type.works * strength) / 100);
}
