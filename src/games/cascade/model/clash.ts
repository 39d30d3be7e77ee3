/** The arithmetic of a Clash: one exchange, and one draw `r` from 0 to 999. Divisions floor unless they say `round`. */
import type { Fitness } from "./pieces.ts";
import { RULES, type UnitType } from "./table.ts";

export const DRAWS = 1000;

/** A figure from the unit table, worn down by losses and disorder. */
export function effective(figure: number, { strength, disorder }: Fitness): number {
  return Math.floor((figure * strength * (200 - disorder)) / 20000);
}

export function perMille(value: number, rate: number): number {
  return Math.floor((value * rate) / 1000);
}

/** The attacker's share of the fight, per mille. */
export function shareOf(attack: number, defence: number): number {
  return Math.min(999, Math.max(1, Math.floor((1000 * attack) / Math.max(1, attack + defence))));
}

/** The pressure that a defender can take, as it stood before the exchange. */
export function resolveOf({ strength, disorder, works }: Fitness): number {
  const { resolve } = RULES.clash;
  return resolve.base + resolve.strength * strength - resolve.disorder * disorder + resolve.works * works;
}

export function breaks(share: number, resolve: number, r: number): boolean {
  return perMille(share, 500 + r) >= resolve;
}

/** How many of the thousand draws break the defender. */
export function breakChance(share: number, resolve: number): number {
  const lowestBreaking = Math.ceil((1000 * resolve) / share) - 500;
  return Math.min(DRAWS, Math.max(0, DRAWS - lowestBreaking));
}

export function defenderLoss(share: number, r: number, { toughness }: UnitType): number {
  return Math.round((share * (3000 + r)) / (1000 * toughness));
}

export function attackerLoss(share: number, r: number, type: UnitType): number {
  return defenderLoss(1000 - share, DRAWS - 1 - r, type);
}

/** The disorder that a side gains from the other's share of the fight. */
export function disorderFrom(share: number): number {
  return Math.floor(share / 50);
}

export function withdrawalLoss({ toughness }: UnitType): number {
  return Math.floor(1000 / toughness);
}

/** The disorder that one Battery adds to every unit of a stack. */
export function bombardDisorder(gun: Fitness, r: number): number {
  const { disorder, spread } = RULES.bombard;
  return effective(disorder - spread + perMille(2 * spread + 1, r), gun);
}

/** The strength that one Battery takes from the unit that bears its fire. */
export function bombardLoss(gun: Fitness, { toughness }: UnitType): number {
  return Math.floor(effective(RULES.bombard.harm, gun) / toughness);
}
