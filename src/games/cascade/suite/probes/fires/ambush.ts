/**
 * A two-sided ambush, staged on any map. A picket stands midway between two groups of enemies, which is where their
 * average lies, and Rockets stand off to one flank with both groups and the picket in range.
 */
import type { Draw } from "../../../../../core/draw.ts";
import type { Seat } from "../../../../../core/game.ts";
import { InputError } from "../../../../../core/input-error.ts";
import { gridOf, type Tile } from "../../../model/grid.ts";
import { CITY, STEP_COST } from "../../../model/ground.ts";
import type { UnitKind } from "../../../model/table.ts";
import type { Deployment, Settlement, Theatre } from "../../../model/theatre.ts";

export interface Ambush {
  readonly theatre: Theatre;
  /** The seat that is ambushed, and the one added to its side. */
  readonly friend: Seat;
  readonly ally: Seat;
  /** Where the picket stands. */
  readonly centre: Tile;
}

type Party = "friend" | "ally" | "enemy";

const TURNS = 10;
/** How far the field reaches from its centre. */
export const FIELD = 8;

/** In tiles along the line between the two groups, and across it. */
const PLACES: readonly (readonly [Party, UnitKind, along: number, across: number])[] = [
  ["friend", "militia", 0, 0],
  ["friend", "militia", 0, 0],
  ["friend", "rockets", -1, -4],
  ["friend", "rockets", 1, -4],
  ["ally", "rockets", 0, -3],
  ["friend", "scout", -3, -3],
  ["friend", "scout", 3, -3],
  ["ally", "scout", -3, 3],
  ["ally", "scout", 3, 3],
  ["friend", "armour", -1, -2],
  ["friend", "infantry", 1, 2],
  ["ally", "armour", 1, -2],
  ["ally", "infantry", -1, 2],
  ...[-1, 1].flatMap((end) => [
    ["enemy", "militia", 5 * end, 0] as const,
    ["enemy", "militia", 5 * end, 0] as const,
    ["enemy", "militia", 6 * end, 1] as const,
    ["enemy", "militia", 6 * end, -2] as const,
    ["enemy", "infantry", 7 * end, 0] as const,
    ["enemy", "infantry", 8 * end, 1] as const,
  ]),
];

/** The map keeps its ground, its cities and their Militia. Every seat's own forces give way to the staged ones. */
export function stageAmbush(map: Theatre, draw: Draw): Ambush {
  const grid = gridOf(map.width, map.height);
  const seats = { friend: 0, ally: map.sides.length, enemy: map.sides.findIndex((side) => side !== map.sides[0]) };
  const units: Deployment[] = map.units.filter(({ owner }) => owner < 0);
  const free = new Set(
    [...map.ground.keys()].filter(
      (tile) =>
        STEP_COST[map.ground[tile]] > 0 && map.ground[tile] !== CITY && !units.some((unit) => unit.tile === tile),
    ),
  );
  if (free.size < PLACES.length + 2) throw new InputError("the map has too little open ground to stage an ambush on");

  const inside = (length: number, purpose: string): number =>
    length > 2 * FIELD ? FIELD + draw(0, 0, purpose, length - 2 * FIELD) : length >> 1;
  const [x, y] = [inside(map.width, "column"), inside(map.height, "row")];
  const [upright, flank] = [draw(0, 0, "axis", 2) === 1, 2 * draw(0, 0, "flank", 2) - 1];
  const taken = new Map<string, Tile>();
  /** The free tile nearest to a place, or the one that the same place was given before. */
  function claim(along: number, across: number): Tile {
    const [right, down] = upright ? [flank * across, along] : [along, flank * across];
    const away = (tile: Tile): number => {
      const [dx, dy] = [grid.x[tile] - x - right, grid.y[tile] - y - down];
      return dx * dx + dy * dy;
    };
    const key = `${along},${across}`;
    const tile = taken.get(key) ?? [...free].reduce((best, other) => (away(other) < away(best) ? other : best));
    taken.set(key, tile);
    free.delete(tile);
    return tile;
  }

  for (const [party, kind, along, across] of PLACES)
    units.push({ kind, owner: seats[party], tile: claim(along, across) });
  // Supply is each seat's own, and a seat with no city is out.
  const bases = [base(claim(-1, -6), seats.friend), base(claim(1, -6), seats.ally)];
  const ground = map.ground.slice();
  for (const { tile } of bases) ground[tile] = CITY;
  const cities = [...map.cities.map((city) => ({ ...city, build: undefined })), ...bases];
  const theatre: Theatre = {
    ...map,
    sides: [...map.sides, map.sides[0]],
    ground,
    cities: cities.sort((a, b) => a.tile - b.tile),
    units,
    schedule: { horizon: TURNS, dominion: null },
  };
  return { theatre, friend: seats.friend, ally: seats.ally, centre: claim(0, 0) };
}

function base(tile: Tile, owner: Seat): Settlement {
  return { tile, owner, name: `Base ${owner + 1}`, size: "town", landmark: false, capital: null, industry: 1 };
}
