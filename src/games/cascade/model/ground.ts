/** A tile's ground in one byte: its terrain, and whether a road runs over it. A road over a river is a bridge. */
import { RULES, TERRAIN, TERRAINS, type Terrain } from "./table.ts";

/** An index into `TERRAINS`, plus `ROAD`. */
export type Ground = number;

export const ROAD = 16;
export const UNEXPLORED: Ground = groundOf("unexplored");
export const CITY: Ground = groundOf("city");

export function groundOf(terrain: Terrain, road = false): Ground {
  return TERRAINS.indexOf(terrain) + (road ? ROAD : 0);
}

export function terrainOf(ground: Ground): Terrain {
  return TERRAINS[ground % ROAD];
}

export function hasRoad(ground: Ground): boolean {
  return ground >= ROAD;
}

function byGround(value: (terrain: Terrain, road: boolean) => number): Uint16Array {
  return Uint16Array.from({ length: ROAD + TERRAINS.length }, (_, ground) =>
    ground % ROAD < TERRAINS.length ? value(terrainOf(ground), hasRoad(ground)) : 0,
  );
}

/** Movement points to enter each ground; 0 where nothing can. */
export const STEP_COST: Uint16Array = byGround((terrain, road) => (road ? RULES.movement.road : TERRAIN[terrain].cost));
export const COVER: Uint16Array = byGround((terrain) => TERRAIN[terrain].cover);
/** The share of its attack that Armour keeps against each ground. */
export const ARMOUR_GOING: Uint16Array = byGround((terrain) =>
  TERRAIN[terrain].close ? RULES.clash.closeCountry : 1000,
);
export const SIGHT_BONUS: Uint16Array = byGround((terrain) => (terrain === "hill" ? RULES.sight.hill : 0));
/** Supply points to enter each ground; 0 where supply cannot go. */
export const SUPPLY_COST: Uint16Array = byGround((terrain, road) => {
  if (road || terrain === "city") return RULES.supply.road;
  return TERRAIN[terrain].cost === 0 ? 0 : RULES.supply.open;
});
