/**
 * The wider odds that Sanctions need. One attack on an equal never breaks it, so a unit that went by the predictor
 * alone would never fight and always flee. Both figures here are arithmetic on mean losses, with no draws.
 */
import { isHelpless, lineUnitsAt, sideBit, stackAt, tilesHeld } from "../model/board.ts";
import {
  attackerLoss,
  bombardDisorder,
  breakChance,
  DRAWS,
  defenderLoss,
  disorderFrom,
  effective,
  perMille,
  resolveOf,
  shareOf,
} from "../model/clash.ts";
import { distance, type Tile } from "../model/grid.ts";
import { CITY } from "../model/ground.ts";
import { asItIs, attackOf, bestDefender, defenceOf, oddsOf } from "../model/odds.ts";
import { ACTED, type Fitness, NEUTRAL, worthOf } from "../model/pieces.ts";
import { retreatTiles } from "../model/retreat.ts";
import { canAttack, RULES, UNITS } from "../model/table.ts";
import { bestCase, likelyCase } from "./predictor.ts";
import type { KnownUnit, View } from "./view.ts";

const MEAN_DRAW = DRAWS / 2;
/** More attackers than this add nothing worth counting. */
const ATTACKERS = 8;
const FARTHEST_THREAT = Math.max(...Object.values(UNITS).map((type) => threatRadius({ type })));

/** The chance, per mille, that all friends in reach break the stack on a tile within two turns, taking it at its best. */
export function jointChance(view: View, attacker: KnownUnit, target: Tile): number {
  const { board, turn } = view;
  const defender = bestDefender(board, attacker, target, (unit) => bestCase(unit, turn));
  if (!defender || defender.type.helpless) return DRAWS;
  const { strength, disorder, works, unsupplied } = bestCase(defender, turn);
  const fitness: Fitness = { strength, disorder, works, unsupplied };
  const line = Math.max(1, lineUnitsAt(board, target));
  const { fighters, guns } = friendsInReach(view, target, defender);
  const recovery = board.ground[target] === CITY ? RULES.recovery.city : RULES.recovery.field;
  let holds = 1000;
  for (const second of [false, true]) {
    // By the second turn they all stand beside it, and the next three can support the first.
    const behind = second ? fighters.slice(1, 1 + RULES.clash.supporters) : [];
    let support = perMille(
      behind.reduce((sum, { weight }) => sum + weight, 0),
      RULES.clash.support,
    );
    for (const fighter of fighters) {
      if (!second && fighter.unit.spent & ACTED) continue;
      const defence = defenceOf(board, defender, fitness, fighter.unit) + RULES.clash.stackmate * (line - 1);
      const share = shareOf(fighter.weight + support, defence);
      support = 0;
      holds = perMille(holds, DRAWS - breakChance(share, resolveOf(fitness)));
      // Losses fall on each of a stack's units in turn, as the best defender changes.
      fitness.strength -= Math.floor(defenderLoss(share, MEAN_DRAW, defender.type) / line);
      fitness.disorder = Math.min(100, fitness.disorder + disorderFrom(share));
      if (fitness.strength <= 0 || holds === 0) return DRAWS;
      const left = Math.max(0, 100 - attackerLoss(share, MEAN_DRAW, fighter.unit.type));
      fighter.weight = effective(fighter.weight, { strength: left, disorder: 0, works: 0, unsupplied: 0 });
    }
    const shelled = guns.reduce((sum, gun) => sum + bombardDisorder(gun, MEAN_DRAW), fitness.disorder);
    fitness.disorder = Math.max(0, Math.min(100, shelled) - recovery.disorder);
    fitness.strength = Math.min(100, fitness.strength + recovery.strength);
  }
  return DRAWS - holds;
}

/** Whether a unit is so worn that an attack on a tile would, on average, be the end of it. */
export function isSuicidal({ board, turn }: View, attacker: KnownUnit, target: Tile): boolean {
  if (attacker.strength > attackerLoss(0, MEAN_DRAW, attacker.type)) return false;
  const odds = oddsOf(board, attacker, target, [], (unit) => bestCase(unit, turn));
  return (
    !!odds && !odds.defender.type.helpless && attackerLoss(odds.share, MEAN_DRAW, attacker.type) >= attacker.strength
  );
}

/** The Works that the enemy would lose if its stack broke: its best defender's, or with no retreat the whole stack's. */
export function worthAt(view: View, attacker: KnownUnit, target: Tile): number {
  const { board, turn } = view;
  const defender = bestDefender(board, attacker, target, (unit) => likelyCase(unit, turn));
  if (!defender) return 0;
  const doomed = isHelpless(board, target) || retreatTiles(board, target).length === 0;
  return doomed ? stackAt(board, target).reduce((sum, unit) => sum + worthOf(unit), 0) : worthOf(defender);
}

/** How far an enemy is taken to threaten. */
export function threatRadius({ type }: Pick<KnownUnit, "type">): number {
  const { least, most } = RULES.command.threatRadius;
  return Math.min(most, Math.max(least, type.move));
}

/** Enemies in sight that could attack, and whose threat radius a tile is within `margin` tiles of. */
export function attackersNear({ board, side }: View, centre: Tile, margin: number): KnownUnit[] {
  const attackers: KnownUnit[] = [];
  for (const tile of tilesHeld(board, centre, FARTHEST_THREAT + margin, ~sideBit(side) & ~sideBit(NEUTRAL))) {
    const away = distance(board.grid, centre, tile) - margin;
    for (let enemy = board.units[board.first[tile]]; enemy; enemy = board.units[enemy.next])
      if (canAttack(enemy.type) && away <= threatRadius(enemy)) attackers.push(enemy);
  }
  return attackers;
}

/** The share of a fight that a unit's stack would have where it stands, against an enemy as last seen or typical. */
export function shareInPlace({ board, turn }: View, unit: KnownUnit, enemy: KnownUnit): number {
  const defender = bestDefender(board, enemy, unit.tile, asItIs) ?? unit;
  const stackmates = lineUnitsAt(board, unit.tile) - (defender.type.line ? 1 : 0);
  const defence = defenceOf(board, defender, defender, enemy) + RULES.clash.stackmate * stackmates;
  return 1000 - shareOf(attackOf(board, enemy, defender, likelyCase(enemy, turn)), defence);
}

/** The same for the unit alone on open ground, which is all that it can count on once it moves. */
export function shareInTheOpen({ turn }: View, unit: KnownUnit, enemy: KnownUnit): number {
  const attack = effective(unit.type.armoured ? enemy.type.attackArmour : enemy.type.attack, likelyCase(enemy, turn));
  return 1000 - shareOf(attack, effective(enemy.type.armoured ? unit.type.defenceArmour : unit.type.defence, unit));
}

function friendsInReach(
  { board, side }: View,
  target: Tile,
  defender: KnownUnit,
): { fighters: { unit: KnownUnit; weight: number }[]; guns: KnownUnit[] } {
  const fighters: { unit: KnownUnit; weight: number }[] = [];
  const guns: KnownUnit[] = [];
  for (const tile of tilesHeld(board, target, UNITS.armour.move, sideBit(side))) {
    const away = distance(board.grid, tile, target);
    for (let unit = board.units[board.first[tile]]; unit; unit = board.units[unit.next]) {
      const { type } = unit;
      if (type === UNITS.battery && away <= type.range) guns.push(unit);
      else if (type.line && canAttack(type) && away <= type.move)
        fighters.push({ unit, weight: attackOf(board, unit, defender) });
    }
  }
  return { fighters: fighters.sort((a, b) => b.weight - a.weight).slice(0, ATTACKERS), guns };
}
