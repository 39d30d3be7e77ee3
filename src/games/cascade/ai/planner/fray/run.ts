/**
 * What a run of attacks on one stack is worth to the attackers: the Clash's own arithmetic at the middle draw, blow
 * after blow. It knows no board and no side, so it prices an attack, a danger and an enemy's reply alike.
 */
import {
  attackerLoss,
  breakChance,
  DRAWS,
  defenderLoss,
  disorderFrom,
  perMille,
  resolveOf,
  shareOf,
  withdrawalLoss,
} from "../../../model/clash.ts";
import type { Ground } from "../../../model/ground.ts";
import { attackInto, defenceOn } from "../../../model/odds.ts";
import type { Fitness } from "../../../model/pieces.ts";
import { RULES, UNITS, type UnitType } from "../../../model/table.ts";

/** A unit as far as a fight is concerned. */
export interface Body extends Fitness {
  type: UnitType;
  worth: number;
}

/** All per mille of a unit's worth. */
export interface Prices {
  /** For all of its strength, which comes back in time; and for its life, beyond that. */
  readonly wound: number;
  readonly kill: number;
  /** For being driven off a tile. */
  readonly rout: number;
  /** How the attackers' own wounds count. */
  readonly aversion: number;
  /** Of a city's prize, for wearing its whole garrison away. */
  readonly siege: number;
}

export interface Mark {
  readonly ground: Ground;
  readonly stack: readonly Body[];
  /** The ways out, one bit each. */
  readonly exits: number;
  readonly withdraws: boolean;
  /** What it is worth to clear the tile. */
  readonly prize: number;
  /** The worth of those in it who cannot fight, and are lost if the rest are. */
  readonly baggage: number;
}

export interface Blow {
  readonly body: Body;
  /** Otherwise it only closes ways out. */
  readonly attacks: boolean;
  /** The bits of the ways out that its post closes. */
  readonly closes: number;
  /** Per mille: that it lands at all, and that it lands on a stack that has been driven back. */
  readonly sure: number;
  readonly chase: number;
}

export interface Run {
  value: number;
  /** Per mille: that the stack is driven off or destroyed, and that it is destroyed. */
  chance: number;
  kill: number;
  /** What more the stack would lose if it had no way out. */
  forfeit: number;
}

const MIDDLE = DRAWS / 2;
const defenders = Array.from({ length: RULES.stack }, () => bodyOf(UNITS.militia, RULES.typical, 0));
const idle: Body[] = [];

export function bodyOf(type: UnitType, { strength, disorder, works, unsupplied }: Fitness, worth: number): Body {
  return { type, worth, strength, disorder, works, unsupplied };
}

/** What would be lost with a unit, in hundredths. */
export function lifeOf({ worth, strength }: Pick<Body, "worth" | "strength">, { wound, kill }: Prices): number {
  return perMille(worth, wound * strength + 100 * kill);
}

/**
 * `blows` come in the order in which they fall, and `backers` are those placed to support. `choosy` attackers leave
 * out a blow that would cost them more than it gains.
 */
export function runOfAttacks(
  mark: Mark,
  blows: readonly Blow[],
  backers: readonly Body[],
  prices: Prices,
  choosy = false,
): Run {
  const { ground, prize } = mark;
  let size = copyStack(mark.stack);
  const siege = (perMille(prize, prices.siege) / size) | 0;
  idle.length = 0;
  for (let i = 0; i < backers.length; i++) idle.push(backers[i]);
  let { exits } = mark;
  /** In hundredths, as strength is. */
  let [gains, forfeit] = [blows.length > 0 ? -siege * RULES.recovery.city.strength : 0, 0];
  let [holding, fled, kill] = [1000, 0, 0];

  for (let turn = 0; turn < blows.length && size > 0; turn++) {
    const { body, attacks, closes, sure, chase } = blows[turn];
    exits &= ~closes;
    dismiss(body);
    const present = holding + (prize > 0 ? 0 : perMille(fled, chase));
    if (!attacks || present === 0) continue;
    if (mark.withdraws && exits !== 0) {
      gains += perMille(perMille(giveWay(size, prices), present), sure);
      [holding, fled] = [0, perMille(holding + fled, 900)];
      continue;
    }

    let [index, defence] = [0, -1];
    for (let i = 0; i < size; i++) {
      const own = defenceOn(ground, defenders[i].type, defenders[i], body.type);
      if (own > defence) [index, defence] = [i, own];
    }
    const defender = defenders[index];
    const attack = attackInto(ground, body.type, body, defender.type) + backing(ground, defender.type);
    const share = shareOf(attack, defence + RULES.clash.stackmate * (size - 1));
    const dealt = Math.min(defender.strength, defenderLoss(share, MIDDLE, defender.type));
    const taken = attackerLoss(share, MIDDLE, body.type);
    const own = taken >= body.strength ? lifeOf(body, prices) : perMille(taken * body.worth, prices.wound);
    let gain = dealt * (perMille(defender.worth, prices.wound) + siege) - perMille(own, prices.aversion);
    const dies = dealt === defender.strength;
    let breaks = breakChance(share, resolveOf(defender));
    if (choosy && gain < 0 && !dies && breaks < 200) continue;

    defender.strength -= dealt;
    for (let i = 0; i < size; i++) defenders[i].disorder = Math.min(100, defenders[i].disorder + disorderFrom(share));
    if (dies) {
      gain += perMille(100 * defender.worth, prices.kill);
      defenders[index] = defenders[--size];
      defenders[size] = defender;
    }
    if (size === 0) breaks = 1000;
    let [lives, routs] = [100 * mark.baggage, 0];
    for (let i = 0; i < size; i++) {
      lives += lifeOf(defenders[i], prices);
      routs += perMille(100 * defenders[i].worth, prices.rout);
    }
    const driven = perMille(holding, breaks);
    const final = exits === 0 || size === 0;
    gains += perMille(perMille(gain, present) + perMille(100 * prize + (final ? lives : routs), driven), sure);
    if (!final) forfeit += perMille(perMille(lives - routs, driven), sure);
    holding -= driven;
    if (final) kill += size === 0 ? present : driven;
    else fled += driven;
  }
  return { value: (gains / 100) | 0, chance: 1000 - holding, kill, forfeit: (forfeit / 100) | 0 };
}

function copyStack(stack: readonly Body[]): number {
  const size = Math.min(RULES.stack, stack.length);
  for (let i = 0; i < size; i++) {
    const [copy, body] = [defenders[i], stack[i]];
    copy.type = body.type;
    copy.worth = body.worth;
    copy.strength = body.strength;
    copy.disorder = body.disorder;
    copy.works = body.works;
    copy.unsupplied = body.unsupplied;
  }
  return size;
}

/** One that has acted no longer supports. */
function dismiss(body: Body): void {
  const at = idle.indexOf(body);
  if (at >= 0) idle.splice(at, 1);
}

/** The support of the strongest who are still idle, which then are not. */
function backing(ground: Ground, defender: UnitType): number {
  let support = 0;
  for (let n = 0; n < RULES.clash.supporters && idle.length > 0; n++) {
    let [strongest, most] = [0, -1];
    for (let i = 0; i < idle.length; i++) {
      const weight = attackInto(ground, idle[i].type, idle[i], defender);
      if (weight > most) [strongest, most] = [i, weight];
    }
    support += most;
    idle.splice(strongest, 1);
  }
  return perMille(support, RULES.clash.support);
}

/** What one withdrawal costs the stack. */
function giveWay(size: number, prices: Prices): number {
  let cost = 0;
  for (let i = 0; i < size; i++) {
    const body = defenders[i];
    const loss = withdrawalLoss(body.type);
    if (body.strength <= 0) continue;
    cost += loss >= body.strength ? lifeOf(body, prices) : perMille(body.worth, loss * prices.wound + 25 * prices.rout);
    body.strength = Math.max(0, body.strength - loss);
    body.disorder = Math.min(100, body.disorder + RULES.clash.withdrawalDisorder);
  }
  return cost;
}
