/**
 * What a seat knows. The ground, the flags, the score and how the armies deployed are public, and so is every wound,
 * since each side deals or takes it. The one secret is where an enemy has gone since it was last in sight.
 *
 * An update is a whole view. That costs a few bytes, and leaves `absorb` with nothing to do.
 */
import type { Draw, Seat } from "fairfoe";
import type { Board, Tile, Unit } from "./board.ts";
import { copyBoard, copyUnit, distance, KINDS, landOf, moverOf, sees } from "./board.ts";
import type { Orders } from "./rules.ts";

export interface Sighting {
  readonly at: Tile;
  readonly turn: number;
}

export interface World extends Board {
  /** By unit id: where and when its enemy last saw it. */
  readonly sightings: Sighting[];
  /** The orders of the turn just played. */
  orders: Orders;
}

/** Its `units` are the seat's own, and the enemies in sight. */
export interface View extends Board {
  readonly seat: Seat;
  /** The other enemies, each at the place where it was last seen. */
  readonly unseen: readonly (Unit & Sighting)[];
  /** The seat's own orders, if it has just moved. */
  readonly orders: Orders;
}

/** Both sides look about them at the end of each turn. */
export function look(world: World): void {
  for (const { id, seat, at } of world.units) {
    if (sees(world, 1 - seat, at)) world.sightings[id] = { at, turn: world.turn };
  }
}

export function report(world: World, seat: Seat): View {
  const { ground, flags, score, units, turn } = copyBoard(world);
  const inSight = (unit: Unit) => unit.seat === seat || sees(world, seat, unit.at);
  const shown = units.filter(inSight);
  const unseen = units
    .filter((unit) => !shown.includes(unit))
    .map((unit) => ({ ...unit, ...world.sightings[unit.id] }));
  return {
    ground,
    flags,
    score,
    units: shown,
    turn,
    seat,
    unseen,
    orders: moverOf(world) === seat ? [] : world.orders,
  };
}

/** A world with each unseen enemy somewhere in the fog. The imagined enemy is taken to know where our units are. */
export function imagine(view: View, draw: Draw): World {
  const world: World = Object.assign(copyBoard(view), { sightings: [], orders: view.orders });
  for (const { id, at } of view.units) world.sightings[id] = { at, turn: view.turn };
  const fog = landOf(view.ground).filter((tile) => !sees(view, view.seat, tile));
  for (const enemy of view.unseen) {
    world.sightings[enemy.id] = { at: enemy.at, turn: enemy.turn };
    world.units.push({ ...copyUnit(enemy), at: guessPlace(view, fog, enemy, draw) });
  }
  world.units.sort((a, b) => a.id - b.id);
  return world;
}

/** Guesses that an enemy has made for one of the flags, and takes for it the tile in the fog that best fits. */
function guessPlace(view: View, fog: Tile[], enemy: Unit & Sighting, draw: Draw): Tile {
  const goal = view.flags[draw(view.turn, enemy.id, "goal", view.flags.length)].at;
  const reach = KINDS[enemy.kind].move * (turnsHad(enemy.seat, view.turn) - turnsHad(enemy.seat, enemy.turn));
  const misfits = fog.map((tile) => 3 * Math.max(0, distance(enemy.at, tile) - reach) + distance(tile, goal));
  return fog.splice(misfits.indexOf(Math.min(...misfits)), 1)[0];
}

const turnsHad = (seat: Seat, turn: number): number => (turn + 1 - seat) >> 1;
