/** Who takes part in an attack on a tile, and what each side brings. The Clash and its predictor both start here. */
import { type Board, lineUnitsAt, sideBit } from "./board.ts";
import { breakChance, effective, perMille, resolveOf, shareOf } from "./clash.ts";
import type { Tile } from "./grid.ts";
import { ARMOUR_GOING, COVER, type Ground } from "./ground.ts";
import { ACTED, type Fitness, SUPPORTED, type Unit } from "./pieces.ts";
import { RULES, UNITS, type UnitType } from "./table.ts";

/** How fit a defender is taken to be: the truth in a Clash, an estimate under fog. */
export type Reading<U extends Unit> = (unit: U) => Fitness;

export interface Odds<U extends Unit = Unit> {
  /** The stack's best unit against this attacker, which alone is hurt, and how fit it was taken to be. */
  readonly defender: U;
  readonly fitness: Fitness;
  readonly supporters: readonly U[];
  /** The attacker's own weight, what its supporters add, and the defence with cover, works and stackmates. */
  readonly attack: number;
  readonly support: number;
  readonly defence: number;
  readonly share: number;
  readonly resolve: number;
  /** The exact chance of a break, per mille. */
  readonly chance: number;
}

const SUPPORT_RANGE = Math.max(...Object.values(UNITS).map((type) => type.support));

export function asItIs(unit: Unit): Fitness {
  return unit;
}

/** Friends that could support an attack: beside the target or in range of it, and yet to act or support this turn. */
export function possibleSupporters<U extends Unit>(board: Board<U>, attacker: Unit, target: Tile): U[] {
  const { grid, holder, guns, first, units } = board;
  const friends = sideBit(attacker.side);
  const x = grid.x[target];
  const y = grid.y[target];
  const left = Math.max(0, x - SUPPORT_RANGE);
  const right = Math.min(grid.width - 1, x + SUPPORT_RANGE);
  const bottom = Math.min(grid.height - 1, y + SUPPORT_RANGE);
  let found: U[] | undefined;
  for (let row = Math.max(0, y - SUPPORT_RANGE); row <= bottom; row++) {
    const down = Math.abs(row - y);
    const armed = guns[row] > 0;
    if (down > 1 && !armed) continue;
    const last = armed ? right : Math.min(right, x + 1);
    for (let column = armed ? left : Math.max(left, x - 1); column <= last; column++) {
      const tile = row * grid.width + column;
      if (holder[tile] !== friends) continue;
      const away = Math.max(down, Math.abs(column - x));
      for (let unit = units[first[tile]]; unit; unit = units[unit.next]) {
        if (away > unit.type.support || unit.spent & (ACTED | SUPPORTED) || unit.id === attacker.id) continue;
        if (found) found.push(unit);
        else found = [unit];
      }
    }
  }
  return found ?? [];
}

/**
 * The odds of attacking the stack on a tile, or nothing if it is empty. The strongest three of `friends` support.
 * `known` is the same attack under another reading, whose attacking side need not be worked out again.
 */
export function oddsOf<U extends Unit>(
  board: Board<U>,
  attacker: Unit,
  target: Tile,
  friends: readonly U[],
  read: Reading<U>,
  known?: Odds<U>,
): Odds<U> | undefined {
  const defender = bestDefender(board, attacker, target, read);
  if (!defender) return undefined;
  const fitness = read(defender);
  const stackmates = lineUnitsAt(board, target) - (defender.type.line ? 1 : 0);
  const defence = defenceOf(board, defender, fitness, attacker) + RULES.clash.stackmate * stackmates;
  const same = known?.defender.type.armoured === defender.type.armoured ? known : undefined;
  const supporters = same ? same.supporters : strongest(board, friends, defender);
  const attack = same ? same.attack : attackOf(board, attacker, defender);
  const support = same ? same.support : supportOf(board, supporters, defender);
  const share = shareOf(attack + support, defence);
  const resolve = resolveOf(fitness);
  return {
    defender,
    fitness,
    supporters,
    attack,
    support,
    defence,
    share,
    resolve,
    chance: breakChance(share, resolve),
  };
}

export function bestDefender<U extends Unit>(
  board: Board<U>,
  attacker: Unit,
  tile: Tile,
  read: Reading<U>,
): U | undefined {
  const { units } = board;
  let best = units[board.first[tile]];
  if (!best?.next) return best;
  let most = -1;
  for (let unit: U | undefined = best; unit; unit = units[unit.next]) {
    const defence = defenceOf(board, unit, read(unit), attacker);
    const rank = unit.type.helpless ? 0 : defence + 1;
    if (rank <= most) continue;
    most = rank;
    best = unit;
  }
  return best;
}

export function attackOf(board: Board, unit: Unit, defender: Unit, fitness: Fitness = unit): number {
  return attackInto(board.ground[defender.tile], unit.type, fitness, defender.type);
}

export function attackInto(ground: Ground, type: UnitType, fitness: Fitness, defender: UnitType): number {
  const figure = defender.armoured ? type.attackArmour : type.attack;
  return effective(type.armoured ? perMille(figure, ARMOUR_GOING[ground]) : figure, fitness);
}

/** One unit's defence, with its cover and works but without its stackmates. */
export function defenceOf(board: Board, unit: Unit, fitness: Fitness, attacker: Unit): number {
  return defenceOn(board.ground[unit.tile], unit.type, fitness, attacker.type);
}

export function defenceOn(ground: Ground, type: UnitType, fitness: Fitness, attacker: UnitType): number {
  const figure = attacker.armoured ? type.defenceArmour : type.defence;
  const shelter = 1000 + coverOn(ground, type) + RULES.clash.worksCover * fitness.works;
  return ((effective(figure, fitness) * shelter) / 1000) | 0;
}

export function coverOf(board: Board, unit: Unit): number {
  return coverOn(board.ground[unit.tile], unit.type);
}

function coverOn(ground: Ground, type: UnitType): number {
  return type.armoured ? 0 : COVER[ground];
}

function supportOf(board: Board, supporters: readonly Unit[], defender: Unit): number {
  let weight = 0;
  for (let i = 0; i < supporters.length; i++) weight += attackOf(board, supporters[i], defender);
  return ((weight * RULES.clash.support) / 1000) | 0;
}

function strongest<U extends Unit>(board: Board, friends: readonly U[], defender: Unit): readonly U[] {
  if (friends.length <= RULES.clash.supporters) return friends;
  const chosen: U[] = [];
  const weights: number[] = [];
  for (const friend of friends) {
    const weight = attackOf(board, friend, defender);
    let rank = chosen.length;
    for (; rank > 0 && weights[rank - 1] < weight; rank--) {
      if (rank === RULES.clash.supporters) continue;
      chosen[rank] = chosen[rank - 1];
      weights[rank] = weights[rank - 1];
    }
    if (rank === RULES.clash.supporters) continue;
    chosen[rank] = friend;
    weights[rank] = weight;
  }
  return chosen;
}
