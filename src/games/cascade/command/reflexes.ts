/** Reflexes come before a Task and a Posture. They move a unit out of harm or back to its Formation, and never attack. */
import { heldByEnemy, inEnemyZone } from "../model/board.ts";
import type { Reflex } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { COVER } from "../model/ground.ts";
import { reach } from "../model/movement.ts";
import { isMobile } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import { threatRadius, threatsTo } from "../view/prospects.ts";
import type { KnownUnit, View } from "../view/view.ts";
import { berth } from "./places.ts";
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
    if (unit.disorder >= RULES.command.shaken) return { reflex: "take cover", to: cover(view, unit) };
  }
  const station = plan.strays.has(unit.id) ? plan.stations.get(unit.id) : undefined;
  return station === undefined ? undefined : { reflex: "regroup", to: berth(view, unit, station) };
}

/** The enemies that a unit's Risk tells it to keep clear of, within a distance. The Van fears none that is unidentified. */
export function feared(
  view: View,
  unit: KnownUnit,
  { sanctions, posture, role }: Mandate,
  within: number,
): KnownUnit[] {
  const { risk, surveyAvoids } = RULES.command;
  const share = posture?.is === "survey" && sanctions.risk === "cautious" ? surveyAvoids : risk[sanctions.risk].share;
  return share === 0 ? [] : threatsTo(view, unit, share, within).filter((enemy) => role !== "van" || enemy.gauged > 0);
}

/** How many tiles outside the nearest threat radius a tile is; 0 or less is inside one. */
export function clearance({ board }: View, threats: readonly KnownUnit[], tile: Tile): number {
  return threats.reduce(
    (least, enemy) => Math.min(least, distance(board.grid, tile, enemy.tile) - threatRadius(enemy)),
    1,
  );
}

/** The nearest tile in reach that is clear of the threats, or else the clearest; nothing if it can do no better than stay. */
function withdrawal(view: View, unit: KnownUnit, mandate: Mandate): Tile | undefined {
  const { board, side } = view;
  const threats = feared(view, unit, mandate, RULES.command.threatRadius.most);
  const now = clearance(view, threats, unit.tile);
  if (now > 0) return undefined;
  const better = [...reach(board, unit).keys()].filter(
    (tile) => clearance(view, threats, tile) > now && !heldByEnemy(board, side, tile),
  );
  return bestTile(
    better,
    (tile) =>
      clearance(view, threats, tile) * 100_000 -
      distance(board.grid, unit.tile, tile) * 1000 +
      COVER[board.ground[tile]],
  );
}

/** The best cover within one step, out of enemy zones. Works count, so a unit that has dug in usually stays. */
function cover({ board, side }: View, unit: KnownUnit): Tile {
  const here = COVER[board.ground[unit.tile]] + RULES.clash.worksCover * unit.works;
  const better = [...reach(board, unit).keys()].filter(
    (tile) =>
      distance(board.grid, unit.tile, tile) === 1 &&
      COVER[board.ground[tile]] > here &&
      !inEnemyZone(board, side, tile) &&
      !heldByEnemy(board, side, tile),
  );
  return bestTile(better, (tile) => COVER[board.ground[tile]]) ?? unit.tile;
}

function bestTile(tiles: Tile[], score: (tile: Tile) => number): Tile | undefined {
  return tiles.sort((a, b) => score(b) - score(a) || a - b)[0];
}
