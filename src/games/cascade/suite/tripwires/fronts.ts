/** Whether an agent that is pressed in several places leaves one of them with nothing. */
import { clusterContacts } from "../../../../kit/belief/clusters.ts";
import { unitsOf } from "../../model/board.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { NEUTRAL, worthOf } from "../../model/pieces.ts";
import { type KnownUnit, ownCities, sightedEnemy, type View } from "../../view/view.ts";
import { type CascadeTripwire, reading } from "./turns.ts";

/** Tiles within which an enemy threatens a city, and within which a unit belongs to a front. */
const THREAT = 4;
const FRONT = 5;
const MOST_FRONTS = 16;

/**
 * A front is a group of enemies in sight near the agent's cities, and it needs as many Works in units as they have.
 * A turn is an opportunity if there are two fronts or more, and the agent has the army to meet them all.
 */
export const weakestFront: CascadeTripwire = {
  measure: "share of its need that its weakest front has",
  of: "turns on two fronts or more",
  limit: { least: 0.75 },
  read: reading(function* (turns) {
    for (const { view } of turns) {
      const between = (a: Tile, b: Tile): number => distance(view.board.grid, a, b);
      const threats = threatsTo(view).map((unit) => ({ place: unit.tile, strength: worthOf(unit) }));
      const fronts = clusterContacts(threats, { distance: between, radius: FRONT, most: MOST_FRONTS });
      const army = unitsOf(view.board).filter(({ side, type }) => side === view.side && type.line);
      const forceNear = (tile: Tile, radius: number): number =>
        army.reduce((sum, unit) => sum + (between(unit.tile, tile) <= radius ? worthOf(unit) : 0), 0);
      const needed = fronts.reduce((sum, { strength }) => sum + strength, 0);
      if (fronts.length < 2 || forceNear(0, Number.POSITIVE_INFINITY) < needed) continue;
      yield Math.min(1, ...fronts.map(({ centre, strength }) => forceNear(centre, FRONT) / strength));
    }
  }),
};

function threatsTo(view: View): KnownUnit[] {
  const homes = ownCities(view);
  return unitsOf(view.board).filter(
    ({ id, owner, type, tile }) =>
      owner !== NEUTRAL &&
      type.line &&
      type.move > 1 &&
      sightedEnemy(view, id) &&
      homes.some((home) => distance(view.board.grid, home.tile, tile) <= THREAT),
  );
}
