/** The arithmetic of a Clash: one exchange, and one draw `r` from 0 to 999. Divisions floor unless they say `round`. */
import { type Fitness, isCutOff } from "./pieces.ts";
import { RULES, type UnitType } from "./table.ts";

export const DRAWS = 1000;

/** A figure from the unit table, worn down by losses, disorder and lack of supply. */
export function effective(figure: number, fitness: Fitness): number {
  const worn = ((figure * fitness.strength * (200 - fitness.disorder)) / 20000) | 0;
  return isCutOff(fitness) ? perMille(worn, RULES.clash.cutOff) : worn;
}

export function perMille(value: number, rate: number): number {
  return Math.floor((value * rate) / 1000);
}

/** The attacker's share of the fight, per mille. */
export function shareOf(attack: number, defence: number): number {
  return Math.min(999, Math.max(1, ((1000 * attack) / Math.max(1, attack + defence)) | 0));
}

/** The pressure that a defender can take, as it stood before the exchange. */
export function resolveOf(fitness: Fitness): number {
  const { base, strength, disorder, works, cutOff } = RULES.clash.resolve;
  const standing = base + strength * fitness.strength - disorder * fitness.disorder + works * fitness.works;
  return isCutOff(fitness) ? standing - cutOff : standing;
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

/** The strength that one salvo takes from a unit in its blast. */
export function salvoLoss(rockets: Fitness, { toughness }: UnitType, cover: number): number {
  return Math.floor((1000 * effective(RULES.rockets.harm, rockets)) / (toughness * (1000 + cover)));
}

/** The strength that one Flak unit takes from a Bomber. */
export function flakLoss(flak: Fitness, { toughness }: UnitType): number {
  return Math.floor(effective(RULES.flak.harm, flak) / toughness);
}
