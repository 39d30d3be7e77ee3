/**
 * A map from a seed. A map for two seats is symmetric, so fair as drawn. Any other is measured once its roads are down, and drawn
 * again if one start came out too much better than another.
 */
import { childSalt, type Salt } from "../../../core/draw.ts";
import { saltFromText } from "../../../core/secrets.ts";
import { gridOf, type Tile } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";
import { NEUTRAL } from "../model/pieces.ts";
import type { CitySize, UnitKind } from "../model/table.ts";
import type { Settlement, Theatre } from "../model/theatre.ts";
import { MAP_CLASSES, type MapClass, type MapSpec } from "./classes.ts";
import { type Draft, LAKE, MOUNTAIN, makeDraft, squareSpan } from "./draft.ts";
import { unfairnessOf } from "./fairness.ts";
import { battlefieldOf, musterForces } from "./forces.ts";
import { placeNames } from "./names.ts";
import { isWater, runRivers, wadeFords } from "./rivers.ts";
import { layRoads } from "./roads.ts";
import { evenlyTwoSided } from "./sides.ts";
import { type Plot, placeCities } from "./sites.ts";
import { placeStarts, type Start } from "./starts.ts";
import { raiseTerrain } from "./terrain.ts";
import { travelCosts, UNREACHED } from "./travel.ts";

/** The most that any figure of a map's `Unfairness` should be. */
const TOLERANCE = 120;
/** Redrawing stops, with the fairest map so far, when this many tiles have been drawn. */
const PATIENCE = 45_000;
const CAPITAL = { size: "metropolis", industry: 2, landmark: false } as const;
const BUILDS: Readonly<Partial<Record<CitySize, UnitKind>>> = {
  metropolis: "armour",
  city: "infantry",
  town: "battery",
};

export function generate(map: MapClass, seed: string, sides: readonly number[]): Theatre {
  const spec = MAP_CLASSES[map];
  const salt = saltFromText(seed);
  const attempt = (index: number): Theatre => drawMap(spec, childSalt(salt, map, index), sides);
  let best = attempt(0);
  if (sides.length === 2) return best;
  const flawOf = (theatre: Theatre): number => Math.max(...Object.values(unfairnessOf(theatre)));
  let bestFlaw = flawOf(best);
  for (let index = 1; bestFlaw > TOLERANCE && index * best.ground.length < PATIENCE; index++) {
    const theatre = attempt(index);
    const flaw = flawOf(theatre);
    if (flaw < bestFlaw) [best, bestFlaw] = [theatre, flaw];
  }
  return best;
}

function drawMap(spec: MapSpec, salt: Salt, sides: readonly number[]): Theatre {
  const { width, height, schedule, deployed } = spec;
  const draft = makeDraft(gridOf(width, height), salt, evenlyTwoSided(sides));
  const starts = placeStarts(draft, sides);
  const capitals = starts.map(({ tile }) => tile);
  const clearings = [...capitals, ...(deployed ? battlefieldOf(draft.grid) : [])];
  runRivers(draft, raiseTerrain(draft, clearings), clearings);
  const plots = placeCities(draft, spec, starts);
  layRoads(draft, capitals, plots);
  wadeFords(draft);
  fillPockets(draft, capitals[0]);
  const cities = charter(draft, starts, plots, deployed);
  const units = musterForces(draft, starts, cities, deployed);
  return { width, height, sides, ground: draft.ground, cities, units, schedule };
}

/** Land that nothing can reach becomes part of the mountains or the water that shut it in. */
function fillPockets({ grid, ground }: Draft, start: Tile): void {
  const costs = travelCosts(grid, ground, start);
  const isSealed = (tile: Tile): boolean => costs[tile] === UNREACHED && STEP_COST[ground[tile]] > 0;
  for (let first = 0; first < grid.size; first++) {
    if (!isSealed(first)) continue;
    const pocket = new Set([first]);
    let wetness = 0;
    for (const tile of pocket) {
      for (const next of grid.neighbours[tile]) {
        if (isSealed(next)) pocket.add(next);
        else wetness += isWater(ground[next]) ? 1 : -1;
      }
    }
    for (const tile of pocket) ground[tile] = wetness > 0 || isWater(ground[tile]) ? LAKE : MOUNTAIN;
  }
}

/** Names the cities. With `deployed`, each seat holds all but the Landmarks in its half, and has them building. */
function charter(draft: Draft, starts: readonly Start[], plots: readonly Plot[], deployed: boolean): Settlement[] {
  const nearestSeat = (tile: Tile): number =>
    starts.reduce((a, b) => (squareSpan(draft.grid, tile, b.tile) < squareSpan(draft.grid, tile, a.tile) ? b : a)).seat;
  const cities = [
    ...starts.map(({ seat, tile }) => ({ ...CAPITAL, tile, capital: seat, owner: seat })),
    ...plots.map((plot) => ({
      ...plot,
      capital: null,
      owner: deployed && !plot.landmark ? nearestSeat(plot.tile) : NEUTRAL,
    })),
  ].sort((a, b) => a.tile - b.tile);
  const names = placeNames(draft, cities.length);
  return cities.map((city, index) => ({
    ...city,
    name: names[index],
    ...(deployed && city.owner !== NEUTRAL && { build: BUILDS[city.size] }),
  }));
}
