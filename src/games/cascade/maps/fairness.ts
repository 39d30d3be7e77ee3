/** How evenly a map treats its starts, judged by the cost of travel from each capital over the finished ground. */
import { gridOf } from "../model/grid.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { CITY_TABLE } from "../model/table.ts";
import type { Settlement, Theatre } from "../model/theatre.ts";
import { travelCosts } from "./travel.ts";

/** Each figure is how much farther the worst placed has to go than the best placed, per mille. */
export interface Unfairness {
  /** By seat: to the nearest neutral cities that make up its share of their Works, weighted by Works. */
  readonly cities: number;
  /** By side: to the Landmarks of the two frontiers that it can expect to fight on. */
  readonly landmarks: number;
  /** By side: to the nearest enemy capital. */
  readonly enemies: number;
}

/** For a map on which every seat has a capital. */
export function unfairnessOf({ width, height, ground, cities, sides }: Omit<Theatre, "units">): Unfairness {
  const grid = gridOf(width, height);
  const capitals = cities.flatMap(({ tile, capital }) =>
    capital === null ? [] : [{ tile, side: sides[capital], costs: travelCosts(grid, ground, tile) }],
  );
  const teams = [...new Set(sides)].map((side) => {
    const own = capitals.filter((capital) => capital.side === side);
    const costTo = ({ tile }: { tile: number }): number => Math.min(...own.map(({ costs }) => costs[tile]));
    return { costTo, enemies: capitals.filter((capital) => capital.side !== side) };
  });
  const neutral = cities.filter(({ owner }) => owner === NEUTRAL);
  const landmarks = cities.filter(({ landmark }) => landmark);
  const worksOf = ({ size }: Settlement): number => CITY_TABLE[size].works;
  return {
    cities: spread(capitals.map(({ costs }) => nearest(neutral, ({ tile }) => costs[tile], worksOf, 1 / sides.length))),
    landmarks: spread(teams.map(({ costTo }) => nearest(landmarks, costTo, () => 1, 2 / teams.length))),
    enemies: spread(teams.map(({ costTo, enemies }) => Math.min(...enemies.map(costTo)))),
  };
}

type Measure = (city: Settlement) => number;

/** The weighted sum of costs to the nearest cities that make up a share of all the weight. */
function nearest(cities: readonly Settlement[], costTo: Measure, weightOf: Measure, share: number): number {
  let wanted = Math.round(share * cities.reduce((sum, city) => sum + weightOf(city), 0));
  let total = 0;
  for (const city of cities.toSorted((a, b) => costTo(a) - costTo(b))) {
    const weight = Math.min(wanted, weightOf(city));
    total += weight * costTo(city);
    wanted -= weight;
  }
  return total;
}

function spread(costs: readonly number[]): number {
  return Math.floor((1000 * Math.max(...costs)) / Math.min(...costs)) - 1000;
}
