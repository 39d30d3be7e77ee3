/**
 * What a run of attacks on one stack is worth. It is the Clash's own arithmetic at the middle draw, attack after
 * attack in Initiative order, on a stack that is taken to stay where it is.
 */
import { stackAt } from "../../model/board.ts";
import {
  attackerLoss,
  breakChance,
  DRAWS,
  defenderLoss,
  disorderFrom,
  perMille,
  resolveOf,
  shareOf,
} from "../../model/clash.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { attackOf, defenceOf } from "../../model/odds.ts";
import { type Fitness, NEUTRAL } from "../../model/pieces.ts";
import { retreatTiles } from "../../model/retreat.ts";
import { RULES } from "../../model/table.ts";
import { likelyCase } from "../../view/predictor.ts";
import type { KnownUnit } from "../../view/view.ts";
import type { Soldier } from "../staff/desk.ts";
import { cityValue } from "../staff/places.ts";
import type { Plan } from "./plan.ts";

/** An enemy stack in sight. */
export interface Target {
  readonly tile: Tile;
  readonly stack: readonly KnownUnit[];
  readonly exits: readonly Tile[];
  /** The value of the city that it holds, or 0. */
  readonly prize: number;
}

/** One soldier's part: it goes to a post and attacks, or only closes the ways out beside that post. */
export interface Part {
  readonly soldier: Soldier;
  readonly post: Tile;
  readonly attacks: boolean;
  /** Lower acts sooner. */
  readonly rank: number;
  /** What it gives up to take part. */
  readonly cost: number;
  /** Per mille of its gain that can be counted on. */
  readonly sure: number;
  /** Whether the stack is in its group's way. */
  readonly blocked: boolean;
}

export interface Outcome {
  readonly value: number;
  /** Per mille: that the stack breaks or falls, and that it is destroyed. */
  readonly chance: number;
  readonly kill: number;
  readonly supporters: readonly Soldier[];
}

interface Defender extends Fitness {
  readonly unit: KnownUnit;
}

const MIDDLE = DRAWS / 2;

export function targetAt(plan: Plan, tile: Tile): Target {
  const { board } = plan.view;
  const city = board.cities.get(tile);
  return {
    tile,
    stack: stackAt(board, tile),
    exits: retreatTiles(board, tile),
    prize: city ? cityValue(plan, city) : 0,
  };
}

/** The ways out that are still open once a unit stands on a post. An enemy's own stack keeps a tile open. */
export function exitsPast({ view: { board } }: Plan, exits: readonly Tile[], post: Tile): readonly Tile[] {
  return exits.filter((exit) => board.count[exit] > 0 || distance(board.grid, exit, post) > 1);
}

/** `helpers` are those placed to support; one that also attacks can support only the attacks before its own. */
export function weigh(plan: Plan, target: Target, parts: readonly Part[], helpers: readonly Soldier[]): Outcome {
  const { view, weights, survey } = plan;
  const { board } = view;
  let defenders = target.stack.map((unit): Defender => {
    const { strength, disorder, works, unsupplied } = likelyCase(unit, view.turn);
    return { unit, strength: unit.owner === NEUTRAL && !unit.gauged ? 100 : strength, disorder, works, unsupplied };
  });
  const siege = Math.floor(perMille(target.prize, weights.siegeBonus) / defenders.length);
  const aversion = perMille(weights.lossAversion, plan.prudence);
  const worthOf = ({ unit }: Defender): number => (unit.owner === NEUTRAL ? 0 : survey.worth[unit.type.kind]);
  const idle = [...helpers];
  const supporters: Soldier[] = [];
  let { exits } = target;
  /** In hundredths, as strength is. */
  let gains = -siege * RULES.recovery.city.strength;
  /** The chances that the stack is still there to be attacked, that it has not broken, and that it is destroyed. */

  let [standing, holding, kill] = [1000, 1000, 0];

  for (const { soldier, post, attacks, cost, sure, blocked } of parts.toSorted((a, b) => a.rank - b.rank)) {
    const { unit, worth } = soldier;
    gains -= 100 * cost;
    exits = exitsPast(plan, exits, post);
    if (idle.includes(soldier)) idle.splice(idle.indexOf(soldier), 1);
    if (!attacks || standing === 0) continue;

    let [defender, defence] = [defenders[0], -1];
    for (const other of defenders) {
      const own = defenceOf(board, other.unit, other, unit);
      if (own > defence) [defender, defence] = [other, own];
    }
    const weightOf = (friend: Soldier): number => attackOf(board, friend.unit, defender.unit);
    const backing = idle.sort((a, b) => weightOf(b) - weightOf(a)).splice(0, RULES.clash.supporters);
    supporters.push(...backing);
    const support = backing.reduce((sum, friend) => sum + weightOf(friend), 0);
    const share = shareOf(
      weightOf(soldier) + perMille(support, RULES.clash.support),
      defence + RULES.clash.stackmate * (defenders.length - 1),
    );
    const breaks = breakChance(share, resolveOf(defender));
    const dealt = Math.min(defender.strength, defenderLoss(share, MIDDLE, defender.unit.type));
    const taken = attackerLoss(share, MIDDLE, unit.type);
    defender.strength -= dealt;
    for (const other of defenders) other.disorder = Math.min(100, other.disorder + disorderFrom(share));

    let gain = dealt * (worthOf(defender) + siege);
    gain -= perMille(taken * worth, aversion) * (unit.strength - taken < weights.restBelow ? 2 : 1);
    if (blocked) gain += perMille(perMille(100 * worth, weights.wayBonus), share);
    if (defender.strength === 0) {
      gain += perMille(100 * worthOf(defender), weights.killBonus);
      defenders = defenders.filter((other) => other !== defender);
    }
    const ends = defenders.length === 0 ? 1000 : breaks;
    let spoils = 100 * target.prize;
    for (const other of defenders) {
      const part = exits.length === 0 ? 10 * other.strength + weights.killBonus : weights.routBonus;
      spoils += perMille(100 * worthOf(other), part);
    }
    gains += perMille(perMille(gain + perMille(spoils, ends), standing), sure);
    const final = exits.length === 0 || defenders.length === 0;
    if (final) kill += perMille(standing, ends);
    standing -= perMille(perMille(standing, ends), final || target.prize ? 1000 : Math.max(0, 1000 - weights.pursuit));
    holding -= perMille(holding, ends);
  }
  return { value: Math.floor(gains / 100), chance: 1000 - holding, kill, supporters };
}
