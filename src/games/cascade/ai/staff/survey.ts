/** The board as an agent reads it at the start of a turn: who is where, what they can hit, and who outnumbers whom. */
import { type Board, sideBit, sideOf } from "../../model/board.ts";
import { effective, perMille } from "../../model/clash.ts";
import type { Grid, Tile } from "../../model/grid.ts";
import { tilesWithin } from "../../model/grid.ts";
import { CITY } from "../../model/ground.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { supplyField } from "../../model/supply.ts";
import { canAttack, RULES, UNIT_KINDS, type UnitKind } from "../../model/table.ts";
import { likelyCase } from "../../view/predictor.ts";
import { inSight, type KnownUnit, REMEMBERED, type View } from "../../view/view.ts";
import { flood, HALTS, OPEN, pointsLeft, SHUT } from "./reach.ts";
import type { Weights } from "./weights.ts";

/** A rival's fighting unit, seen or remembered. */
export interface Foe {
  readonly unit: KnownUnit;
  /** Its worth as it probably is now, less the chance that it is somewhere else. */
  readonly force: number;
  /** The chance, per mille, that it is about where it was seen. */
  readonly sure: number;
  /** The tiles that it could attack or fire on. */
  readonly reach: readonly Tile[];
}

export interface Survey {
  readonly worth: Readonly<Record<UnitKind, number>>;
  readonly foes: readonly Foe[];
  /** By tile: `OPEN`, `HALTS` in an enemy's zone, or `SHUT`. */
  readonly going: Uint8Array;
  /** By tile: the attack that could fall on it from troops on foot, from Armour, and from both on a unit of Armour. */
  readonly byFoot: Int32Array;
  readonly byArmour: Int32Array;
  readonly onArmour: Int32Array;
  /** By tile: the force near it. */
  readonly friendly: Int32Array;
  readonly hostile: Int32Array;
  /** By tile: the supply points that reach it now, and those that would with no enemy in the way. */
  readonly supply: Int8Array;
  readonly lines: Int8Array;
  /** Where rivals' cities and fighting units are; and the same for whatever could overrun, Scouts and old contacts too. */
  readonly dangers: readonly Tile[];
  readonly prowlers: readonly Tile[];
}

/** Eighths of a force that count at each distance from it. */
const NEARNESS = [8, 8, 8, 6, 4, 2];
/** Turns after which a contact counts for nothing, if its tile is seen to be empty and if it is not seen. */
const FADES = { gone: 5, unseen: 12 };

export function survey(view: View, weights: Weights): Survey {
  const { board, side, turn } = view;
  const layer = (): Int32Array => new Int32Array(board.grid.size);
  const worth = Object.fromEntries(UNIT_KINDS.map((kind) => [kind, weights[`${kind}Worth`]])) as Survey["worth"];
  const foes: Foe[] = [];
  const dangers = [...board.cities.values()]
    .filter(({ owner }) => owner !== NEUTRAL && sideOf(board, owner) !== side)
    .map(({ tile }) => tile);
  const prowlers = [...dangers];
  const found: Survey = {
    worth,
    foes,
    going: goingAgainst(board, (unit) => unit.side !== side),
    byFoot: layer(),
    byArmour: layer(),
    onArmour: layer(),
    friendly: layer(),
    hostile: layer(),
    supply: supplyField(board, view.seat),
    lines: supplyField({ ...board, control: new Uint8Array(board.grid.size) }, view.seat),
    dangers,
    prowlers,
  };
  const theirGoing = goingAgainst(board, (unit) => unit.side === side);
  const marks = layer();
  for (const unit of board.units) {
    if (!unit || unit.owner === NEUTRAL) continue;
    if (unit.side !== side && canAttack(unit.type) && unit.type.move > 1) prowlers.push(unit.tile);
    if (!unit.type.line) continue;
    if (unit.side === side) {
      spread(board.grid, found.friendly, unit.tile, forceOf(found, unit));
      continue;
    }
    const sure = credence(view, unit);
    if (sure <= 0) continue;
    const fitness = likelyCase(unit, turn);
    const force = perMille(effective(worth[unit.type.kind], fitness), sure);
    const reach = underThreat(board, unit, theirGoing, marks);
    foes.push({ unit, force, sure, reach });
    dangers.push(unit.tile);
    spread(board.grid, found.hostile, unit.tile, force);
    const weight = unit.type.range > 0 ? perMille(sure, 2 * RULES.clash.support) : sure;
    const attack = perMille(effective(unit.type.attack, fitness), weight);
    const attackArmour = perMille(effective(unit.type.attackArmour, fitness), weight);
    const soft = unit.type.armoured ? found.byArmour : found.byFoot;
    for (const tile of reach) {
      soft[tile] += attack;
      found.onArmour[tile] += attackArmour;
    }
  }
  return found;
}

/** A friend's worth as it now stands. */
export function forceOf({ worth }: Survey, unit: KnownUnit): number {
  return effective(worth[unit.type.kind], unit);
}

/** The chance, per mille, that a contact is still about where it was seen. A garrison is taken to stay. */
function credence(view: View, unit: KnownUnit): number {
  if (unit.sight !== REMEMBERED) return 1000;
  const gone = inSight(view, unit.tile);
  if (!gone && view.board.ground[unit.tile] === CITY) return 1000;
  return 1000 - Math.floor((1000 * (view.turn - unit.since)) / (gone ? FADES.gone : FADES.unseen));
}

function goingAgainst(board: Board<KnownUnit>, blocks: (unit: KnownUnit) => boolean): Uint8Array {
  const going = new Uint8Array(board.grid.size);
  for (const unit of board.units) {
    if (!unit || unit.sight === REMEMBERED || !blocks(unit) || going[unit.tile] === SHUT) continue;
    going[unit.tile] = SHUT;
    if (board.control[unit.tile] !== sideBit(unit.side)) continue;
    for (const tile of board.grid.neighbours[unit.tile]) if (going[tile] === OPEN) going[tile] = HALTS;
  }
  return going;
}

function underThreat(board: Board, unit: KnownUnit, going: Uint8Array, marks: Int32Array): Tile[] {
  if (unit.type.range > 0) return tilesWithin(board.grid, unit.tile, unit.type.range);
  const tiles: Tile[] = [];
  for (const post of flood(board, unit, going)) {
    if (pointsLeft(post) === 0) continue;
    const around = board.grid.neighbours[post];
    for (let i = 0; i < around.length; i++) {
      if (marks[around[i]] === unit.id) continue;
      marks[around[i]] = unit.id;
      tiles.push(around[i]);
    }
  }
  return tiles;
}

function spread({ x, y, width, height }: Grid, layer: Int32Array, centre: Tile, force: number): void {
  const radius = NEARNESS.length - 1;
  const [left, right] = [Math.max(0, x[centre] - radius), Math.min(width - 1, x[centre] + radius)];
  for (let row = Math.max(0, y[centre] - radius); row <= Math.min(height - 1, y[centre] + radius); row++) {
    const down = Math.abs(row - y[centre]);
    for (let column = left; column <= right; column++)
      layer[row * width + column] += (force * NEARNESS[Math.max(down, Math.abs(column - x[centre]))]) >> 3;
  }
}
