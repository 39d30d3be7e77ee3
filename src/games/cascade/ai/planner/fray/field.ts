/** The board as the planner fights on it this turn: its arena, its prices, and its soldiers as fighters. */

import { sideOf } from "../../../model/board.ts";
import { perMille } from "../../../model/clash.ts";
import type { Tile } from "../../../model/grid.ts";
import { allowance } from "../../../model/movement.ts";
import { NEUTRAL, type Unit } from "../../../model/pieces.ts";
import type { KnownUnit } from "../../../view/view.ts";
import type { Soldier } from "../../staff/desk.ts";
import { isKeeping } from "../../staff/duty.ts";
import { isSupplied } from "../../staff/footing.ts";
import { fitnessOf } from "../belief.ts";
import { priceAt, warrantAt } from "../cities.ts";
import type { Council } from "../council.ts";
import type { Arena, Fighter, Opening } from "./openings.ts";
import { Peril } from "./peril.ts";
import { bodyOf, type Prices } from "./run.ts";

export interface Field {
  readonly council: Council;
  readonly arena: Arena;
  readonly prices: Prices;
  readonly peril: Peril;
}

export interface OwnFighter extends Fighter {
  readonly soldier: Soldier;
}

/** Soldiers who fight together, and what they could attack. */
export interface Detachment {
  readonly fighters: readonly OwnFighter[];
  readonly openings: readonly Opening[];
}

/** A group is listed nearest first, and only so many are looked at. */
const NEAREST = 8;

export function fieldOf(council: Council): Field {
  const { view, weights, marched, skills, prudence } = council;
  const { board, turn, side } = view;
  const { wound, kill, rout } = weights;
  const prices = { wound, kill, rout, aversion: perMille(weights.lossAversion, prudence), siege: weights.siegeBonus };

  const arena: Arena = {
    board,
    turn,
    bodyOf(unit: KnownUnit) {
      const fitness = fitnessOf(council, unit);
      return bodyOf(unit.type, fitness, worthOf(council, unit));
    },
    prize: (tile) => (sideOf(board, board.cities.get(tile)?.owner ?? NEUTRAL) === side ? 0 : priceAt(council, tile)),
    stays: ({ id, works, since }: KnownUnit) =>
      works > 0 || (since < turn - 1 && !marched.has(id)) ? weights.settled : weights.elusive,
    seesTraps: skills.retreatDegree,
  };
  return { council, arena, prices, peril: new Peril(council, prices) };
}

/** One that cannot tell targets apart takes every enemy for Infantry. */
export function worthOf({ survey, skills, view }: Council, { owner, side, type }: Unit): number {
  if (owner === NEUTRAL) return 0;
  return side === view.side || skills.targetValue ? survey.worth[type.kind] : survey.worth.infantry;
}

export function fighterOf({ council, peril }: Field, soldier: Soldier): OwnFighter {
  const { unit, worth, role } = soldier;
  const { weights } = council;
  const frail = role === "resting" || council.cornered.has(soldier);
  const caution = cautionOf(council, soldier);
  const sally = perMille(worth, weights.sallyCost);
  const forgone = forgoneBy(council, soldier);
  const staying = soldier.objective?.tile === unit.tile ? 0 : forgone;
  const here = frail ? 0 : peril.ofOne(soldier, unit.tile) >> 1;
  return {
    soldier,
    unit,
    body: bodyOf(unit.type, unit, worth),
    rooted: isKeeping(soldier),
    cost: (post: Tile) =>
      (post === unit.tile ? staying : forgone + sally) +
      hungerAt(council, soldier, post) +
      perMille(Math.max(0, peril.ofOne(soldier, post) - here), caution),
  };
}

/** What is lost if a soldier does anything else: the place that only it can step into this turn, to take or to keep. */
export function forgoneBy(council: Council, soldier: Soldier): number {
  const { view, survey } = council;
  const { unit, objective, role } = soldier;
  if (!objective || objective.tile === unit.tile) return warrantAt(council, unit.tile);
  if (view.board.control[objective.tile] !== 0 || role === "resting") return 0;
  const { tile, aim, field, group, value } = objective;
  if (aim === "hold" ? survey.onArmour[tile] === 0 : !objective.pressing || !view.board.cities.has(tile)) return 0;
  const first = group
    .slice(0, NEAREST)
    .find((one) => one.role !== "resting" && field.from(one.unit.tile) <= allowance(one.unit));
  return first?.unit === unit ? value : 0;
}

/** What it costs to end the turn out of supply, and more for a second turn, after which a unit is cut off. */
export function hungerAt(council: Council, { unit, worth }: Soldier, tile: Tile): number {
  const { skills, weights } = council;
  if (!skills.supplyCuts || isSupplied(council, tile)) return 0;
  return perMille(worth, unit.unsupplied > 0 ? weights.starvation : weights.hunger);
}

/** How much of a danger a soldier heeds, per mille. */
export function cautionOf({ weights, prudence, cornered }: Council, soldier: Soldier): number {
  const { unit, role, objective } = soldier;
  if (role === "resting" || unit.type.range > 0 || cornered.has(soldier)) return weights.frailCaution;
  const usual = perMille(unit.type.armoured ? weights.armourCaution : weights.footCaution, prudence);
  return objective?.pressing ? perMille(usual, weights.pressingCaution) : usual;
}
