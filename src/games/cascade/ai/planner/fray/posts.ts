/** Where a soldier that is not attacking goes: the tile in reach with the best sum of progress, position and safety. */

import { perMille } from "../../../model/clash.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import type { Soldier } from "../../staff/desk.ts";
import { hasTarget, positionOf, progressOf } from "../../staff/footing.ts";
import { flood } from "../../staff/reach.ts";
import { warrantAt } from "../cities.ts";
import type { Council } from "../council.ts";
import type { Plan } from "../plans/plan.ts";
import { cautionOf, type Field, hungerAt, type OwnFighter } from "./field.ts";
import { type Manner, standingGoal } from "./manners.ts";
import { aimOf, DANGER_CLOSE } from "./missions.ts";
import { isUnscreened } from "./screens.ts";

/** What the soldiers of one detachment share as they choose. */
export interface Ground {
  /** By enemy stack, its ways out. */
  readonly exits: Map<Tile, Tile[]>;
  /** Where its Rockets would fire, if nobody got in the way. */
  readonly aims: readonly Tile[];
}

export function groundOf(council: Council, fighters: readonly OwnFighter[]): Ground {
  return { exits: new Map(), aims: fighters.flatMap(({ soldier }) => aimOf(council, soldier) ?? []) };
}

/** What a tile is worth to a soldier's own plan, as force: minus the march that is still to go, and its want of supply. */
export function tempoOf(council: Council, soldier: Soldier, hungers = true): (tile: Tile) => number {
  const goal = standingGoal(council, soldier);
  const progress = progressOf(council, soldier, goal, goal?.standOff ?? 0, 1000);
  const { objective, worth } = soldier;
  const force = council.survey.worth.infantry * (2 + ((3 * (objective?.group.length ?? 0)) >> 1));
  const { tempo, drive } = council.weights;
  const keenness = objective?.aim === "take" && council.view.board.cities.has(objective.tile) ? objective.value : 0;
  const rate = tempo + Math.min(6 * drive, Math.floor((drive * keenness) / force));
  return (tile) => perMille(perMille(progress(tile), rate), worth) - (hungers ? hungerAt(council, soldier, tile) : 0);
}

export function bestPost({ council, peril }: Field, soldier: Soldier, manner: Manner, { exits, aims }: Ground): Tile {
  const { view, weights, survey, crowd } = council;
  const bound = soldier.role !== "grouped" && soldier.role !== "free";
  const kept = soldier.role === "keeper" ? soldier.objective?.tile : undefined;
  const tiles = flood(view.board, soldier.unit, survey.going, crowd);
  if (kept !== undefined && tiles.includes(kept)) return kept;
  const goal = (!bound && manner.goalOf?.(soldier)) || standingGoal(council, soldier);
  const progress = progressOf(council, soldier, goal, goal?.standOff ?? 0, paceOf(council, soldier));
  const position = positionOf(council, soldier, exits, perMille(weights.flanking, manner.flanking));
  // Obligations are never traded for a better fight.
  const usual = cautionOf(council, soldier);
  const caution =
    bound || council.cornered.has(soldier) ? usual : Math.max(manner.heed ?? 0, perMille(usual, manner.caution));
  const gun = soldier.unit.type.range > 0 && council.skills.massedGuns;
  const hides = goal?.tile === soldier.objective?.tile && (soldier.objective as Partial<Plan> | undefined)?.early;
  const warrants = view.gazette.warrants.length > 0;
  let [post, most] = [soldier.unit.tile, Number.NEGATIVE_INFINITY];
  for (const tile of tiles) {
    const claim = warrants && !council.posted[tile] ? Math.floor((1000 * warrantAt(council, tile)) / soldier.worth) : 0;
    let hope = progress(tile) + position(tile) + claim;
    if (aims.some((aim) => distance(view.board.grid, aim, tile) < DANGER_CLOSE))
      hope -= weights.firing + weights.footPace;
    if (hides && goal) hope -= weights.pace * Math.max(0, goal.standOff - goal.field.from(tile));
    if (hope <= most && !council.posted[tile]) continue;
    if (gun && isUnscreened(council, tile)) hope -= weights.unscreened + weights.footPace;
    const score = hope - Math.floor((peril.of(soldier, tile) * caution) / soldier.worth);
    if (score > most) [post, most] = [tile, score];
  }
  return post;
}

/** A gun that has a target is where it should be. */
function paceOf(council: Council, soldier: Soldier): number {
  const { survey, weights } = council;
  const { unit } = soldier;
  if (unit.type.range > 0 && hasTarget(council, unit)) return 0;
  if (survey.hostile[unit.tile] === 0) return weights.pace;
  return unit.type.armoured ? weights.armourPace : weights.footPace;
}
