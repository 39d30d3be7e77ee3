/**
 * Rivers and their fords. A river runs from the heights to the map's edge or to another river, and never steps
 * diagonally: units do, and would slip through the gap.
 */
import { anyWithin, distance, type Grid, type Tile, tilesWithin } from "../model/grid.ts";
import { type Ground, ROAD, STEP_COST } from "../model/ground.ts";
import { type Draft, FORD, inset, LAKE, MOUNTAIN, noiseField, paint, RIVER, withTwin } from "./draft.ts";
import { wayfinder } from "./travel.ts";

/** Rivers are added until they cover this much of the map, per mille. */
const RIVER_SHARE = 38;
const MOST_TRIES = 100;
const SHORTEST = 7;
const SPRING_GAP = 4;
const FORD_GAP = 3;
const USUAL_PRICE = 50;
const FORBIDDEN = 9000;

/** Rivers wind between knolls and keep to low ground, and two tiles or more from the `clearings`. */
export function runRivers(draft: Draft, heights: Int16Array, clearings: readonly Tile[]): void {
  const { grid, ground } = draft;
  const knolls = noiseField(draft, "knolls", 4.5);
  const ripples = noiseField(draft, "ripples", 2.3);
  const prices = heights.map((height, tile) => {
    if (ground[tile] === LAKE) return 4;
    const climb = (Math.max(0, height + 600) >> 8) + (Math.max(0, knolls[tile] + 350) >> 3);
    return 6 + climb + (Math.max(0, ripples[tile] + 200) >> 4) + (ground[tile] === MOUNTAIN ? 200 : 0);
  });
  for (let tile = 0; tile < grid.size; tile++) prices[tile] += 40 * Math.max(0, 3 - inset(grid, tile));
  for (const clearing of clearings) for (const tile of tilesWithin(grid, clearing, 2)) prices[tile] = FORBIDDEN;

  const springs = springsOf(draft);
  const findWay = wayfinder(grid, USUAL_PRICE, (_, tile, diagonal) => (diagonal ? 0 : prices[tile]));
  const wet = new Uint8Array(grid.size);
  let wanted = (grid.size * RIVER_SHARE) / 1000;
  for (let river = 0; wanted > 0 && river < MOST_TRIES; river++) {
    // When the mountains give too few rivers, the rest rise anywhere.
    const fromHeights = springs.length > 0 && river < MOST_TRIES / 2;
    const pick = draft.draw("spring", river, fromHeights ? springs.length : grid.size);
    const spring = fromHeights ? springs[pick] : pick;
    if (prices[spring] >= FORBIDDEN || inset(grid, spring) === 0 || anyWithin(grid, wet, spring, SPRING_GAP, 1))
      continue;
    const mouth = mouthFor(draft, spring, heights, river);
    const course = untilItJoins(draft, findWay(spring, mouth), wet);
    if (course.length < SHORTEST || course.some((tile) => prices[tile] >= FORBIDDEN)) continue;
    for (const tile of course.flatMap((step) => withTwin(draft, step))) {
      if (ground[tile] !== LAKE) ground[tile] = RIVER;
      wet[tile] = 1;
      wanted--;
    }
  }
  closeDiagonals(draft);
}

/** Land at the foot of a mountain, away from the edge. */
function springsOf({ grid, ground }: Draft): Tile[] {
  const springs: Tile[] = [];
  for (let tile = 0; tile < grid.size; tile++) {
    if (ground[tile] !== MOUNTAIN || inset(grid, tile) < grid.height >> 3) continue;
    springs.push(...beside(grid, tile).filter((foot) => STEP_COST[ground[foot]] > 0));
  }
  return springs;
}

/** Of a few places on the edge, the lowest that makes a river of a good length and does not keep it by the edge. */
function mouthFor({ grid, draw }: Draft, spring: Tile, heights: Int16Array, river: number): Tile {
  const { x, y, width, height } = grid;
  const inland = (tile: Tile): number =>
    inset(grid, ((y[spring] + y[tile]) >> 1) * width + ((x[spring] + x[tile]) >> 1));
  const misfit = (tile: Tile): number =>
    Math.abs(distance(grid, spring, tile) - (3 + 0.42 * height)) +
    heights[tile] / 200 -
    2 * Math.min(height / 6, inland(tile));
  const mouths = [0, 1, 2, 3].flatMap((edge) => {
    const [column, row] = [draw("mouth across", 4 * river + edge, width), draw("mouth down", 4 * river + edge, height)];
    return edge % 2 === 0 ? [column, row * width] : [(height - 1) * width + column, row * width + width - 1];
  });
  return mouths.reduce((best, tile) => (misfit(tile) < misfit(best) ? tile : best));
}

/** Cuts a way short where it meets the edge, an earlier river or its own twin. */
function untilItJoins(draft: Draft, way: readonly Tile[], wet: Uint8Array): Tile[] {
  const twins = new Set<Tile>();
  const end = way.findIndex((tile, step) => {
    for (const twin of withTwin(draft, tile).slice(1)) twins.add(twin);
    if (inset(draft.grid, tile) === 0) return step > 0;
    return beside(draft.grid, tile).some((next) => wet[next] === 1 || twins.has(next));
  });
  return way.slice(0, end + 1);
}

/** Floods a tile wherever two waters touch only at a corner. */
function closeDiagonals(draft: Draft): void {
  const { grid, ground } = draft;
  for (let changed = true; changed; ) {
    changed = false;
    for (let tile = 0; tile < grid.size - grid.width; tile++) {
      if (!isWater(ground[tile])) continue;
      for (const next of [tile - 1, tile + 1]) {
        if (grid.y[next] !== grid.y[tile] || !isWater(ground[next + grid.width])) continue;
        if (isWater(ground[next]) || isWater(ground[tile + grid.width])) continue;
        paint(draft, next, Math.max(ground[tile], ground[next + grid.width]));
        changed = true;
      }
    }
  }
}

/** Puts a ford on each straight reach that has no crossing nearby, nor a spring to walk round. */
export function wadeFords(draft: Draft): void {
  const { grid, ground } = draft;
  const isCrossing = (tile: Tile): boolean => ground[tile] === FORD || ground[tile] === RIVER + ROAD;
  const isSpring = (tile: Tile): boolean =>
    ground[tile] === RIVER &&
    inset(grid, tile) > 0 &&
    beside(grid, tile).filter((next) => isWater(ground[next])).length < 2;
  for (let tile = 0; tile < grid.size; tile++) {
    if (ground[tile] !== RIVER || !isStraightReach(draft, tile) || beside(grid, tile).some(isSpring)) continue;
    if (!tilesWithin(grid, tile, FORD_GAP).some(isCrossing)) paint(draft, tile, FORD);
  }
}

/** Whether a river runs straight through a tile, between two banks that can be stood on. */
export function isStraightReach({ grid, ground }: Draft, tile: Tile): boolean {
  if (inset(grid, tile) === 0) return false;
  const [above, left, right, below] = beside(grid, tile).map((next) => ground[next]);
  const isBank = (kind: Ground): boolean => !isWater(kind) && kind !== MOUNTAIN;
  return (
    (isWater(above) && isWater(below) && isBank(left) && isBank(right)) ||
    (isWater(left) && isWater(right) && isBank(above) && isBank(below))
  );
}

export function isWater(ground: Ground): boolean {
  const terrain = ground % ROAD;
  return terrain === RIVER || terrain === LAKE || terrain === FORD;
}

/** The four tiles that share a side with one that is not on the edge. */
function beside({ width }: Grid, tile: Tile): Tile[] {
  return [tile - width, tile - 1, tile + 1, tile + width];
}
