/** What an automated unit could attack or seize this turn, and which of those its Sanctions allow. */
import { isHelpless, sideBit, stackAt, tilesHeld } from "../model/board.ts";
import type { Posture, Sanctions } from "../model/duty.ts";
import { distance, type Grid, type Tile } from "../model/grid.ts";
import { allowance, BARRED, flood } from "../model/movement.ts";
import { worthOf } from "../model/pieces.ts";
import { canAttack, RULES, UNITS } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import { predict } from "../view/predictor.ts";
import { isSuicidal, jointChance, worthAt } from "../view/prospects.ts";
import { inSight, type KnownUnit, type View } from "../view/view.ts";
import { isForeignCity, nearest } from "./places.ts";
import type { Plan } from "./plan.ts";

/** Enemy stacks that a unit could attack this turn, and empty cities that it could enter. */
export interface Within {
  readonly stacks: readonly Tile[];
  readonly cities: readonly Tile[];
}

const NOTHING: Within = { stacks: [], cities: [] };

/** A garrison or an escort keeps its place, and a screen is not drawn off its own: they reach only what is beside them. */
export function withinReach(view: View, plan: Plan, unit: KnownUnit, { posture }: Mandate): Within {
  const { board, side } = view;
  const { grid } = board;
  if (unit.type.helpless) return NOTHING;
  const station = posture?.is === "screen" ? plan.stations.get(unit.id) : undefined;
  const drawnOff = station !== undefined && distance(grid, unit.tile, station) > RULES.command.screenHysteresis;
  const tied = posture?.is === "garrison" || posture?.is === "escort";
  const farthest = tied || drawnOff ? 1 : Math.ceil(allowance(unit) / RULES.movement.road);
  const stacks = canAttack(unit.type) ? tilesHeld(board, unit.tile, farthest, ~sideBit(side)) : [];
  const cities: Tile[] = [];
  for (const { tile } of unit.type.line ? plan.prizes : []) {
    if (distance(grid, unit.tile, tile) > farthest || board.count[tile] > 0) continue;
    if (inSight(view, tile) && isForeignCity(view, tile) && (!tied || isPost(posture, tile))) cities.push(tile);
  }
  if (tied) return { stacks: stacks.filter((tile) => !isHelpless(board, tile)), cities };
  if (stacks.length + cities.length === 0) return NOTHING;
  const { points } = flood(board, unit);
  const canStrike = (tile: Tile): boolean =>
    isHelpless(board, tile) ? points[tile] !== BARRED : grid.neighbours[tile].some((from) => points[from] > 0);
  return { stacks: stacks.filter(canStrike), cities: cities.filter((tile) => points[tile] !== BARRED) };
}

/** The nearest open city that it may enter. A garrison always may enter the city that it was sent to. */
export function chooseCity(
  view: View,
  unit: KnownUnit,
  { sanctions, posture }: Mandate,
  near: Within,
): Tile | undefined {
  const allowed = near.cities.filter((tile) => sanctions.seize !== "never" || isPost(posture, tile));
  return nearest(view.board.grid, unit.tile, allowed);
}

/** Whether Sanctions let a unit start a fight at all, or one for this tile. */
export function mayFight(view: View, { engagement, seize }: Sanctions, tile?: Tile): boolean {
  if (engagement === "never" || engagement === "defend") return false;
  return seize === "free" || tile === undefined || !isForeignCity(view, tile);
}

/** The attack with the best expected value that the Sanctions allow; then the one in its area; then the oldest contact. */
export function chooseTarget(
  view: View,
  unit: KnownUnit,
  { sanctions, posture }: Mandate,
  stacks: readonly Tile[],
): Tile | undefined {
  const { engagement, odds, risk } = sanctions;
  if (stacks.length === 0) return undefined;
  const stake = Math.floor((worthOf(unit) * RULES.command.risk[risk].weight) / 1000);
  const allowed = stacks.flatMap((tile) => {
    if (!mayFight(view, sanctions, tile)) return [];
    const outclassed = !unit.type.line && !isHelpless(view.board, tile);
    const p = outclassed ? (predict(view, unit, tile)?.pLow ?? 0) : jointChance(view, unit, tile);
    if (engagement === "favourable" && (p < odds || isSuicidal(view, unit, tile))) return [];
    const value = p * worthAt(view, unit, tile) - (1000 - p) * stake;
    return [{ tile, value, inside: Number(isAssigned(view.board.grid, posture, tile)), age: view.board.first[tile] }];
  });
  return allowed.sort((a, b) => b.value - a.value || b.inside - a.inside || a.age - b.age)[0]?.tile;
}

/**
 * The richest stack in a gun's range. Every gun ranks them alike, so those that share a target mass on it. Shelling
 * alone wins nothing, so a gun that is `underWay` stops only for a stack that its friends are closing on.
 */
export function chooseBombardment(
  view: View,
  gun: KnownUnit,
  sanctions: Sanctions,
  underWay: boolean,
): Tile | undefined {
  const { board, side } = view;
  const isFighter = ({ type }: KnownUnit): boolean => type.line && canAttack(type);
  const isEngaged = (tile: Tile): boolean =>
    tilesHeld(board, tile, UNITS.infantry.move, sideBit(side)).some((near) => stackAt(board, near).some(isFighter));
  const worth = (tile: Tile): number => stackAt(board, tile).reduce((sum, unit) => sum + worthOf(unit), 0);
  const targets = tilesHeld(board, gun.tile, gun.type.range, ~sideBit(side))
    .filter((tile) => mayFight(view, sanctions, tile))
    .map((tile) => ({ tile, value: worth(tile) }))
    .sort((a, b) => b.value - a.value || board.first[a.tile] - board.first[b.tile]);
  return (targets.find(({ tile }) => isEngaged(tile)) ?? (underWay ? undefined : targets[0]))?.tile;
}

function isPost(posture: Posture | undefined, tile: Tile): boolean {
  return posture?.is === "garrison" && posture.city === tile;
}

function isAssigned(grid: Grid, posture: Posture | undefined, tile: Tile): boolean {
  if (posture?.is === "reserve") return distance(grid, posture.at, tile) <= posture.radius;
  if (posture?.is !== "screen") return false;
  const margin = posture.area ? 0 : RULES.command.screenHysteresis;
  const between = (axis: Int16Array): boolean =>
    axis[tile] >= Math.min(axis[posture.from], axis[posture.to]) - margin &&
    axis[tile] <= Math.max(axis[posture.from], axis[posture.to]) + margin;
  return between(grid.x) && between(grid.y);
}
