/** Whether an agent marches past a screen, or pushes it back one tile at a time. */
import { distance } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { canAttack } from "../../model/table.ts";
import { ownUnits, sightedEnemy } from "../../view/view.ts";
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

/** Tiles within which a unit faces a screen. */
const FACING = 2;

/**
 * A screen is an enemy that the agent has seen withdraw. Each turn in which units that face one move or attack is an
 * opportunity, worth the most tiles that any of them gains, over their attacks on it if they make any.
 */
export const tilesPerAttack: CascadeTripwire = {
  measure: "tiles gained for each attack on a screen",
  of: "chances to chase",
  limit: { least: 1.5 },
  read: reading(chases),
};

function* chases(turns: Iterable<Turn>): Generator<number> {
  const screens = new Set<UnitId>();
  for (const { view, update } of turns) {
    const { grid } = view.board;
    const clashes = update.events.filter((event) => event.type === "clash");
    const ends = new Map(update.units.map(({ id, tile }) => [id, tile]));
    for (const { defender, result } of clashes) if (defender && result === "withdrew") screens.add(defender.unit);
    for (const id of screens) {
      const screen = sightedEnemy(view, id);
      if (!screen) continue;
      let [tiles, attacks] = [0, 0];
      for (const unit of ownUnits(view)) {
        if (!unit.type.line || !canAttack(unit.type) || distance(grid, unit.tile, screen.tile) > FACING) continue;
        tiles = Math.max(tiles, distance(grid, unit.tile, ends.get(unit.id) ?? unit.tile));
        if (clashes.some(({ attacker, defender }) => attacker?.unit === unit.id && defender?.unit === id)) attacks++;
      }
      if (tiles + attacks > 0) yield tiles / Math.max(1, attacks);
    }
  }
}
