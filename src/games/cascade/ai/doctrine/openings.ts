/** Who could take part in an attack on each enemy stack this turn, from where, and at what cost. */

import { heldByEnemy, inEnemyZone, isHelpless, sideBit } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import { anyWithin, distance, type Tile } from "../../model/grid.ts";
import { activationOrder, initiativeOf } from "../../model/initiative.ts";
import { allowance } from "../../model/movement.ts";
import { RULES } from "../../model/table.ts";
import type { KnownUnit } from "../../view/view.ts";
import { cautionOf, danger } from "../staff/danger.ts";
import { type Soldier, unordered } from "../staff/desk.ts";
import { isKeeping } from "../staff/duty.ts";
import { targetsOf } from "../staff/guns.ts";
import { flood, pointsLeft } from "../staff/reach.ts";
import { exitsPast, type Part, type Target, targetAt } from "./assault.ts";
import type { Plan } from "./plan.ts";

export interface Opening {
  readonly target: Target;
  readonly attackers: Part[];
  /** Those beside it or in range of it, who can support. */
  readonly helpers: Soldier[];
}

/** A rank is Initiative first, then the place in the tie. */
const PLACES = 1 << 20;

export function findOpenings(plan: Plan): Opening[] {
  const { board, side, turn } = plan.view;
  const near = unordered(plan).filter(
    ({ unit }) => unit.type.line && anyWithin(board.grid, board.holder, unit.tile, radiusOf(unit), ~sideBit(side)),
  );
  if (near.length === 0) return [];
  const openings = new Map<Tile, Opening>();
  const openingAt = (tile: Tile): Opening => {
    const opening = openings.get(tile) ?? { target: targetAt(plan, tile), attackers: [], helpers: [] };
    openings.set(tile, opening);
    return opening;
  };
  const places = new Int32Array(board.units.length);
  for (const [place, { id }] of activationOrder(board, turn, () => false).entries()) places[id] = place;
  for (const soldier of near) {
    const { unit, role } = soldier;
    if (unit.type.range > 0) {
      if (unit.type.support > 0) for (const tile of targetsOf(plan, unit)) openingAt(tile).helpers.push(soldier);
      continue;
    }
    const rank = places[unit.id] - PLACES * initiativeOf(board, unit, turn, false);
    for (const [tile, post] of postsOf(plan, soldier)) {
      const { attackers, helpers, target } = openingAt(tile);
      if (post === unit.tile && role !== "resting") helpers.push(soldier);
      // An attack on a city follows up into it, which would leave the keeper's own empty.
      if (isKeeping(soldier) && target.prize > 0) continue;
      const sure = sureOf(plan, target, unit);
      const [cost, blocked] = [costOf(plan, soldier, post), isInTheWay(soldier, tile)];
      attackers.push({ soldier, post, attacks: true, rank, cost, sure, blocked });
    }
  }
  return [...openings.values()];
}

/** For each soldier that could, its cheapest march to a tile that closes every way out that the others leave open. */
export function closers(plan: Plan, target: Target, parts: readonly Part[]): Part[] {
  const { board } = plan.view;
  if (target.exits.some((exit) => board.count[exit] > 0)) return [];
  const found: Part[] = [];
  for (const soldier of plan.soldiers) {
    if (!mayClose(plan, soldier, target)) continue;
    let { exits } = target;
    for (const part of parts) if (part.soldier !== soldier) exits = exitsPast(plan, exits, part.post);
    if (exits.length === 0) continue;
    let cheapest: Part | undefined;
    for (const post of flood(board, soldier.unit, plan.survey.going, plan.crowd)) {
      if (post === soldier.unit.tile || exits.some((exit) => distance(board.grid, exit, post) > 1)) continue;
      const part = marchTo(plan, soldier, post);
      if (!cheapest || part.cost < cheapest.cost) cheapest = part;
    }
    if (cheapest) found.push(cheapest);
  }
  return found;
}

/** Whether a soldier is free, and near enough, to march round a stack. */
export function mayClose({ view }: Plan, soldier: Soldier, { tile }: Target): boolean {
  const { unit, post, role } = soldier;
  if (post !== undefined || distance(view.board.grid, unit.tile, tile) > radiusOf(unit) + 2) return false;
  return unit.type.line && unit.type.range === 0 && role !== "resting" && !isKeeping(soldier);
}

/** The part of one that only closes ways out. Among equal Initiative it is taken to act last. */
export function marchTo(plan: Plan, soldier: Soldier, post: Tile): Part {
  const rank = PLACES - 1 - PLACES * initiativeOf(plan.view.board, soldier.unit, plan.view.turn, true);
  return { soldier, post, attacks: false, rank, cost: costOf(plan, soldier, post), sure: 1000, blocked: false };
}

/** By enemy tile in reach: the tile from which the soldier would strike it, which is the cheapest to get to. */
function postsOf({ view: { board, side }, survey, crowd }: Plan, soldier: Soldier): Map<Tile, Tile> {
  const { unit } = soldier;
  const posts = new Map<Tile, Tile>();
  const reached = flood(board, unit, survey.going, crowd);
  for (const post of isKeeping(soldier) ? [unit.tile] : reached) {
    if (pointsLeft(post) === 0) continue;
    for (const tile of board.grid.neighbours[post]) {
      if (!heldByEnemy(board, side, tile) || isHelpless(board, tile)) continue;
      const other = posts.get(tile);
      if (other === undefined || pointsLeft(post) > pointsLeft(other)) posts.set(tile, post);
    }
  }
  return posts;
}

/** The farthest that a unit could strike, by road all the way. */
function radiusOf(unit: KnownUnit): number {
  return Math.max(unit.type.range, Math.ceil(allowance(unit) / RULES.movement.road));
}

function costOf(plan: Plan, soldier: Soldier, post: Tile): number {
  const { unit, worth } = soldier;
  const { weights } = plan;
  if (post === unit.tile) return soldier.role === "resting" ? perMille(worth, danger(plan, soldier, post)) : 0;
  const exposed = Math.max(0, danger(plan, soldier, post) - danger(plan, soldier, unit.tile));
  return perMille(worth, weights.sallyCost + perMille(perMille(exposed, cautionOf(plan, soldier)), weights.exposure));
}

/** Per mille: how far a stack can be counted on to be there. One that acts first may be gone, unless it is settled. */
function sureOf({ view, memory, weights }: Plan, { tile, stack: [enemy], prize }: Target, unit: KnownUnit): number {
  const march = inEnemyZone(view.board, enemy.side, tile) ? 0 : RULES.initiative.march;
  if (prize > 0 || enemy.type.initiative + march <= unit.type.initiative) return 1000;
  const settled = enemy.works > 0 || (enemy.since < view.turn - 1 && !memory.marched.includes(enemy.id));
  return settled ? weights.settled : weights.elusive;
}

function isInTheWay({ unit, objective }: Soldier, tile: Tile): boolean {
  return !!objective && objective.aim !== "hold" && objective.field.from(tile) < objective.field.from(unit.tile);
}
