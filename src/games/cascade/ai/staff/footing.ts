/** What a tile is worth to a soldier that is not attacking, danger apart, and the order that takes it there. */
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
import { reactionCost } from "./danger.ts";
import { command, type Desk, DIG_IN, type Objective, type Soldier } from "./desk.ts";
import { targetsOf } from "./guns.ts";
import { cityValue } from "./places.ts";
import { HALTS, OPEN } from "./reach.ts";

/** A move that the enemy could forestall is called off if they do. */
export function goTo(desk: Desk, soldier: Soldier, tile: Tile): void {
  const move: Order = { do: "move", via: [tile] };
  const contested = soldier.unit.type.line && desk.survey.onArmour[tile] > 0;
  const order: Order = contested ? { ...move, alternative: { when: { is: "held", tile }, action: DIG_IN } } : move;
  command(desk, soldier, tile, tile === soldier.unit.tile ? null : order);
}

export function placeInQueue({ unit, role, objective }: Soldier): number {
  const rank = role === "keeper" ? 0 : role === "resting" || unit.type.range > 0 ? 2 : 1;
  return rank * 2 * UNREACHABLE + (objective?.field.from(unit.tile) ?? 0);
}

/** Minus what is still to go from a tile, at `pace` for each turn's march. */
export function progressOf(
  desk: Desk,
  { unit }: Soldier,
  goal: Pick<Objective, "tile" | "field" | "aim" | "pressing"> | undefined,
  standOff: number,
  pace: number,
): (tile: Tile) => number {
  if (!goal || goal.field.from(unit.tile) === UNREACHABLE) return () => 0;
  const { grid } = desk.view.board;
  const shoots = unit.type.range > 0 && goal.aim === "take" && (goal.pressing || unit.type === UNITS.rockets);
  const points = allowance(unit);
  return (tile) => {
    const inRange = shoots && distance(grid, tile, goal.tile) <= unit.type.range;
    const toGo = inRange ? 0 : Math.max(0, goal.field.from(tile) - standOff);
    return toGo > 0 ? -Math.floor((toGo * pace) / points) - drift(desk, tile, goal.tile) : 0;
  };
}

/** What a tile offers a soldier, apart from progress and danger. `flanking` is for each way out that it closes. */
export function positionOf(
  desk: Desk,
  soldier: Soldier,
  exits: Map<Tile, Tile[]>,
  flanking: number,
): (tile: Tile) => number {
  const { view, weights, survey } = desk;
  const { board } = view;
  const { unit, role } = soldier;
  const gun = unit.type.range > 0;
  const still = weights.stillness + (gun && hasTarget(desk, unit) ? weights.firing : 0);
  const hunger = unit.unsupplied > 0 ? weights.cutOff : weights.unsupplied;
  return (tile) => {
    let score = tile === unit.tile ? still : 0;
    if (!isSupplied(desk, tile)) score -= survey.hostile[tile] > 0 ? hunger : hunger >> 2;
    if (gun && survey.onArmour[tile] > 0 && !desk.posted[tile]?.some(screens)) score -= weights.unscreened;
    if (board.ground[tile] === CITY) score += cityBonus(desk, soldier, tile);
    if (survey.hostile[tile] > 0 && !unit.type.armoured) score += COVER[board.ground[tile]] >> 5;
    if (survey.hostile[tile] > 0 && hasCompany(desk, tile)) score += weights.cohesion;
    if (survey.going[tile] === HALTS && role === "grouped" && !gun) score += flanking * exitsClosed(desk, tile, exits);
    if (role === "grouped" && !gun) score += perMille(weights.closing, advantage(desk, tile));
    return score - reactionCost(desk, soldier, tile);
  };
}

export function hasTarget(desk: Desk, gun: KnownUnit): boolean {
  if (gun.type !== UNITS.rockets) return targetsOf(desk, gun).length > 0;
  return gun.duty.salvo !== undefined || planFire(desk.view, gun).verdict === "fire";
}

/** A unit in an enemy's zone opens its own tile to supply. */
export function isSupplied({ view: { board }, survey: { supply, going } }: Desk, tile: Tile): boolean {
  if (supply[tile] !== UNSUPPLIED || going[tile] === OPEN) return supply[tile] !== UNSUPPLIED;
  return board.grid.neighbours[tile].some((beside) => supply[beside] >= SUPPLY_COST[board.ground[tile]]);
}

function hasCompany({ view, posted }: Desk, tile: Tile): boolean {
  return posted[tile] !== undefined || view.board.grid.neighbours[tile].some((beside) => posted[beside]);
}

function screens({ unit: { type } }: Soldier): boolean {
  return type.line && type.range === 0;
}

/** Per mille: greatest beside an enemy that is outnumbered, and nothing where it is absent or is not. */
function advantage({ survey: { friendly, hostile }, weights }: Desk, tile: Tile): number {
  const surplus = friendly[tile] - hostile[tile];
  if (surplus <= 0) return 0;
  return Math.floor(
    (Math.min(hostile[tile], 2 * weights.infantryWorth) * 500 * surplus) / (weights.infantryWorth * friendly[tile]),
  );
}

/** Among equally quick tiles, the one on the straightest line. */
function drift({ view }: Desk, tile: Tile, goal: Tile): number {
  const { x, y } = view.board.grid;
  return Math.min(Math.abs(x[tile] - x[goal]), Math.abs(y[tile] - y[goal]));
}

/** The first unit into a city takes it, or keeps it if an enemy could walk in. Room is left for a Cadre. */
function cityBonus(desk: Desk, soldier: Soldier, tile: Tile): number {
  const { board, side } = desk.view;
  const city = board.cities.get(tile);
  if (!city) return 0;
  const ours = sideOf(board, city.owner) === side;
  const first = !desk.posted[tile];
  const keeps = soldier.role === "keeper" && soldier.objective?.tile === tile;
  if (keeps || (first && (!ours || desk.survey.onArmour[tile] > 0)))
    return Math.floor((1000 * cityValue(desk, city)) / soldier.worth);
  const others = desk.crowd[tile] - (tile === soldier.unit.tile ? 1 : 0);
  if (desk.awaited.has(tile) && others >= RULES.stack - 1 && desk.survey.onArmour[tile] === 0)
    return -desk.weights.pace;
  return ours && soldier.unit.strength < 100 ? 100 - soldier.unit.strength : 0;
}

/** The ways out of the enemy stacks beside a tile that a unit there would close, and nobody posted closes yet. */
function exitsClosed({ view: { board, side }, posted }: Desk, tile: Tile, exits: Map<Tile, Tile[]>): number {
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
