/** What stands on a board: units and cities. */
import type { Seat } from "../../../core/game.ts";
import type { Tile } from "./grid.ts";
import { CITY_YIELD, type CitySize, RULES, type UnitKind, type UnitType } from "./table.ts";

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
}

/** What a city is, whoever holds it. A city is named by its tile. */
export interface Site {
  readonly tile: Tile;
  readonly name: string;
  readonly size: CitySize;
  readonly landmark: boolean;
  /** The seat that it was the capital of at the start. */
  readonly capital: Seat | null;
}

export interface City extends Site {
  owner: Seat;
  industry: number;
  build: UnitKind | null;
  repeat: boolean;
  /** Works sunk in the build so far. Its Manpower is paid with the first of them. */
  progress: number;
  /** The turn in which the build was ordered. Older builds are paid for first. */
  ordered: number;
}

export function incomeOf(city: City): { works: number; manpower: number } {
  const { works, manpower } = CITY_YIELD[city.size];
  const bonus = 1000 + RULES.economy.industryBonus * (city.industry - 1);
  return { works: Math.floor((works * bonus) / 1000), manpower: Math.floor((manpower * bonus) / 1000) };
}

/** The most Works that a city can put into its build in one turn. */
export function buildRate(city: City): number {
  return RULES.economy.buildRate * city.industry;
}

export function standingOf({ landmark, capital }: Site): number {
  const { standing } = RULES;
  return standing.city + (landmark ? standing.landmark : 0) + (capital === null ? 0 : standing.capital);
}
