/** Setups for rows and tripwires that an ordinary duel gives no chance to. */
import { generate } from "../maps/generate.ts";
import { makeMap } from "../maps/index.ts";
import { distance, gridOf, type Tile } from "../model/grid.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";

const THREE = [0, 1, 2];
/** The turns that are left when a Verdict is staged. */
const LAST_TURNS = 24;

/** The Works that are in a Great Work when it is staged. */
const BEGUN = 150;
/** Tiles from the rival's nearest city at which a site is well chosen, and still within reach of a raid. */
const DEPTH = 8;
/** A longer game has a slower Great Work, which leaves the Works for an army to guard it and one to raid. */
const HORIZON = 120;

/**
 * A duel in which each seat holds its half of the map, and has begun a Great Work at a Landmark behind its
 * frontier. A careful agent seldom begins one, and so would seldom have to keep one.
 */
export function rivalWorks(seed: string): unknown {
  const theatre = generate("duel", seed, [0, 1]);
  const grid = gridOf(theatre.width, theatre.height);
  const capitals = theatre.cities.filter(({ capital }) => capital !== null);
  const ownerOf = (tile: Tile): number => {
    const [first, second] = capitals.map((capital) => distance(grid, tile, capital.tile));
    return first === second ? NEUTRAL : capitals[Number(second < first)].owner;
  };
  const halves = [0, 1].map((seat) => theatre.cities.map(({ tile }) => tile).filter((tile) => ownerOf(tile) === seat));
  const depthOf = (tile: Tile): number => Math.min(...halves[1].map((other) => distance(grid, tile, other)));
  const [site] = halves[0]
    .filter((tile) => capitals.every((capital) => capital.tile !== tile))
    .sort((a, b) => Math.abs(depthOf(a) - DEPTH) - Math.abs(depthOf(b) - DEPTH));
  // The map is the same after a half turn.
  const sites = [site, grid.size - 1 - site];
  const cities = theatre.cities.map((city) => {
    if (city.owner !== NEUTRAL || ownerOf(city.tile) === NEUTRAL) return city;
    const captured = { ...city, owner: ownerOf(city.tile), industry: Math.max(1, city.industry - 1) };
    return sites.includes(city.tile) ? { ...captured, landmark: true, sunk: BEGUN } : captured;
  });
  const units = theatre.units.map((unit) => (unit.owner === NEUTRAL ? { ...unit, owner: ownerOf(unit.tile) } : unit));
  return {
    seed,
    map: { text: makeMap({ ...theatre, cities, units, schedule: { ...theatre.schedule, horizon: HORIZON } }) },
  };
}

/** A `standard` map that starts in mid-course, so that no game is over before it is too late for an Expansion. */
export function lateStandard(seed: string): unknown {
  const theatre = generate("standard", seed, [0, 1]);
  return { seed, map: { text: makeMap({ ...theatre, turn: theatre.schedule.horizon >> 1 }) } };
}

/** Three sides with Dominion off, on a map of `duel`'s size, where they meet early and a game is cheap to play. */
export function threeCornered(seed: string): unknown {
  return { seed, map: { text: makeMap(generate("duel", seed, THREE)) }, dominion: false };
}

/** The same late in the game. Seat 0 has every city but the capitals, and a Verdict; the others could yet overtake it. */
export function offeredVerdict(seed: string): unknown {
  const theatre = generate("duel", seed, THREE);
  const text = makeMap({
    ...theatre,
    turn: theatre.schedule.horizon - LAST_TURNS,
    cities: theatre.cities.map((city) => (city.owner === NEUTRAL ? { ...city, owner: 0, integration: 0 } : city)),
    units: theatre.units.map((unit) => (unit.owner === NEUTRAL ? { ...unit, owner: 0 } : unit)),
    footings: THREE.map((seat) => (seat === 0 ? { seat, tenure: 1, led: RULES.verdict.led } : { seat, tenure: 0 })),
  });
  return { seed, map: { text }, dominion: false };
}
