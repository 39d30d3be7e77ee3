/** Where each unit that is not attacking goes: the tile in reach with the best sum of progress, safety and position. */
import { UNREACHABLE } from "../../../../kit/distance-field.ts";
import { heldByEnemy, sideOf } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { CITY, COVER, SUPPLY_COST } from "../../model/ground.ts";
import { allowance } from "../../model/movement.ts";
import type { Order } from "../../model/orders.ts";
import { retreatTiles } from "../../model/retreat.ts";
import { UNSUPPLIED } from "../../model/supply.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { planFire } from "../../view/fire-plan.ts";
import type { KnownUnit } from "../../view/view.ts";
import { best } from "./best.ts";
import { cautionOf, danger, reactionCost } from "./danger.ts";
import { targetsOf } from "./guns.ts";
import { cityValue } from "./objectives.ts";
import { command, DIG_IN, type Objective, type Plan, type Soldier, unordered } from "./plan.ts";
import { flood, HALTS, OPEN } from "./reach.ts";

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

/** A move that the enemy could forestall is called off if they do. */
export function goTo(plan: Plan, soldier: Soldier, tile: Tile): void {
  const move: Order = { do: "move", via: [tile] };
  const contested = soldier.unit.type.line && plan.survey.onArmour[tile] > 0;
  const order: Order = contested ? { ...move, alternative: { when: { is: "held", tile }, action: DIG_IN } } : move;
  command(plan, soldier, tile, tile === soldier.unit.tile ? null : order);
}

/** Whether giving way would cost less than the attacks to come. A city is never given up. */
function isHopeless(plan: Plan, soldier: Soldier, post: Tile): boolean {
  const feared = perMille(danger(plan, soldier, post), cautionOf(plan, soldier));
  return plan.view.board.ground[post] !== CITY && feared > plan.weights.withdrawAt;
}

export function placeInQueue({ unit, role, objective }: Soldier): number {
  const rank = role === "keeper" ? 0 : role === "resting" || unit.type.range > 0 ? 2 : 1;
  return rank * 2 * UNREACHABLE + (objective?.field.from(unit.tile) ?? 0);
}

/** Scores tiles for a soldier, per mille of its worth. */
function appraiser(plan: Plan, soldier: Soldier, exits: Map<Tile, Tile[]>): (tile: Tile) => number {
  const caution = cautionOf(plan, soldier);
  const progress = progressOf(plan, soldier, soldier.objective, soldier.standOff, plan.weights.pace);
  const position = positionOf(plan, soldier, exits, plan.weights.flanking);
  return (tile) => progress(tile) + position(tile) - perMille(danger(plan, soldier, tile), caution);
}

/** Minus what is still to go from a tile, at `pace` for each turn's march. */
export function progressOf(
  plan: Plan,
  { unit }: Soldier,
  goal: Pick<Objective, "tile" | "field" | "aim" | "pressing"> | undefined,
  standOff: number,
  pace: number,
): (tile: Tile) => number {
  if (!goal || goal.field.from(unit.tile) === UNREACHABLE) return () => 0;
  const { grid } = plan.view.board;
  const shoots = unit.type.range > 0 && goal.aim === "take" && (goal.pressing || unit.type === UNITS.rockets);
  const points = allowance(unit);
  return (tile) => {
    const inRange = shoots && distance(grid, tile, goal.tile) <= unit.type.range;
    const toGo = inRange ? 0 : Math.max(0, goal.field.from(tile) - standOff);
    return toGo > 0 ? -Math.floor((toGo * pace) / points) - drift(plan, tile, goal.tile) : 0;
  };
}

/** What a tile offers a soldier, apart from progress and danger. `flanking` is for each way out that it closes. */
export function positionOf(
  plan: Plan,
  soldier: Soldier,
  exits: Map<Tile, Tile[]>,
  flanking: number,
): (tile: Tile) => number {
  const { view, weights, survey } = plan;
  const { board } = view;
  const { unit, role } = soldier;
  const gun = unit.type.range > 0;
  const still = weights.stillness + (gun && hasTarget(plan, unit) ? weights.firing : 0);
  const hunger = unit.unsupplied > 0 ? weights.cutOff : weights.unsupplied;
  return (tile) => {
    let score = tile === unit.tile ? still : 0;
    if (!isSupplied(plan, tile)) score -= survey.hostile[tile] > 0 ? hunger : hunger >> 2;
    if (gun && survey.onArmour[tile] > 0 && !plan.posted[tile]?.some(screens)) score -= weights.unscreened;
    if (board.ground[tile] === CITY) score += cityBonus(plan, soldier, tile);
    if (survey.hostile[tile] > 0 && !unit.type.armoured) score += COVER[board.ground[tile]] >> 5;
    if (survey.hostile[tile] > 0 && hasCompany(plan, tile)) score += weights.cohesion;
    if (survey.going[tile] === HALTS && role === "grouped" && !gun) score += flanking * exitsClosed(plan, tile, exits);
    if (role === "grouped" && !gun) score += perMille(weights.closing, advantage(plan, tile));
    return score - reactionCost(plan, soldier, tile);
  };
}

function hasTarget(plan: Plan, gun: KnownUnit): boolean {
  if (gun.type !== UNITS.rockets) return targetsOf(plan, gun).length > 0;
  return gun.duty.salvo !== undefined || planFire(plan.view, gun).verdict === "fire";
}

/** A unit in an enemy's zone opens its own tile to supply. */
function isSupplied({ view: { board }, survey: { supply, going } }: Plan, tile: Tile): boolean {
  if (supply[tile] !== UNSUPPLIED || going[tile] === OPEN) return supply[tile] !== UNSUPPLIED;
  return board.grid.neighbours[tile].some((beside) => supply[beside] >= SUPPLY_COST[board.ground[tile]]);
}

function hasCompany({ view, posted }: Plan, tile: Tile): boolean {
  return posted[tile] !== undefined || view.board.grid.neighbours[tile].some((beside) => posted[beside]);
}

function screens({ unit: { type } }: Soldier): boolean {
  return type.line && type.range === 0;
}

/** Per mille: greatest beside an enemy that is outnumbered, and nothing where it is absent or is not. */
function advantage({ survey: { friendly, hostile }, weights }: Plan, tile: Tile): number {
  const surplus = friendly[tile] - hostile[tile];
  if (surplus <= 0) return 0;
  return Math.floor(
    (Math.min(hostile[tile], 2 * weights.infantryWorth) * 500 * surplus) / (weights.infantryWorth * friendly[tile]),
  );
}

/** Among equally quick tiles, the one on the straightest line. */
function drift({ view }: Plan, tile: Tile, goal: Tile): number {
  const { x, y } = view.board.grid;
  return Math.min(Math.abs(x[tile] - x[goal]), Math.abs(y[tile] - y[goal]));
}

/** The first unit into a city takes it, or keeps it if an enemy could walk in. Room is left for a Cadre. */
function cityBonus(plan: Plan, soldier: Soldier, tile: Tile): number {
  const { board, side } = plan.view;
  const city = board.cities.get(tile);
  if (!city) return 0;
  const ours = sideOf(board, city.owner) === side;
  const first = !plan.posted[tile];
  const keeps = soldier.role === "keeper" && soldier.objective?.tile === tile;
  if (keeps || (first && (!ours || plan.survey.onArmour[tile] > 0)))
    return Math.floor((1000 * cityValue(plan, city)) / soldier.worth);
  const others = plan.crowd[tile] - (tile === soldier.unit.tile ? 1 : 0);
  if (plan.awaited.has(tile) && others >= RULES.stack - 1 && plan.survey.onArmour[tile] === 0)
    return -plan.weights.pace;
  return ours && soldier.unit.strength < 100 ? 100 - soldier.unit.strength : 0;
}

/** The ways out of the enemy stacks beside a tile that a unit there would close, and nobody posted closes yet. */
function exitsClosed({ view: { board, side }, posted }: Plan, tile: Tile, exits: Map<Tile, Tile[]>): number {
  const { grid } = board;
  let closed = 0;
  for (const enemy of grid.neighbours[tile]) {
    if (!heldByEnemy(board, side, enemy)) continue;
    const ways = exits.get(enemy) ?? retreatTiles(board, enemy).filter((way) => board.count[way] === 0);
    exits.set(enemy, ways);
    for (const way of ways)
      if (distance(grid, way, tile) <= 1 && !grid.neighbours[way].some((beside) => posted[beside])) closed++;
  }
  return closed;
}
