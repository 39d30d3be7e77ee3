/** Where each unit that is not attacking goes: the tile in reach with the best sum of progress, safety and position. */

import { perMille } from "../../model/clash.ts";
import type { Tile } from "../../model/grid.ts";
import { CITY } from "../../model/ground.ts";
import { best } from "../staff/best.ts";
import { cautionOf, danger } from "../staff/danger.ts";
import { type Soldier, unordered } from "../staff/desk.ts";
import { goTo, placeInQueue, positionOf, progressOf } from "../staff/footing.ts";
import { flood } from "../staff/reach.ts";
import type { Plan } from "./plan.ts";

/** Keepers choose first, then whoever is in front, so that they make room; guns and the worn shelter behind them. */
export function manoeuvre(plan: Plan): void {
  const queue = unordered(plan)
    .filter(({ unit }) => unit.type.line)
    .map((soldier) => ({ soldier, place: placeInQueue(soldier) }))
    .sort((a, b) => a.place - b.place);
  const exits = new Map<Tile, Tile[]>();
  for (const { soldier } of queue) {
    const tiles = flood(plan.view.board, soldier.unit, plan.survey.going, plan.crowd);
    const post = best(tiles, appraiser(plan, soldier, exits)) ?? soldier.unit.tile;
    if (isHopeless(plan, soldier, post)) soldier.stance = "withdraw";
    goTo(plan, soldier, post);
  }
}

/** Whether giving way would cost less than the attacks to come. A city is never given up. */
function isHopeless(plan: Plan, soldier: Soldier, post: Tile): boolean {
  const feared = perMille(danger(plan, soldier, post), cautionOf(plan, soldier));
  return plan.view.board.ground[post] !== CITY && feared > plan.weights.withdrawAt;
}

/** Scores tiles for a soldier, per mille of its worth. */
export function appraiser(plan: Plan, soldier: Soldier, exits: Map<Tile, Tile[]>): (tile: Tile) => number {
  const caution = cautionOf(plan, soldier);
  const progress = progressOf(plan, soldier, soldier.objective, soldier.standOff, plan.weights.pace);
  const position = positionOf(plan, soldier, exits, plan.weights.flanking);
  return (tile) => progress(tile) + position(tile) - perMille(danger(plan, soldier, tile), caution);
}
