/**
 * What must be done before any plan is thought of, and is never scored or mixed. Garrisons, rest and escorts are
 * staff work that `doctrine` does too; these are the planner's own.
 */

import { slopeOf } from "../../../../kit/belief/trends.ts";
import { perMille } from "../../model/clash.ts";
import { isIntegrated } from "../../model/economy.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { CITY } from "../../model/ground.ts";
import { isCutOff } from "../../model/pieces.ts";
import { retreatTiles } from "../../model/retreat.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { alarmSites, SIGHTED } from "../../view/view.ts";
import { best } from "../staff/best.ts";
import { homesOf, type Objective, type Soldier, unordered } from "../staff/desk.ts";
import { enlist, freeSoldiers, marchTime, TURN } from "../staff/duty.ts";
import { goTo } from "../staff/footing.ts";
import { flood, OPEN } from "../staff/reach.ts";
import type { Council } from "./council.ts";
import type { Field } from "./fray/field.ts";

/** Tiles around a city in which believed force could fall on it before help came. */
const SURPRISE = 7;

/** A stack with one way out or none, which the enemy could break, gets out or is got out. */
export function extricate({ council, peril }: Field): void {
  const { view, survey, skills, cornered, thoughts } = council;
  if (!skills.retreatDegree) return;
  const stacks = new Map<Tile, Soldier[]>();
  for (const soldier of council.soldiers) {
    const { tile, type } = soldier.unit;
    if (type.line && survey.onArmour[tile] > 0 && view.board.ground[tile] !== CITY)
      stacks.set(tile, [...(stacks.get(tile) ?? []), soldier]);
  }
  for (const [tile, stack] of stacks) {
    const ways = retreatTiles(view.board, tile).length;
    if (ways > 1 || 2 * peril.forfeitOf(stack, tile) < stack[0].worth) continue;
    for (const soldier of stack) cornered.add(soldier);
    thoughts.push({
      goal: "Get out",
      verdict: "chosen",
      reason: ways === 0 ? "no way back" : "one way back",
      at: tile,
    });
  }
}

/** A unit that is cut off and outnumbered is of no use where it is, and makes for the nearest source of supply. */
export function breakOut(council: Council): void {
  const { survey, skills, weights } = council;
  if (!skills.supplyCuts) return;
  const sources = homesOf(council).flatMap(([home, city]) => (isIntegrated(city) ? home : []));
  for (const soldier of freeSoldiers(council)) {
    const { unit } = soldier;
    if (!isCutOff(unit) || survey.hostile[unit.tile] <= perMille(survey.friendly[unit.tile], weights.breakOut))
      continue;
    const home = best(sources, (source) => -marchTime(council, soldier, source));
    if (home) enlist(soldier, home, "resting");
  }
}

/** Its cities that the unseen enemy could reach and that it would hurt to lose, with most to lose first. */
function exposed(council: Council): Objective[] {
  const { belief, weights, skills, memory, view } = council;
  if (!skills.rearSecurity) return [];
  const { industry, works, cadre, integrated } = memory.trends;
  const bleeding = [industry, works, cadre, integrated].some((trend) => slopeOf(trend) < 0);
  return homesOf(council)
    .flatMap(([home]) => {
      const raided = memory.raiders.some(([tile]) => distance(view.board.grid, tile, home.tile) <= SURPRISE);
      const anywhere = Math.min(belief.total >> 3, weights.armourWorth >> 1);
      const lurking = belief.near(home.tile, SURPRISE) + anywhere + (raided ? weights.armourWorth >> 1 : 0);
      return perMille(lurking * (bleeding ? 2 : 1), home.value) > weights.rearGuard ? home : [];
    })
    .sort((a, b) => b.value - a.value);
}

/** Those of them that have no keeper. */
export function unguarded(council: Council): Objective[] {
  return exposed(council).filter(({ group }) => !group.some(({ role }) => role === "keeper"));
}

/** Militia, or whoever is there already. Where there is neither, Militia are raised. */
export function guardRear(council: Council): void {
  const free = freeSoldiers(council).filter(({ unit }) => unit.type.range === 0 && !unit.type.armoured);

  for (const home of unguarded(council)) {
    const guard = best(free, (soldier) => {
      if (soldier.role !== "free" || soldier.unit.type !== UNITS.militia) return undefined;
      const time = marchTime(council, soldier, home);
      return time <= 3 * TURN ? -time : undefined;
    });
    if (guard) enlist(guard, home, "keeper");
  }
}

/** A contact that has stayed in sight and unread is looked at by a Scout, where that can be done unhurt. */
export function identify(council: Council): void {
  const { view, survey, skills, crowd } = council;
  const { board, turn } = view;
  if (!skills.scouting) return;
  const scouts = unordered(council).filter(({ unit }) => unit.type === UNITS.scout);
  for (const unit of board.units) {
    if (scouts.length === 0) return;
    if (
      unit?.sight !== SIGHTED ||
      unit.gauged > 0 ||
      unit.side === view.side ||
      turn - unit.since < RULES.sight.typicalAfter
    )
      continue;
    for (const [index, scout] of scouts.entries()) {
      if (distance(board.grid, scout.unit.tile, unit.tile) > UNITS.scout.move) continue;
      const post = flood(board, scout.unit, survey.going, crowd).find(
        (tile) =>
          distance(board.grid, tile, unit.tile) === 1 && survey.going[tile] === OPEN && survey.onArmour[tile] === 0,
      );
      if (post === undefined) continue;
      goTo(council, scout, post);
      council.thoughts.push({ goal: `Identify ${unit.type.name}`, verdict: "chosen", at: unit.tile });
      scouts.splice(index, 1);
      break;
    }
  }
}

/** While a rival keeps a Vigil, one city taken from it is worth the game. */
export function breakVigil({ view, stakes, weights, thoughts }: Council): void {
  const { scores, side, gazette, opening } = view;
  const vigil = Math.max(...scores.map((score, other) => (other === side || score.out ? 0 : score.vigil)));
  if (vigil === 0 || !opening.schedule.dominion) return;
  const stake = Math.floor((weights.vigilValue * (vigil + 2)) / (opening.schedule.dominion.vigil + 1));
  for (const tile of alarmSites(gazette, side)) stakes.set(tile, (stakes.get(tile) ?? 0) + stake);
  thoughts.push({
    goal: "Break a rival's Vigil",
    verdict: "chosen",
    reason: `${opening.schedule.dominion.vigil - vigil} turns are left`,
  });
}
