/** What a unit's Risk makes it fear, and so which tiles it keeps off when it is not attacking. */
import { heldByEnemy, inEnemyZone } from "../model/board.ts";
import { distance, type Tile } from "../model/grid.ts";
import { allowance } from "../model/movement.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { canAttack, RULES } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import { attackersNear, shareInPlace, shareInTheOpen, threatRadius } from "../view/prospects.ts";
import { inSight, type KnownUnit, REMEMBERED, type View } from "../view/view.ts";
import { AVOIDED, FREE, type Heed, SHUNNED } from "./course.ts";
import { isForeignCity } from "./places.ts";
import type { Plan } from "./plan.ts";

/** Turns for which a unit keeps clear of a threat that has passed out of sight. Otherwise it would walk straight back. */
const DREAD = 5;

/** The enemies in sight whose threat radius a unit is within `margin` of, and that its Risk tells it to get away from. */
export function feared(view: View, unit: KnownUnit, mandate: Mandate, margin: number): KnownUnit[] {
  if (mandate.sanctions.risk === "bold") return [];
  return attackersNear(view, unit.tile, margin).filter(
    (enemy) => shareInPlace(view, unit, enemy) < leastShare(mandate, enemy),
  );
}

/** Those in sight that it would fear after moving `margin` tiles, without its stack and its cover. */
export function daunting(view: View, unit: KnownUnit, mandate: Mandate, margin: number): KnownUnit[] {
  if (mandate.sanctions.risk === "bold") return [];
  return attackersNear(view, unit.tile, margin).filter((enemy) => daunts(view, unit, mandate, enemy));
}

/** All that daunt it and that it could come near this turn, the lately seen included. */
export function dreaded(view: View, plan: Plan, unit: KnownUnit, mandate: Mandate): KnownUnit[] {
  if (mandate.sanctions.risk === "bold") return [];
  const { grid } = view.board;
  const margin = Math.ceil(allowance(unit) / RULES.movement.road);
  const threats = daunting(view, unit, mandate, margin);
  plan.lurking ??= lurking(view);
  const farthest = RULES.command.threatRadius.most + margin;
  for (const row of plan.lurking.slice(Math.max(0, grid.y[unit.tile] - farthest), grid.y[unit.tile] + farthest + 1)) {
    for (const enemy of row) {
      if (distance(grid, unit.tile, enemy.tile) > threatRadius(enemy) + margin || enemy.sight !== REMEMBERED) continue;
      if (daunts(view, unit, mandate, enemy)) threats.push(enemy);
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

function daunts(view: View, unit: KnownUnit, mandate: Mandate, enemy: KnownUnit): boolean {
  return shareInTheOpen(view, unit, enemy) < leastShare(mandate, enemy);
}

/**
 * The Van fears nothing that is unidentified. Nobody is more than Prudent about a Scout, or one parked in sight would
 * deny a whole region for next to nothing.
 */
function leastShare({ sanctions, posture, role }: Mandate, enemy: KnownUnit): number {
  const { risk, surveyAvoids } = RULES.command;
  if (role === "van" && enemy.gauged === 0) return 0;
  if (!enemy.type.line) return risk.prudent.share;
  return posture?.is === "survey" && sanctions.risk === "cautious" ? surveyAvoids : risk[sanctions.risk].share;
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
