/**
 * What one seat knows. The world keeps one of these for each seat and corrects it as units act; a page, an agent or
 * the replay viewer builds an equal one from the seat's updates.
 */
import type { Outcome, Seat } from "../../../core/game.ts";
import { type Board, copyBoard, makeBoard, sideOf, unitsOf } from "../model/board.ts";
import { type Duty, NO_DUTY, NO_PLANS, type Plans } from "../model/duty.ts";
import { gridOf, type Tile } from "../model/grid.ts";
import type { Order } from "../model/orders.ts";
import { type City, type Unit, type UnitId, VETERAN } from "../model/pieces.ts";
import type { UnitType } from "../model/table.ts";
import { type Gazette, NO_GAZETTE, type Schedule, type Score } from "../model/victory.ts";

/** How well a unit is seen. Out of sight, it is a remembered contact and stands in no stack. */
export type Sight = 0 | 1 | 2 | 3;
export const REMEMBERED = 0;
/** In sight: type and owner. */
export const SIGHTED = 1;
/** Adjacent: Stance, works, supply, and strength to within the margin. */
export const ADJACENT = 2;
/** Friends, and enemies after a Clash this turn or last. */
export const EXACT = 3;

/** The turn of something that has not happened. */
export const NEVER = -1;

/** Beyond what its `sight` shows, a contact keeps the figures that were last seen. */
export interface KnownUnit extends Unit {
  sight: Sight;
  /** The sight at which its strength was last read; 0 if it never was. */
  gauged: Sight;
  /** The turn in which it came into sight or, for a remembered contact, was last seen. */
  since: number;
  /** The turn of its latest Clash with this side. */
  clashed: number;
  /** The seat's own units only: its Task, and the standing orders beneath that. */
  order: Order | null;
  duty: Duty;
  /** The tiles that it is still to step on before its next waypoint. An ally's go on with the waypoints after that. */
  route: readonly Tile[];
}

/** Only its owner knows a city's Ledger. A public city that was never seen has Industry 0 and its first owner. */
export interface KnownCity extends City {
  /** The turn in which it last came into sight or left it. */
  seen: number;
}

/** What a seat is told once, at the start. */
export interface Opening {
  readonly seat: Seat;
  readonly width: number;
  readonly height: number;
  readonly sides: readonly number[];
  readonly schedule: Schedule;
}

export interface View {
  readonly opening: Opening;
  readonly seat: Seat;
  readonly side: number;
  readonly board: Board<KnownUnit, KnownCity>;
  /** By tile: how many friendly units and cities, and Alarms, show it now. */
  readonly watchers: Uint16Array;
  /** The turn that is being ordered or played, from 1. */
  turn: number;
  works: number;
  manpower: number;
  plans: Plans;
  gazette: Gazette;
  /** By side. */
  scores: readonly Score[];
  /** Seats that have resigned or lost their last city. */
  out: readonly Seat[];
  outcome: Outcome | null;
}

export const NO_ROUTE: readonly Tile[] = [];

export function makeView(opening: Opening): View {
  const { seat, sides } = opening;
  const board = makeBoard<KnownUnit, KnownCity>(gridOf(opening.width, opening.height), sides);
  const watchers = new Uint16Array(board.grid.size);
  return {
    opening,
    seat,
    side: sides[seat],
    board,
    watchers,
    turn: 1,
    works: 0,
    manpower: 0,
    plans: NO_PLANS,
    gazette: NO_GAZETTE,
    scores: [],
    out: [],
    outcome: null,
  };
}

export function copyView(view: View): View {
  const { opening, seat, side, turn, works, manpower, plans, gazette, scores, out, outcome } = view;
  const [board, watchers] = [copyBoard(view.board, copyKnown), view.watchers.slice()];
  return { opening, seat, side, board, watchers, turn, works, manpower, plans, gazette, scores, out, outcome };
}

/** A unit of which nothing is known yet but what it is and whose. */
export function makeContact(view: View, id: UnitId, type: UnitType, owner: Seat, tile: Tile): KnownUnit {
  return {
    id,
    type,
    owner,
    side: sideOf(view.board, owner),
    tile,
    next: 0,
    strength: 100,
    disorder: 0,
    works: 0,
    unsupplied: 0,
    stance: "hold",
    fielded: VETERAN,
    spent: 0,
    banked: 0,
    sight: REMEMBERED,
    gauged: 0,
    since: view.turn,
    clashed: NEVER,
    order: null,
    duty: NO_DUTY,
    route: NO_ROUTE,
  };
}

export function inSight(view: View, tile: Tile): boolean {
  return view.watchers[tile] > 0;
}

export function ownUnits(view: View): KnownUnit[] {
  return unitsOf(view.board).filter((unit) => unit.owner === view.seat);
}

export function ownCities(view: View): KnownCity[] {
  return [...view.board.cities.values()].filter((city) => city.owner === view.seat);
}

/** The enemy or neutral unit with this id, if it is in sight. */
export function sightedEnemy(view: View, id: UnitId): KnownUnit | undefined {
  const unit = view.board.units[id];
  return unit && unit.side !== view.side && unit.sight !== REMEMBERED ? unit : undefined;
}

/** The tiles that rivals' Alarms show to a side. */
export function alarmSites({ alarms }: Gazette, side: number): Tile[] {
  return alarms.flatMap((alarm) => (alarm.side === side ? [] : alarm.sites));
}

/** Spelt out in the order of `makeContact`: a spread would give copies a second shape, and slow every rule down. */
export function copyKnown(unit: KnownUnit): KnownUnit {
  const { id, type, owner, side, tile, next, strength, disorder, works, unsupplied, stance, fielded, spent, banked } =
    unit;
  const { sight, gauged, since, clashed, order, duty, route } = unit;
  // biome-ignore format: two lines, as above
  return {
    id, type, owner, side, tile, next, strength, disorder, works, unsupplied, stance, fielded, spent, banked,
    sight, gauged, since, clashed, order, duty, route,
  };
}
