/** Scouts go where there is most to see: ground never explored, nearest home first, and the approaches to objectives. */
import { UNREACHABLE } from "../../../../kit/distance-field.ts";
import { perMille } from "../../model/clash.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { hasRoad, STEP_COST, UNEXPLORED } from "../../model/ground.ts";
import { ownCities } from "../../view/view.ts";
import { fieldTo } from "./atlas.ts";
import { goTo } from "./manoeuvre.ts";
import { best } from "./muster.ts";
import { nearest } from "./objectives.ts";
import { type Plan, type Soldier, unordered } from "./plan.ts";
import { flood, OPEN } from "./reach.ts";

/** A square of the map, which is worth a look for the sum of its tiles' interest. */
interface Sector {
  /** A tile in it that can be stood on. */
  readonly tile: Tile;
  interest: number;
}

const SECTOR = 3;
const UNKNOWN = 100;
const STALEST = 10;

export function scout(plan: Plan): void {
  const scouts = unordered(plan);
  if (scouts.length === 0) return;
  const sectors = sectorsOf(plan);
  for (const soldier of scouts) lookAbout(plan, soldier, sectors);
}

function lookAbout(plan: Plan, soldier: Soldier, sectors: readonly Sector[]): void {
  const { view, survey, atlas } = plan;
  const { grid } = view.board;
  const { unit } = soldier;
  const { sight, move } = unit.type;
  const near = sectors.filter(
    ({ tile, interest }) => interest > 0 && distance(grid, tile, unit.tile) <= sight + 2 * move,
  );
  const far = best(sectors, ({ tile, interest }) =>
    Math.floor((10 * interest) / (distance(grid, tile, unit.tile) + 2 * move)),
  );
  const field = far && fieldTo(atlas, far.tile);
  const lure = far && field && field.from(unit.tile) < UNREACHABLE ? far.interest : 0;
  const post =
    best(flood(view.board, unit, survey.going), (tile) => {
      let score = lure && field ? -Math.floor((lure * field.from(tile)) / 12) : 0;
      for (const sector of near) {
        const away = distance(grid, sector.tile, tile);
        if (away <= sight) score += away < sight ? sector.interest : ((2 * sector.interest) / 3) | 0;
      }
      const exposed = survey.onArmour[tile] > 0 || survey.going[tile] !== OPEN;
      return exposed && !plan.posted[tile]
        ? (score >> 3) - 20 * UNKNOWN - (survey.byFoot[tile] + survey.byArmour[tile])
        : score;
    }) ?? unit.tile;
  goTo(plan, soldier, post);
  for (const sector of near) if (distance(grid, sector.tile, post) <= sight) sector.interest = 0;
  if (far) far.interest = 0;
}

function sectorsOf(plan: Plan): Sector[] {
  const { view, memory, weights } = plan;
  const { grid, ground } = view.board;
  const homes = ownCities(view).map(({ tile }) => tile);
  const fronts = plan.objectives
    .filter(({ group, opposition }) => group.length > 0 && opposition > 0)
    .map(({ city }) => city.tile);
  const sectors: Sector[] = [];
  for (let top = 0; top < grid.height; top += SECTOR) {
    for (let left = 0; left < grid.width; left += SECTOR) {
      const [right, bottom] = [Math.min(grid.width, left + SECTOR), Math.min(grid.height, top + SECTOR)];
      const centre = ((top + bottom) >> 1) * grid.width + ((left + right) >> 1);
      let [unknown, stale, footing] = [0, 0, centre];
      for (let row = top; row < bottom; row++) {
        for (let tile = row * grid.width + left; tile < row * grid.width + right; tile++) {
          if (STEP_COST[ground[footing]] === 0) footing = tile;
          if (ground[tile] !== UNEXPLORED) stale += Math.min(STALEST, view.turn - memory.seen[tile] + 1);
          else unknown += grid.neighbours[tile].some((beside) => hasRoad(ground[beside])) ? 3 : 1;
        }
      }
      const watched = nearest(plan, centre, fronts) <= SECTOR + 1 ? weights.objectiveInterest : 1000;
      const interest = UNKNOWN * unknown + perMille(stale * weights.staleInterest, watched);
      const away = nearest(plan, centre, homes);
      sectors.push({ tile: footing, interest: Math.floor((64 * interest) / (64 + away * away)) });
    }
  }
  return sectors;
}
