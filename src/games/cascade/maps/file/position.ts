/** Whether a map file's lines, each sound alone, add up to a position that can be played. */
import { InputError } from "../../../../core/input-error.ts";
import { sideOf } from "../../model/board.ts";
import type { Grid, Tile } from "../../model/grid.ts";
import { CITY, STEP_COST, terrainOf } from "../../model/ground.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";
import type { Deployment, Settlement } from "../../model/theatre.ts";
import { travelCosts, UNREACHED } from "../travel.ts";
import { SYMBOLS } from "./legend.ts";
import { fail, type Line, quote } from "./lines.ts";

/** A position in the order that it was written, with the line that each part came from. */
export interface Written {
  readonly grid: Grid;
  readonly ground: Uint8Array;
  readonly rows: readonly Line[];
  readonly sides: readonly number[];
  readonly sidesLine: Line | undefined;
  readonly cities: ReadonlyMap<Line, Settlement>;
  readonly units: ReadonlyMap<Line, Deployment>;
}

/** Throws an `InputError` at the first fault. */
export function checkPosition(written: Written): void {
  const sites = checkCities(written);
  checkSeats(written);
  checkUnits(written, sites);
  checkReach(written);
}

function checkCities({ grid, ground, rows, cities }: Written): Map<Tile, Settlement> {
  const sites = new Map<Tile, Settlement>();
  for (const [line, city] of cities) {
    const { tile, name, capital } = city;
    if (ground[tile] !== CITY) {
      fail(line, `${placeOf(grid, tile)} is ${terrainOf(ground[tile])}, not ${SYMBOLS.city}; places count from 0,0`);
    }
    for (const other of sites.values()) {
      if (other.tile === tile) fail(line, `${quote(other.name)} already stands at ${placeOf(grid, tile)}`);
      if (other.name.toLowerCase() === name.toLowerCase()) fail(line, `two cities are named ${quote(name)}`);
      if (capital !== null && other.capital === capital) fail(line, `seat ${capital} already has a capital`);
    }
    sites.set(tile, city);
  }
  const nameless = ground.findIndex((kind, tile) => kind === CITY && !sites.has(tile));
  if (nameless >= 0) fail(rows[grid.y[nameless]], `the ${SYMBOLS.city} at ${placeOf(grid, nameless)} has no city line`);
  return sites;
}

function checkSeats({ sides, sidesLine, cities, units }: Written): void {
  const owned = [...cities, ...units];
  for (const [line, { owner }] of owned) {
    if (owner >= sides.length) fail(line, `there is no seat ${owner}: the seats run from 0 to ${sides.length - 1}`);
  }
  const owners = new Set([...cities.values()].map(({ owner }) => owner));
  const homeless = sides.findIndex((_, seat) => !owners.has(seat));
  if (homeless < 0) return;
  const cause = `seat ${homeless} has no city; seats count from 0, and each needs one`;
  const line = sidesLine ?? owned.find(([, { owner }]) => owner >= homeless)?.[0];
  if (line) fail(line, cause);
  throw new InputError(cause);
}

function checkUnits(written: Written, sites: ReadonlyMap<Tile, Settlement>): void {
  const { grid, ground, units } = written;
  const stacks = new Map<Tile, number[]>();
  for (const [line, { kind, tile, owner }] of units) {
    const [place, side, city] = [placeOf(grid, tile), sideOf(written, owner), sites.get(tile)];
    const stack = [...(stacks.get(tile) ?? []), side];
    if (STEP_COST[ground[tile]] === 0) fail(line, `no unit can stand on the ${terrainOf(ground[tile])} at ${place}`);
    if (stack[0] !== side) fail(line, `units of different sides cannot share ${place}`);
    if (stack.length > RULES.stack) fail(line, `more than ${RULES.stack} units are stacked at ${place}`);
    if (city && sideOf(written, city.owner) !== side) fail(line, `${quote(city.name)} is not held by this unit's side`);
    if (!city && owner === NEUTRAL) fail(line, `a neutral unit must garrison a city, and ${place} has none`);
    if (!city && kind === "bomber") fail(line, `a bomber must be based in a city of its side, and ${place} has none`);
    stacks.set(tile, stack);
  }
}

/** Of two cities that are cut off from each other, the one that fewer others can reach takes the blame. */
function checkReach({ grid, ground, cities: all }: Written): void {
  const cities = new Map([...all].filter(([, { isolated }]) => !isolated));
  let largest: Settlement[] = [];
  for (let left = [...cities.values()]; left.length > largest.length; ) {
    const costs = travelCosts(grid, ground, left[0].tile);
    const joined = left.filter(({ tile }) => costs[tile] !== UNREACHED);
    if (joined.length > largest.length) largest = joined;
    left = left.filter(({ tile }) => costs[tile] === UNREACHED);
  }
  for (const [line, city] of cities) {
    if (!largest.includes(city)) fail(line, `${quote(city.name)} cannot be reached from ${quote(largest[0].name)}`);
  }
}

export function placeOf({ x, y }: Grid, tile: Tile): string {
  return `${x[tile]},${y[tile]}`;
}
