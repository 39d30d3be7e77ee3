/** Who would go on a plan, and what it is then worth for the force and the time that it ties up. */

import { UNREACHABLE } from "../../../../../kit/distance-field.ts";
import { perMille } from "../../../model/clash.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import { allowance } from "../../../model/movement.ts";
import { RULES, UNITS } from "../../../model/table.ts";
import { fieldTo } from "../../staff/atlas.ts";
import type { Soldier } from "../../staff/desk.ts";
import { marchTime, TURN } from "../../staff/duty.ts";
import { nearest } from "../../staff/places.ts";
import type { Council } from "../council.ts";
import type { Proposal } from "./plan.ts";

export interface Candidate {
  readonly soldier: Soldier;
  /** In tenths of a turn. */
  readonly time: number;
  /** Whether it was on this plan last turn. */
  readonly loyal: boolean;
}

export interface Offer {
  readonly group: readonly Soldier[];
  readonly force: number;
  readonly merit: number;
}

/** Tiles that an enemy group may move and still be the same target. */
const DRIFT = 3;

export function isSameTarget({ view }: Council, { kind, tile }: Proposal, earlier: number | undefined): boolean {
  if (earlier === undefined || earlier === tile) return earlier === tile;
  const moves = kind === "envelopment" || kind === "fixAndFlank" || kind === "corridorCut";
  return moves && !view.board.cities.has(earlier) && distance(view.board.grid, tile, earlier) <= DRIFT;
}

/** Those who could be there in time, soonest first. */
export function candidatesFor(council: Council, proposal: Proposal, free: readonly Soldier[]): Candidate[] {
  const { view, weights, deadline, atlas } = council;
  const place = { tile: proposal.tile, field: fieldTo(atlas, proposal.tile) };
  const limit = Math.min(UNREACHABLE - 1, TURN * (Math.min(proposal.by ?? deadline, deadline) - view.turn + 1));
  const remote = fromTheWar(council, proposal.tile);
  const candidates: Candidate[] = [];
  for (const soldier of free) {
    if (proposal.suits?.(soldier) === false) continue;
    if (soldier.unit.type.range > 0 && (proposal.opposition === 0 || proposal.aim === "errand")) continue;
    const march = marchTime(council, soldier, place);
    if (march > limit) continue;
    const away = Math.max(0, remote - fromTheWar(council, soldier.unit.tile));
    const back = Math.floor(
      (TURN * RULES.movement.pointsPerMove * perMille(away, weights.homeward)) / allowance(soldier.unit),
    );
    const time = march + back + (isBlocked(council, soldier, proposal.tile) ? weights.blocked : 0);
    const loyal = isSameTarget(council, proposal, soldier.lastDuty);
    candidates.push({ soldier, time: Math.max(0, time - (loyal ? weights.loyalty : 0)), loyal });
  }
  return candidates.sort((a, b) => a.time - b.time);
}

/** Tiles to the nearest Landmark or city of a rival's, which is where the fighting will be. */
function fromTheWar(council: Council, tile: Tile): number {
  const tiles = council.remoteness.get(tile) ?? nearest(council, tile, council.prizes);
  council.remoteness.set(tile, tiles);
  return tiles;
}

/** Whether the straight way passes more of the enemy than of its friends. */
function isBlocked({ view, survey }: Council, { unit }: Soldier, goal: Tile): boolean {
  const { x, y, width } = view.board.grid;
  if (distance(view.board.grid, unit.tile, goal) < 6) return false;
  for (let third = 1; third <= 2; third++) {
    const along = (from: number, to: number): number => Math.floor((from * (3 - third) + to * third) / 3);
    const tile = along(y[unit.tile], y[goal]) * width + along(x[unit.tile], x[goal]);
    if (survey.hostile[tile] > survey.friendly[tile] + survey.worth.infantry) return true;
  }
  return false;
}

/**
 * The nearest free units, as many as give the best rate, on top of the force that the plan `has` and within the
 * `room` that there is. Nothing, if all of them together would be too few.
 */
export function bestOffer(
  council: Council,
  proposal: Proposal,
  candidates: readonly Candidate[],
  has = 0,
  room = Number.POSITIVE_INFINITY,
): Offer | undefined {
  const { patience, outlay, leastOdds, persistence, steadfast } = council.weights;
  const { need, labour = 0, aim } = proposal;
  const least = aim === "hold" ? leastOdds >> 1 : perMille(leastOdds, council.prudence);
  const already = has > 0 ? yieldOf(council, proposal, has) : 0;
  const group: Soldier[] = [];
  let [force, loyalForce, size, most, merit] = [0, 0, 0, 0, 0];
  for (const { soldier, time, loyal } of candidates) {
    if (soldier.role !== "free") continue;
    if (has + force > 0 && force + soldier.force > room) break;
    group.push(soldier);
    // Rockets hold their fire once friends close in.
    force += Math.max(1, soldier.unit.type === UNITS.rockets ? soldier.force >> 3 : soldier.force);
    if (loyal) loyalForce += soldier.force;
    if (oddsOf(has + force, need) < least) continue;
    const delay = time + Math.floor((TURN * labour) / (has + force)) + patience;
    const rate = Math.floor((100 * (yieldOf(council, proposal, has + force) - already)) / (delay * (force + outlay)));
    const kept =
      2 * loyalForce >= force
        ? perMille(rate, council.replanning ? persistence : perMille(persistence, steadfast))
        : rate;
    if (kept > merit) [size, most, merit] = [group.length, force, kept];
    else if (has + force > 3 * Math.max(need, proposal.opposition)) break;
  }
  return size > 0 ? { group: group.slice(0, size), force: most, merit } : undefined;
}

/** In thousandths: the prize by the chance of it, and what a clearly stronger force would destroy on the way. */
function yieldOf(
  { weights, skills }: Council,
  { value, need, opposition, aim, prey }: Proposal,
  force: number,
): number {
  const spoils = aim === "errand" || !skills.concentration ? 0 : perMille(opposition, weights.spoils);
  // A weaker force may still draw blood, but no more than its share.
  const prize = prey ? Math.min(value, Math.floor((value * force) / Math.max(1, opposition))) : value;
  return prize * oddsOf(force, need) + spoils * oddsOf(force, perMille(opposition, weights.mastery));
}

/** Per mille. A fight goes by about the cube of the ratio of forces. */
export function oddsOf(force: number, need: number): number {
  const ratio = Math.min(1000, Math.floor((100 * force) / Math.max(1, need)));
  const cube = ratio * ratio * ratio;
  return Math.floor((1000 * cube) / (cube + 1_000_000));
}
