/** What a unit stands to lose by ending the turn on a tile. */
import { effective, perMille } from "../../model/clash.ts";
import type { Tile } from "../../model/grid.ts";
import { ARMOUR_GOING, COVER, STEP_COST } from "../../model/ground.ts";
import { RULES } from "../../model/table.ts";
import type { KnownUnit } from "../../view/view.ts";
import type { Desk, Soldier } from "./desk.ts";
import { OPEN } from "./reach.ts";

/**
 * Per mille of the unit's worth. It grows with the attack that can reach the tile against the best defence that will
 * be there, with the enemy's share of the force nearby, and when the ways out are few.
 */
export function danger(desk: Desk, soldier: Soldier, tile: Tile): number {
  const { survey, weights } = desk;
  if (survey.onArmour[tile] === 0) return 0;
  let blows = blowsOn(desk, soldier.unit, tile);
  let mates = 0;
  for (const { unit } of desk.posted[tile] ?? []) {
    if (!unit.type.line) continue;
    blows = Math.min(blows, blowsOn(desk, unit, tile));
    mates++;
  }
  const hostile = survey.hostile[tile] + 1;
  const outnumbered = Math.floor((2000 * hostile) / (hostile + survey.friendly[tile]));
  const risk = Math.floor((2 * perMille(blows, weights.risk)) / (2 + mates));
  const trap = (weights.trapRisk * confinement(desk, soldier.unit, tile, mates + 1)) >> 2;
  const encircled = Math.floor((trap * Math.min(hostile, weights.trapForce)) / weights.trapForce);
  return perMille(Math.floor((2000 * risk) / (2000 + risk)) + encircled, outnumbered);
}

/** How much of the danger a soldier heeds, per mille. */
export function cautionOf({ weights, prudence }: Desk, { unit, role, objective }: Soldier): number {
  if (role === "resting" || unit.type.range > 0) return weights.frailCaution;
  return perMille(objective?.pressing ? weights.pressingCaution : 1000, prudence);
}

/** The attack on a tile over a unit's defence there, per mille, and more for a unit with less to lose. */
function blowsOn({ view: { board }, survey, weights }: Desk, unit: KnownUnit, tile: Tile): number {
  const { type } = unit;
  const ground = board.ground[tile];
  const works = tile === unit.tile ? Math.min(RULES.works, unit.works + 1) : 0;
  const cover = 1000 + (type.armoured ? 0 : COVER[ground]) + RULES.clash.worksCover * works;
  const against = (attack: number, defence: number): number =>
    Math.floor((1000 * attack) / (1 + perMille(effective(defence, unit), cover)));
  const armour = perMille(perMille(survey.byArmour[tile], ARMOUR_GOING[ground]), weights.armourRisk);
  const blows = type.armoured
    ? against(survey.onArmour[tile], type.defence)
    : against(survey.byFoot[tile], type.defence) + against(armour, type.defenceArmour);
  return Math.floor((blows * 10000) / (type.toughness * unit.strength));
}

/**
 * How shut in a stack of this size would be, in quarters: none with a way out that the enemy cannot close, which is a
 * friend with room or a tile beyond their reach, and more the fewer others there are.
 */
export function confinement(
  { view: { board }, survey, posted, crowd }: Desk,
  unit: KnownUnit,
  tile: Tile,
  size: number,
): number {
  let quarters = 4;
  const around = board.grid.neighbours[tile];
  for (let i = 0; i < around.length; i++) {
    const way = around[i];
    const friends = crowd[way] - (way === unit.tile ? 1 : 0);
    if (STEP_COST[board.ground[way]] === 0 || friends + size > RULES.stack) continue;
    if (posted[way] || survey.onArmour[way] === 0) return 0;
    if (friends > 0) quarters = 1;
    else if (survey.going[way] === OPEN) quarters = Math.min(quarters, quarters === 4 ? 3 : 2);
  }
  return quarters;
}

/** What stepping onto a tile costs in reaction fire, per mille of the unit's worth. */
export function reactionCost({ survey, weights }: Desk, { unit }: Soldier, tile: Tile): number {
  if (tile === unit.tile || survey.going[tile] === OPEN) return 0;
  return unit.type.armoured ? weights.contactCost >> 1 : weights.contactCost;
}
