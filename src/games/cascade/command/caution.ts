/** What a unit's Risk makes it fear, and so which tiles it keeps off when it is not attacking. */
import { heldByEnemy, inEnemyZone } from "../model/board.ts";
import { distance, type Tile } from "../model/grid.ts";
import { allowance } from "../model/movement.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { canAttack, RULES } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import { outmatches, threatRadius, threatsTo } from "../view/prospects.ts";
import { inSight, type KnownUnit, REMEMBERED, type View } from "../view/view.ts";
import { AVOIDED, FREE, type Heed, SHUNNED } from "./course.ts";
import { isForeignCity } from "./places.ts";
import type { Plan } from "./plan.ts";

/** Turns for which a unit keeps clear of a threat that has passed out of sight. Otherwise it would walk straight back. */
const DREAD = 5;

/** The enemies in sight whose threat radius a unit is within `margin` of, and that its Risk tells it to keep clear of. */
export function feared(view: View, unit: KnownUnit, mandate: Mandate, margin: number): KnownUnit[] {
  const share = leastShare(mandate);
  return share === 0 ? [] : threatsTo(view, unit, share, margin).filter((enemy) => isMinded(mandate, enemy));
}

/** Those that it fears and could come near this turn, the lately seen included. */
export function dreaded(view: View, plan: Plan, unit: KnownUnit, mandate: Mandate): KnownUnit[] {
  const share = leastShare(mandate);
  if (share === 0) return [];
  const margin = Math.ceil(allowance(unit) / RULES.movement.road);
  const threats = feared(view, unit, mandate, margin);
  const { grid } = view.board;
  plan.lurking ??= lurking(view);
  const farthest = RULES.command.threatRadius.most + margin;
  for (const row of plan.lurking.slice(Math.max(0, grid.y[unit.tile] - farthest), grid.y[unit.tile] + farthest + 1)) {
    for (const enemy of row) {
      if (distance(grid, unit.tile, enemy.tile) > threatRadius(enemy) + margin || enemy.sight !== REMEMBERED) continue;
      if (isMinded(mandate, enemy) && outmatches(view, enemy, unit, share)) threats.push(enemy);
    }
  }
  return threats;
}

/** How many tiles outside the nearest threat radius a tile is, up to 1; 0 or less is inside one. */
export function clearance({ board }: View, threats: readonly KnownUnit[], tile: Tile): number {
  let least = 1;
  for (const enemy of threats) least = Math.min(least, distance(board.grid, tile, enemy.tile) - threatRadius(enemy));
  return least;
}

/** Whether stepping on a tile would be an attack or a seizure. */
export function isHostile(view: View, tile: Tile): boolean {
  return heldByEnemy(view.board, view.side, tile) || isForeignCity(view, tile);
}

/** It shuns what is hostile, and going deeper into a threat. It enters an enemy's zone only if it `presses`. */
export function heedOf(view: View, unit: KnownUnit, presses: boolean, threats: readonly KnownUnit[] = []): Heed {
  const { board, side } = view;
  const least = clearance(view, threats, unit.tile);
  return (tile) => {
    if (isHostile(view, tile)) return SHUNNED;
    if (clearance(view, threats, tile) < least) return SHUNNED;
    return inEnemyZone(board, side, tile) ? (presses ? AVOIDED : SHUNNED) : FREE;
  };
}

function leastShare({ sanctions, posture }: Mandate): number {
  const { risk, surveyAvoids } = RULES.command;
  return posture?.is === "survey" && sanctions.risk === "cautious" ? surveyAvoids : risk[sanctions.risk].share;
}

/** The Van fears nothing that is unidentified. */
function isMinded({ role }: Mandate, enemy: KnownUnit): boolean {
  return role !== "van" || enemy.gauged > 0;
}

/** By row: enemies that could attack, and may still be where they were lately seen. */
function lurking(view: View): KnownUnit[][] {
  const { grid, units } = view.board;
  const rows = Array.from({ length: grid.height }, (): KnownUnit[] => []);
  for (const unit of units) {
    if (unit?.sight !== REMEMBERED || view.turn - unit.since > DREAD) continue;
    if (unit.owner !== NEUTRAL && canAttack(unit.type) && !inSight(view, unit.tile)) rows[grid.y[unit.tile]].push(unit);
  }
  return rows;
}
