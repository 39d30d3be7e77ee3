/**
 * The lie of the land. Each terrain takes a fixed share of the map, on the tiles that suit it best, so every seed
 * gives country that is mostly open. Mountains follow the creases of a noise field, which makes ranges with passes
 * between them instead of round lumps.
 */
import { type Tile, tilesWithin } from "../model/grid.ts";
import type { Ground } from "../model/ground.ts";
import { type Draft, FOREST, HILL, LAKE, MARSH, MOUNTAIN, noiseField, PLAIN, squareSpan } from "./draft.ts";

/** Per mille of the map. */
const SHARES = { mountain: 55, hill: 100, lake: 25, marsh: 40, forest: 170 };
/** How far from a clearing the land is calmed. */
const CALM = 4;
/** Scores are kept within this of zero, so that counting can rank them. */
const SCORE_LIMIT = 4000;

/** Covers the draft, keeping mountains and water away from the `clearings`. Gives each tile's height. */
export function raiseTerrain(draft: Draft, clearings: readonly Tile[]): Int16Array {
  const { grid } = draft;
  const span = 10 + grid.width / 8;
  const swell = noiseField(draft, "swell", span);
  const crease = noiseField(draft, "crease", 1.2 * span);
  const damp = noiseField(draft, "damp", 0.55 * span);
  const grain = noiseField(draft, "grain", 4);
  const calm = new Int16Array(grid.size);
  for (const clearing of clearings) {
    for (const tile of tilesWithin(grid, clearing, CALM)) {
      calm[tile] = Math.max(calm[tile], 2400 - 600 * Math.sqrt(squareSpan(grid, tile, clearing)));
    }
  }

  const peak = (tile: Tile): number => 0.6 * swell[tile] - 1.5 * Math.abs(crease[tile]) + 0.2 * grain[tile];
  const hollow = (tile: Tile): number => 0.5 * damp[tile] - swell[tile] - 0.15 * grain[tile] - calm[tile];
  cover(draft, MOUNTAIN, SHARES.mountain, (tile) => peak(tile) - calm[tile]);
  cover(draft, LAKE, SHARES.lake, hollow);
  cover(draft, HILL, SHARES.hill, (tile) => peak(tile) + 0.2 * grain[tile] - 0.4 * calm[tile]);
  cover(draft, MARSH, SHARES.marsh, (tile) => hollow(tile) + 0.4 * damp[tile] + 0.3 * grain[tile]);
  cover(
    draft,
    FOREST,
    SHARES.forest,
    (tile) => damp[tile] - 0.45 * grain[tile] + 0.2 * swell[tile] - 0.35 * calm[tile],
  );
  return swell;
}

/** Turns the plain tiles with the highest scores into one terrain. Ties go together, which keeps a symmetry. */
function cover({ grid, ground }: Draft, kind: Ground, share: number, score: (tile: Tile) => number): void {
  const ranks = new Int16Array(grid.size).fill(-1);
  const tally = new Uint16Array(SCORE_LIMIT / 4 + 1);
  for (let tile = 0; tile < grid.size; tile++) {
    if (ground[tile] !== PLAIN) continue;
    ranks[tile] = (Math.max(-SCORE_LIMIT, Math.min(SCORE_LIMIT, score(tile))) + SCORE_LIMIT) >> 3;
    tally[ranks[tile]]++;
  }
  let lowest = tally.length;
  for (let wanted = (grid.size * share) / 1000; wanted > 0; ) wanted -= tally[--lowest];
  for (let tile = 0; tile < grid.size; tile++) if (ranks[tile] >= lowest) ground[tile] = kind;
}
