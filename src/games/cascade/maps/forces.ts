/** The units that a generated map starts with. */
import { type Grid, type Tile, tilesWithin } from "../model/grid.ts";
import { CITY, STEP_COST, SUPPLY_COST } from "../model/ground.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { RULES, type UnitKind } from "../model/table.ts";
import type { Deployment, Settlement } from "../model/theatre.ts";
import { centreOf, type Draft, opposite, squareSpan } from "./draft.ts";
import { isWater } from "./rivers.ts";
import type { Start } from "./starts.ts";
import { travelCosts } from "./travel.ts";

/** Tiles towards the enemy, and to the flank. */
type Post = readonly [kind: UnitKind, forward: number, flank: number];

// biome-ignore format: one rank a line
const VANGUARD: readonly Post[] = [
  ["scout", 2, 0],
  ["infantry", 1, 0], ["infantry", 1, -1], ["infantry", 1, 1],
  ["cadre", 0, 1],
];
/** Measured from the middle of the map, so two such lines are two turns' march from each other. Its Depots are fixed. */
// biome-ignore format: one rank a line
const BATTLE_LINE: readonly Post[] = [
  ["depot", -5, -3], ["depot", -5, 3],
  ["scout", -5, 2],
  ["infantry", -5, 0], ["infantry", -5, -1], ["infantry", -5, 1], ["infantry", -5, -4], ["infantry", -5, 4],
  ["antitank", -6, 0], ["armour", -6, -3], ["armour", -6, 3],
  ["battery", -6, -1], ["battery", -6, 1],
  ["cadre", -7, -1], ["cadre", -7, 1],
];

/** More than any other misfit of a post. */
const STRANDED = 1000;

/** The places between two battle lines that must stay open. */
export function battlefieldOf(grid: Grid): Tile[] {
  return [-4, 0, 4].map((forward) => centreOf(grid) + forward);
}

/** A Militia in each capital and neutral city, and each seat's force: a battle line if `deployed`. */
export function musterForces(
  draft: Draft,
  starts: readonly Start[],
  cities: readonly Settlement[],
  deployed: boolean,
): Deployment[] {
  const garrisons = cities
    .filter(({ owner, capital }) => owner === NEUTRAL || capital !== null)
    .map(({ owner, tile }): Deployment => ({ kind: "militia", owner, tile, stance: "hold" }));
  const forces: Deployment[][] = [];
  for (const [index, start] of starts.entries()) {
    const twins = draft.symmetric ? forces[index - starts.length / 2] : undefined;
    const turned = twins?.map((twin) => ({ ...twin, owner: start.seat, tile: opposite(draft.grid, twin.tile) }));
    forces.push(turned ?? deploy(draft, start, deployed));
  }
  return [...garrisons, ...forces.flat()];
}

/** Each unit takes the free tile nearest its post, in supply if it can, leaning to the bank of any river that the capital is on. */
function deploy({ grid, ground }: Draft, { seat, tile: capital }: Start, deployed: boolean): Deployment[] {
  const { x, y, width } = grid;
  const centre = centreOf(grid);
  const [across, down] = [x[centre] - x[capital], y[centre] - y[capital]];
  const [east, south] = Math.abs(across) >= Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
  const costs = deployed ? travelCosts(grid, ground, centre) : undefined;
  const supplied = new Set<Tile>();
  const supplyFrom = (source: Tile, points: number): void => {
    for (const [tile, cost] of travelCosts(grid, ground, source, SUPPLY_COST).entries())
      if (cost <= points) supplied.add(tile);
  };
  if (deployed) supplyFrom(capital, RULES.supply.city);
  const taken = new Set<Tile>();
  const isFree = (tile: Tile): boolean =>
    STEP_COST[ground[tile]] > 0 && ground[tile] !== CITY && !isWater(ground[tile]) && !taken.has(tile);
  return (deployed ? BATTLE_LINE : VANGUARD).map(([kind, forward, flank]) => {
    const post = (deployed ? centre : capital) + forward * (east + south * width) + flank * (south + east * width);
    const behindTheLine = (tile: Tile): boolean => !deployed || (x[centre] - x[tile]) * east >= 5;
    const misfit = (tile: Tile): number =>
      4 * squareSpan(grid, tile, post) + (costs?.[tile] ?? 0) + (supplied.has(tile) ? 0 : STRANDED);
    const tile = tilesWithin(grid, post, 4)
      .filter((near) => isFree(near) && behindTheLine(near))
      .reduce((best, near) => (misfit(near) < misfit(best) ? near : best));
    taken.add(tile);
    if (kind === "depot") supplyFrom(tile, RULES.supply.depot);
    return { kind, owner: seat, tile, ...(kind === "depot" && { works: 1 }) };
  });
}
