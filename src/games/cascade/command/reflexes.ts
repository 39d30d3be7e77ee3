/** Reflexes come before a Task and a Posture. They move a unit out of harm or back to its Formation, and never attack. */
import { inEnemyZone } from "../model/board.ts";
import type { Reflex } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { COVER } from "../model/ground.ts";
import { allowance, BARRED, flood, pointsAfter } from "../model/movement.ts";
import { isCutOff, isMobile } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { clearance, feared, isHostile } from "./caution.ts";
import { berth, bestTile } from "./places.ts";
import type { Plan } from "./plan.ts";

export interface Flinch {
  readonly reflex: Reflex;
  readonly to: Tile;
}

export function reflexOf(view: View, plan: Plan, unit: KnownUnit, mandate: Mandate): Flinch | undefined {
  if (!isMobile(unit)) return undefined;
  if (mandate.sanctions.risk !== "bold") {
    const safety = withdrawal(view, unit, mandate);
    if (safety !== undefined) return { reflex: "withdraw", to: safety };
    // Cover is for recovering in, and a unit that is cut off would wait there for ever.
    if (unit.disorder >= RULES.command.shaken && !isCutOff(unit))
      return { reflex: "take cover", to: cover(view, unit) };
  }
  const station = plan.strays.has(unit.id) ? plan.stations.get(unit.id) : undefined;
  return station === undefined ? undefined : { reflex: "regroup", to: berth(view, unit, station) };
}

/** The nearest tile in reach that is clear of the threats, or else the clearest; nothing if it can do no better than stay. */
function withdrawal(view: View, unit: KnownUnit, mandate: Mandate): Tile | undefined {
  const { board } = view;
  if (feared(view, unit, mandate, 0).length === 0) return undefined;
  const threats = feared(view, unit, mandate, unit.type.move);
  const now = clearance(view, threats, unit.tile);
  const { tiles } = flood(board, unit, (tile) => isHostile(view, tile));
  const best = bestTile(
    tiles,
    (tile) =>
      clearance(view, threats, tile) * 100_000 -
      distance(board.grid, unit.tile, tile) * 1000 +
      COVER[board.ground[tile]],
  );
  return best !== undefined && clearance(view, threats, best) > now ? best : undefined;
}

/** The best cover within one step, out of enemy zones. Works count, so a unit that has dug in usually stays. */
function cover(view: View, unit: KnownUnit): Tile {
  const { board, side } = view;
  const here = COVER[board.ground[unit.tile]] + RULES.clash.worksCover * unit.works;
  const better = board.grid.neighbours[unit.tile].filter(
    (tile) =>
      COVER[board.ground[tile]] > here &&
      pointsAfter(board, unit, allowance(unit), tile) !== BARRED &&
      !inEnemyZone(board, side, tile) &&
      !isHostile(view, tile),
  );
  return bestTile(better, (tile) => COVER[board.ground[tile]]) ?? unit.tile;
}
