/** What an automated unit could attack or seize this turn, and which of those its Sanctions allow. */
import { isHelpless, sideBit, sideOf, stackAt, tilesHeld } from "../model/board.ts";
import type { OpportunityCause, Posture } from "../model/duty.ts";
import { distance, type Grid, type Tile } from "../model/grid.ts";
import { CITY } from "../model/ground.ts";
import { allowance, reach } from "../model/movement.ts";
import { worthOf } from "../model/pieces.ts";
import { canAttack, RULES } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import { predict } from "../view/predictor.ts";
import { jointChance, worthAt } from "../view/prospects.ts";
import { inSight, type KnownUnit, type View } from "../view/view.ts";
import { nearest } from "./places.ts";
import type { Plan } from "./plan.ts";

/** Enemy stacks that a unit could attack this turn, and empty cities that it could enter. */
export interface Within {
  readonly stacks: readonly Tile[];
  readonly cities: readonly Tile[];
}

const NOTHING: Within = { stacks: [], cities: [] };

/** A garrison or an escort keeps its place, and so reaches only what is beside it. */
export function withinReach(view: View, plan: Plan, unit: KnownUnit, { posture }: Mandate): Within {
  const { board, side } = view;
  if (!canAttack(unit.type)) return NOTHING;
  const tied = posture?.is === "garrison" || posture?.is === "escort";
  const farthest = tied ? 1 : Math.ceil(allowance(unit) / RULES.movement.road);
  const stacks = tilesHeld(board, unit.tile, farthest, ~sideBit(side));
  const cities: Tile[] = [];
  for (const { tile } of tied || !unit.type.line ? [] : plan.prizes) {
    const empty = distance(board.grid, unit.tile, tile) <= farthest && board.count[tile] === 0 && inSight(view, tile);
    if (empty && isForeignCity(view, tile)) cities.push(tile);
  }
  if (tied) return { stacks: stacks.filter((tile) => !isHelpless(board, tile)), cities };
  if (stacks.length + cities.length === 0) return NOTHING;
  const points = reach(board, unit);
  const canStrike = (tile: Tile): boolean =>
    isHelpless(board, tile)
      ? points.has(tile)
      : board.grid.neighbours[tile].some((from) => (points.get(from) ?? 0) > 0);
  return { stacks: stacks.filter(canStrike), cities: cities.filter((tile) => points.has(tile)) };
}

/** The attack with the best expected value that the Sanctions allow; then the one in its area; then the oldest contact. */
export function chooseTarget(
  view: View,
  unit: KnownUnit,
  { sanctions, posture }: Mandate,
  stacks: readonly Tile[],
): Tile | undefined {
  const { engagement, odds, risk, seize } = sanctions;
  if (engagement === "never" || engagement === "defend") return undefined;
  const stake = Math.floor((worthOf(unit) * RULES.command.risk[risk].weight) / 1000);
  const allowed = stacks.flatMap((tile) => {
    if (seize !== "free" && isForeignCity(view, tile)) return [];
    const outclassed = !unit.type.line && !isHelpless(view.board, tile);
    const p = outclassed ? (predict(view, unit, tile)?.pLow ?? 0) : jointChance(view, unit, tile);
    if (engagement === "favourable" && p < odds) return [];
    const value = p * worthAt(view, unit, tile) - (1000 - p) * stake;
    return [{ tile, value, inside: Number(isAssigned(view.board.grid, posture, tile)), age: view.board.first[tile] }];
  });
  return allowed.sort((a, b) => b.value - a.value || b.inside - a.inside || a.age - b.age)[0]?.tile;
}

/** The richest stack in a gun's range. Every gun ranks them alike, so those that share a target mass on it. */
export function chooseBombardment({ board, side }: View, gun: KnownUnit): Tile | undefined {
  const worth = (tile: Tile): number => stackAt(board, tile).reduce((sum, unit) => sum + worthOf(unit), 0);
  const targets = tilesHeld(board, gun.tile, gun.type.range, ~sideBit(side)).map((tile) => ({
    tile,
    value: worth(tile),
  }));
  return targets.sort((a, b) => b.value - a.value || board.first[a.tile] - board.first[b.tile])[0]?.tile;
}

/** The best chance in reach. Call it once the Sanctions have allowed none. */
export function findOpportunity(
  view: View,
  unit: KnownUnit,
  { stacks, cities }: Within,
): { tile: Tile; cause: OpportunityCause } | undefined {
  const { valuable, valuableOdds, anyOdds } = RULES.command.opportunity;
  const city = nearest(view.board.grid, unit.tile, cities);
  if (city !== undefined) return { tile: city, cause: "open city" };
  const chances = stacks.map((tile) => ({
    tile,
    p: isHelpless(view.board, tile) ? 1000 : (predict(view, unit, tile)?.pLow ?? 0),
  }));
  const precious = ({ tile }: { tile: Tile }): boolean =>
    isHelpless(view.board, tile) || worthAt(view, unit, tile) >= valuable;
  const rich = chances.find((chance) => chance.p >= valuableOdds && precious(chance));
  if (rich) return { tile: rich.tile, cause: "valuable target" };
  const easy = chances.find(({ p }) => p >= anyOdds);
  return easy && { tile: easy.tile, cause: "overwhelming odds" };
}

export function isForeignCity({ board, side }: View, tile: Tile): boolean {
  const city = board.ground[tile] === CITY ? board.cities.get(tile) : undefined;
  return !!city && city.size !== "ruins" && sideOf(board, city.owner) !== side;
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
