/**
 * The ground on which the audit exercises every rule: a small map where each seat has every kind of unit from the
 * first turn and every clock runs. In an ordinary game, Rockets, Bombers and Alarms come late or never.
 */
import { drawFrom } from "../../../core/draw.ts";
import { saltFromText } from "../../../core/secrets.ts";
import { pick, type Roll } from "../ai/random/roll.ts";
import { generate } from "../maps/generate.ts";
import { makeMap } from "../maps/index.ts";
import { distance, gridOf, type Tile, tilesWithin } from "../model/grid.ts";
import { CITY, STEP_COST } from "../model/ground.ts";
import { RULES, UNIT_KINDS } from "../model/table.ts";
import type { Deployment, Settlement } from "../model/theatre.ts";

const SEATINGS = [
  [0, 1],
  [0, 0, 1, 1],
  [0, 1, 2],
  [0, 0, 1],
];
/** The lowest share rings the leader's Alarm early, and a Vigil as long as the game keeps it from winning. */
const SCHEDULE = {
  horizon: 36,
  dominion: { share: RULES.ebbFloor, ebbFrom: 0, vigil: 36 },
  ascendancy: true,
  greatWork: true,
  warrants: true,
};
const FIELD_FORCE = [...UNIT_KINDS.filter((kind) => kind !== "bomber"), "rockets", "flak", "infantry"] as const;
/** How far from one of its cities a seat's units start. */
const SPREAD = 3;

/** The text of a map file. Without `sides`, the seed chooses them, and often chooses teams. */
export function exerciseMap(seed: string, given?: readonly number[]): string {
  const salt = saltFromText(seed);
  let rolls = 0;
  const roll: Roll = (below) => drawFrom(salt, 0, rolls++, "exercise", below);
  const sides = given ?? pick(roll, SEATINGS);
  const { width, height, ground, cities: sites } = generate("battle", seed, [0, 1]);
  const grid = gridOf(width, height);
  const eastward = sites.toSorted((a, b) => grid.x[a.tile] - grid.x[b.tile] || a.tile - b.tile);
  const owners = eastward.map((_, index) => Math.floor((index * sides.length) / sites.length));
  const cities = eastward.map((city, index): Settlement => {
    const owner = owners[index];
    const capital = owners[index - 1] === owner ? null : owner;
    const integration = capital === null && roll(2) === 0 ? roll(100) : 100;
    return { ...city, owner, capital, integration, industry: 3, build: pick(roll, UNIT_KINDS) };
  });

  const taken = new Set<Tile>();
  const isFree = (tile: Tile): boolean => STEP_COST[ground[tile]] > 0 && ground[tile] !== CITY && !taken.has(tile);
  const units = [...sides.keys()].flatMap((owner): Deployment[] => {
    const homes = cities.filter((city) => city.owner === owner).map(({ tile }) => tile);
    const isClear = (tile: Tile): boolean =>
      cities.every((city) => city.owner === owner || distance(grid, city.tile, tile) > 1);
    const field = FIELD_FORCE.flatMap((kind) => {
      const free = tilesWithin(grid, pick(roll, homes), SPREAD).filter((tile) => isFree(tile) && isClear(tile));
      if (free.length === 0) return [];
      const tile = pick(roll, free);
      taken.add(tile);
      return [{ kind, owner, tile }];
    });
    return [
      ...homes.flatMap((tile) => (["militia", "bomber"] as const).map((kind) => ({ kind, owner, tile }))),
      ...field,
    ];
  });
  return makeMap({ width, height, sides, ground, cities, units, schedule: SCHEDULE });
}
