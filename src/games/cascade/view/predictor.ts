/**
 * The chance that an attack breaks its target, from a seat's knowledge. Against a stack seen exactly it is exact.
 * Under fog there are two figures, because one cannot both authorise an attack and decide what to avoid.
 */
import type { Tile } from "../model/grid.ts";
import { type Odds, oddsOf, possibleSupporters } from "../model/odds.ts";
import type { Fitness } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import { ADJACENT, EXACT, type KnownUnit, REMEMBERED, type View } from "./view.ts";

export interface Prediction {
  /** Per mille, with the target at its best. It authorises attacks. */
  readonly pLow: number;
  /** Per mille, with the target as last seen or typical. It decides avoidance. */
  readonly pHigh: number;
  /** The workings behind each. */
  readonly low: Odds<KnownUnit>;
  readonly high: Odds<KnownUnit>;
}

const AT_ITS_BEST: Fitness = { strength: 100, disorder: 0, works: RULES.works, unsupplied: 0 };

/** Nothing if no enemy is seen on the tile. Supporters are whoever could support now, unless they are given. */
export function predict(
  view: View,
  attacker: KnownUnit,
  target: Tile,
  supporters: readonly KnownUnit[] = possibleSupporters(view.board, attacker, target),
): Prediction | undefined {
  const { board, turn } = view;
  const low = oddsOf(board, attacker, target, supporters, (unit) => bestCase(unit, turn));
  if (!low || low.defender.side === attacker.side) return undefined;
  const likely = seenExactly(view, target)
    ? low
    : oddsOf(board, attacker, target, supporters, (unit) => likelyCase(unit, turn), low);
  const high = likely && likely.chance >= low.chance ? likely : low;
  return { pLow: low.chance, pHigh: high.chance, low, high };
}

/** The fittest that a contact could be. One that has stayed in sight long enough counts as typical. */
export function bestCase(unit: KnownUnit, turn: number): Fitness {
  if (unit.sight === EXACT) return unit;
  if (unit.sight === ADJACENT) {
    const strength = Math.min(100, unit.strength + RULES.sight.margin);
    return { strength, disorder: 0, works: unit.works, unsupplied: unit.unsupplied };
  }
  return unit.sight !== REMEMBERED && turn - unit.since >= RULES.sight.typicalAfter ? RULES.typical : AT_ITS_BEST;
}

/** A contact as it was last seen, less the disorder that it must since have shed; typical if it was never gauged. */
export function likelyCase(unit: KnownUnit, turn: number): Fitness {
  if (unit.sight === EXACT) return unit;
  if (unit.gauged === 0) return RULES.typical;
  const shed = RULES.recovery.field.disorder * Math.max(1, turn - unit.clashed - 1);
  return {
    strength: unit.strength,
    disorder: Math.max(0, unit.disorder - shed),
    works: unit.works,
    unsupplied: unit.unsupplied,
  };
}

function seenExactly({ board: { units, first } }: View, tile: Tile): boolean {
  for (let unit = units[first[tile]]; unit; unit = units[unit.next]) if (unit.sight !== EXACT) return false;
  return true;
}
