/**
 * The roads. Each city is joined to the neighbours that no third city lies between, shortest link first. A road
 * that exists is cheap and the land beside one is dear, so later roads merge with earlier ones or keep their distance.
 */
import type { Tile } from "../model/grid.ts";
import { CITY, hasRoad, ROAD, STEP_COST, terrainOf } from "../model/ground.ts";
import type { Terrain } from "../model/table.ts";
import {
  centreOf,
  type Draft,
  HILL,
  inset,
  LAKE,
  MARSH,
  MOUNTAIN,
  noiseField,
  opposite,
  paint,
  RIVER,
  squareSpan,
  withTwin,
} from "./draft.ts";
import { isStraightReach, isWater } from "./rivers.ts";
import type { Plot } from "./sites.ts";
import { wayfinder } from "./travel.ts";

/** What a tile of new road costs. Anything can be built over at a price, so every city is reached. */
const BUILDING: Partial<Record<Terrain, number>> = {
  forest: 17,
  hill: 19,
  marsh: 28,
  river: 70,
  mountain: 130,
  lake: 400,
};
const PRICES = { open: 10, paved: 6, diagonal: 3, verge: 12, clot: 60, edge: 8, crookedBridge: 50, alongWater: 600 };
/** In tiles. Cities always have nearer neighbours than this. */
const LONGEST_LINK = 30;

export function layRoads(draft: Draft, capitals: readonly Tile[], plots: readonly Plot[]): void {
  const { grid, ground } = draft;
  const building = STEP_COST.map((_, kind) => BUILDING[terrainOf(kind)] ?? PRICES.open);
  const prices = noiseField(draft, "going", 3).map((going, tile) => {
    const crooked = ground[tile] === RIVER && !isStraightReach(draft, tile);
    const extra = (crooked ? PRICES.crookedBridge : 0) + (inset(grid, tile) === 0 ? PRICES.edge : 0);
    return building[ground[tile]] + (going >> 8) + extra;
  });
  const cities = [...capitals, ...plots.map(({ tile }) => tile)];
  const verge = new Uint8Array(grid.size);
  const price = (from: Tile, to: Tile, diagonal: boolean): number => {
    const [leaving, entering] = [isWater(ground[from]), isWater(ground[to])];
    const base = isPaved(ground[to]) ? PRICES.paved : prices[to] + verge[to];
    if (leaving && entering) return base + PRICES.alongWater;
    if (!diagonal) return base;
    const across = grid.x[to] - grid.x[from];
    const cutsRoad = isPaved(ground[from + across]) && isPaved(ground[to - across]);
    return base + PRICES.diagonal + (leaving || entering ? PRICES.crookedBridge : 0) + (cutsRoad ? PRICES.clot : 0);
  };
  const findWay = wayfinder(grid, PRICES.open + 1, price);
  for (const [from, to] of [...highwaysOf(draft, capitals, plots), ...linksOf(draft, cities)]) {
    for (const tile of findWay(from, to).flatMap((step) => withTwin(draft, step))) {
      if (isPaved(ground[tile])) continue;
      ground[tile] = ROAD + (ground[tile] === MOUNTAIN ? HILL : ground[tile] === LAKE ? MARSH : ground[tile]);
      for (const next of grid.neighbours[tile]) verge[next] = PRICES.verge;
    }
  }
  thinJunctions(draft);
}

function isPaved(ground: number): boolean {
  return ground === CITY || hasRoad(ground);
}

/** From each capital to its two nearest great Landmarks. Being laid first, these roads are nearly straight. */
function highwaysOf({ grid, symmetric }: Draft, capitals: readonly Tile[], plots: readonly Plot[]): [Tile, Tile][] {
  const goals = plots.filter(({ landmark, size }) => landmark && size !== "town").map(({ tile }) => tile);
  return capitals.slice(0, symmetric ? capitals.length / 2 : undefined).flatMap((capital) =>
    goals
      .toSorted((a, b) => squareSpan(grid, capital, a) - squareSpan(grid, capital, b) || a - b)
      .slice(0, 2)
      .map((goal): [Tile, Tile] => [capital, goal]),
  );
}

/** On a symmetric map, one of each pair of links; a link that is its own twin is laid only as far as the middle. */
function linksOf({ grid, ground, symmetric }: Draft, cities: readonly Tile[]): [Tile, Tile][] {
  const links: [Tile, Tile][] = [];
  for (const from of cities) {
    const others = cities.filter((city) => city !== from && squareSpan(grid, from, city) < LONGEST_LINK * LONGEST_LINK);
    for (const to of others) {
      if (to < from || (symmetric && to > opposite(grid, from))) continue;
      const span = squareSpan(grid, from, to);
      const isBetween = (city: Tile): boolean => {
        const [first, second] = [squareSpan(grid, from, city), squareSpan(grid, city, to)];
        return first < span && second < span && 10 * (first + second) < 15 * span;
      };
      if (others.some(isBetween)) continue;
      const halved = symmetric && to === opposite(grid, from) && STEP_COST[ground[centreOf(grid)]] > 0;
      links.push([from, halved ? centreOf(grid) : to]);
    }
  }
  return links.sort((a, b) => squareSpan(grid, ...a) - squareSpan(grid, ...b) || a[0] - b[0] || a[1] - b[1]);
}

/** Where four paved tiles make a square, takes up one that the roads around it can do without. */
function thinJunctions(draft: Draft): void {
  const { grid, ground } = draft;
  for (let tile = 0; tile < grid.size - grid.width; tile++) {
    if (!isPaved(ground[tile]) || grid.x[tile] === grid.width - 1) continue;
    const square = [tile, tile + 1, tile + grid.width, tile + grid.width + 1];
    if (!square.every((corner) => isPaved(ground[corner]))) continue;
    const spare = square.find((corner) => hasRoad(ground[corner]) && isSpare(draft, corner));
    if (spare !== undefined) paint(draft, spare, ground[spare] - ROAD);
  }
}

function isSpare({ grid, ground }: Draft, tile: Tile): boolean {
  const around = grid.neighbours[tile].filter((next) => isPaved(ground[next]));
  const joined = new Set(around.slice(0, 1));
  for (const from of joined) for (const next of around) if (grid.neighbours[from].includes(next)) joined.add(next);
  return joined.size === around.length;
}
