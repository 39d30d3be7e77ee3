/** How a side stands when a rollout ends: what it has, and what each side is placed to do next turn. */
import { type Board, inEnemyZone, sideOf, stackAt } from "../../../model/board.ts";
import { perMille } from "../../../model/clash.ts";
import { distance } from "../../../model/grid.ts";
import { allowance } from "../../../model/movement.ts";
import { isCutOff, NEUTRAL, type Unit } from "../../../model/pieces.ts";
import { retreatTiles } from "../../../model/retreat.ts";
import type { World } from "../../../rules/world.ts";
import { fieldTo } from "../../staff/atlas.ts";
import { priceAt } from "../cities.ts";
import { type Field, worthOf } from "../fray/field.ts";
import { radiusOf } from "../fray/openings.ts";
import { lifeOf } from "../fray/run.ts";
import type { Strike } from "../fray/strikes.ts";
import { strikesOf } from "./sandbox.ts";

export function appraise(field: Field, world: World): number {
  const { view, weights } = field.council;
  let value = holdingsIn(field, world);
  for (const side of new Set(world.board.sides)) {
    let threats = openCities(field, world.board, side);
    for (const strike of strikesOf(field, world, side)) threats += promiseOf(strike, world.board, weights.snare);
    value += side === view.side ? perMille(threats, weights.ownThreats) : -perMille(threats, weights.theirThreats);
  }
  return value;
}

/** Its units, cities and Warrants less the rivals', with something off for a garrison worn down and a stack starved or shut in. */
export function holdingsIn({ council, prices }: Field, { board }: World): number {
  const { view, weights } = council;
  const signOf = (of: number): number => (of === view.side ? 1 : of === NEUTRAL ? 0 : -1);
  const lifeIn = (unit: Unit): number => lifeOf({ worth: worthOf(council, unit), strength: unit.strength }, prices);
  let hundredths = 0;
  for (const unit of board.units) {
    if (!unit || unit.side === NEUTRAL) continue;
    let value = lifeIn(unit) - perMille(worthOf(council, unit) * unit.disorder, weights.shaken);
    if (unit.unsupplied > 0) {
      const want = perMille(100 * worthOf(council, unit), isCutOff(unit) ? weights.starvation : weights.hunger);
      value -= unit.side === view.side ? want : perMille(want, weights.theirHunger);
    }
    if (
      board.first[unit.tile] === unit.id &&
      board.control[unit.tile] !== 0 &&
      inEnemyZone(board, unit.side, unit.tile)
    ) {
      const ways = retreatTiles(board, unit.tile).length;
      const stake =
        ways > 1
          ? 0
          : stackAt(board, unit.tile).reduce((sum, one) => sum + lifeIn(one), 100 * priceAt(council, unit.tile));
      value -= perMille(stake, unit.side === view.side ? weights.ringed : weights.ring) >> (2 * Math.min(1, ways));
    }
    hundredths += signOf(unit.side) * value;
  }
  for (const { tile, owner } of board.cities.values()) {
    const [price, holder] = [priceAt(council, tile), sideOf(board, owner)];
    const worn = perMille(price * (100 - (board.units[board.first[tile]]?.strength ?? 100)), prices.siege);
    const seized = holder !== NEUTRAL && view.board.cities.get(tile)?.owner === NEUTRAL;
    hundredths += holder === view.side ? 100 * price - worn : seized ? -50 * price : worn;
  }
  for (const { site } of view.gazette.warrants)
    if (board.control[site] !== 0)
      hundredths += 100 * signOf(board.units[board.first[site]]?.side ?? NEUTRAL) * priceAt(council, site);
  return Math.floor(hundredths / 100);
}

/** The price of the empty cities that a side could walk into. One whose garrison is outside the front is not empty. */
function openCities({ council }: Field, board: Board, side: number): number {
  let value = 0;
  for (const { tile, owner } of board.cities.values()) {
    if (board.control[tile] !== 0 || owner === NEUTRAL || sideOf(board, owner) === side) continue;
    if (!council.view.board.cities.has(tile) || (side === council.view.side && council.view.watchers[tile] === 0))
      continue;
    const reaches = (unit: Unit | undefined): boolean =>
      unit?.side === side &&
      unit.type.line &&
      distance(board.grid, unit.tile, tile) <= radiusOf(unit) &&
      fieldTo(council.atlas, tile).from(unit.tile) <= allowance(unit);
    if (board.units.some(reaches)) value += priceAt(council, tile);
  }
  return value;
}

/** What a strike would gain, with part of what it would if its ways out, where no friend stands, were closed first. */
function promiseOf({ value, forfeit, parts, opening }: Strike, board: Board, snare: number): number {
  const closable = parts.length > 1 && opening.ways.every((way) => board.count[way] === 0);
  return closable ? value + perMille(forfeit, snare) : value;
}
