/** Scouts go where there is most to see: ground never explored, nearest home first, and the approaches to objectives. */
import { UNREACHABLE } from "../../../../kit/distance-field.ts";
import { perMille } from "../../model/clash.ts";
import { anyWithin, distance, type Grid, gridOf, type Tile, tilesWithin } from "../../model/grid.ts";
import { ROAD, STEP_COST, UNEXPLORED } from "../../model/ground.ts";
import { ownCities } from "../../view/view.ts";
import { fieldTo } from "./atlas.ts";
import { best } from "./best.ts";
import { type Desk, type Soldier, unordered } from "./desk.ts";
import { goTo } from "./footing.ts";
import { nearest } from "./places.ts";
import { flood, OPEN } from "./reach.ts";

/** A square of the map. A Scout in the middle of one sees it and the eight around it. */
interface Sector {
  /** Its middle, or failing that a tile in it that can be stood on. */
  readonly tile: Tile;
  interest: number;
}

const SECTOR = 3;
/** The interest of an unexplored tile; one that a road leads into is worth three. */
const UNKNOWN = 100;
const STALEST = 10;
/** Tiles that a Scout keeps from a place that is to be surprised. */
const DISCRETION = 6;
/** Scouts beyond this many stay where they are: they would have nothing left to look at. */
const MOST_SCOUTS = 64;

/**
 * `watched` are places to keep an eye on, with what each turn unseen adds to their interest. `shunned` are places
 * that must not be put on their guard.
 */
export function scout(desk: Desk, watched: ReadonlyMap<Tile, number> = new Map(), shunned: readonly Tile[] = []): void {
  const scouts = unordered(desk).filter(({ unit }) => unit.type.kind === "scout");
  if (scouts.length === 0) return;
  const { width, height } = desk.view.board.grid;
  const chart = gridOf(Math.ceil(width / SECTOR), Math.ceil(height / SECTOR));
  const sectors = sectorsOf(desk, chart);
  const { grid } = desk.view.board;
  for (const [tile, interest] of watched) {
    const unseen = Math.min(STALEST, desk.view.turn - desk.memory.seen[tile] + 1);
    sectors[Math.floor(grid.y[tile] / SECTOR) * chart.width + Math.floor(grid.x[tile] / SECTOR)].interest +=
      unseen * interest;
  }
  for (const soldier of scouts.slice(0, MOST_SCOUTS)) lookAbout(desk, soldier, chart, sectors, shunned);
}

/** It goes where it will see most now, leaning toward the best sector on the map, and keeps out of the enemy's reach. */
function lookAbout(
  desk: Desk,
  soldier: Soldier,
  chart: Grid,
  sectors: readonly Sector[],
  shunned: readonly Tile[],
): void {
  const { view, survey, atlas, weights } = desk;
  const { grid } = view.board;
  const { unit } = soldier;
  const sectorAt = (tile: Tile): number =>
    Math.floor(grid.y[tile] / SECTOR) * chart.width + Math.floor(grid.x[tile] / SECTOR);
  const far =
    best(sectors, ({ tile, interest }) =>
      Math.floor((10 * interest) / (distance(grid, tile, unit.tile) + 2 * unit.type.move)),
    ) ?? sectors[0];
  const field = fieldTo(atlas, far.tile);
  const lure = field.from(unit.tile) < UNREACHABLE ? perMille(far.interest, weights.scoutLure) : 0;
  const post =
    best(flood(view.board, unit, survey.going, desk.crowd), (tile) => {
      if (shunned.length > 0 && nearest(desk, tile, shunned) <= DISCRETION) return undefined;
      const here = sectorAt(tile);
      let seen = sectors[here].interest;
      for (const beside of chart.neighbours[here]) seen += sectors[beside].interest;
      seen -= distance(grid, tile, sectors[here].tile) * (seen >> 3);
      const score = lure > 0 ? seen - lure * field.from(tile) : seen;
      const exposed = (survey.onArmour[tile] > 0 && !desk.posted[tile]) || survey.going[tile] !== OPEN;
      return exposed ? score - weights.scoutCaution - survey.byFoot[tile] - survey.byArmour[tile] : score;
    }) ?? unit.tile;
  goTo(desk, soldier, post);
  for (const index of tilesWithin(chart, sectorAt(post), 1)) sectors[index].interest = 0;
  far.interest = 0;
}

function sectorsOf(desk: Desk, chart: Grid): Sector[] {
  const { view, memory, survey, weights } = desk;
  const { grid, ground } = view.board;
  const homes = ownCities(view).map(({ tile }) => tile);
  const fronts = desk.objectives
    .filter(({ group, opposition }) => group.length > 0 && opposition > 0)
    .map(({ tile }) => tile);
  const sectors: Sector[] = [];
  for (let index = 0; index < chart.size; index++) {
    const [left, top] = [chart.x[index] * SECTOR, chart.y[index] * SECTOR];
    const [right, bottom] = [Math.min(grid.width, left + SECTOR), Math.min(grid.height, top + SECTOR)];
    const centre = ((top + bottom) >> 1) * grid.width + ((left + right) >> 1);
    let [unknown, stale, footing] = [0, 0, centre];
    for (let row = top; row < bottom; row++) {
      for (let tile = row * grid.width + left; tile < row * grid.width + right; tile++) {
        if (STEP_COST[ground[footing]] === 0) footing = tile;
        if (ground[tile] !== UNEXPLORED) stale += Math.min(STALEST, view.turn - memory.seen[tile] + 1);
        else unknown += anyWithin(grid, ground, tile, 1, ROAD) ? 3 : 1;
      }
    }
    const watched =
      nearest(desk, centre, fronts) <= SECTOR + 1
        ? weights.objectiveInterest
        : survey.friendly[centre] > 0
          ? weights.armyInterest
          : 1000;
    const interest = UNKNOWN * unknown + perMille(perMille(stale * UNKNOWN, weights.staleInterest), watched);
    const [away, range] = [nearest(desk, centre, homes), weights.scoutRange * weights.scoutRange];
    sectors.push({ tile: footing, interest: Math.floor((range * interest) / (range + away * away)) });
  }
  return sectors;
}
