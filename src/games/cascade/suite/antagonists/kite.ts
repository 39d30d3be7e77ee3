/**
 * Screens that withdraw forever. A unit in Withdraw gives up a tile and a little strength, and its attacker gives
 * up a whole turn. So Kite keeps a cheap unit just ahead of each enemy column that it cannot fight, always with room
 * behind it, and lets the column spend its marches on that while the army takes cities elsewhere.
 */

import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { best } from "../../ai/staff/best.ts";
import { ofKind, type Soldier, unordered } from "../../ai/staff/desk.ts";
import { goTo } from "../../ai/staff/footing.ts";
import { nearest } from "../../ai/staff/places.ts";
import { flood, OPEN } from "../../ai/staff/reach.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { CITY, STEP_COST } from "../../model/ground.ts";
import type { UnitId } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import { type KnownUnit, ownCities } from "../../view/view.ts";
import { columnsOf } from "./pickets.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  screens: UnitId[];
}

/** A screen below this strength has too few withdrawals left in it. */
const WORN = 40;
/** The fewest ways out that a screen will stand with. */
const ROOM = 3;
/** Infantry halts a column where a Scout only blocks a tile, but screens only against this many times its side's force. */
const HOPELESS = 3;

export const kite: Trick<Notes> = {
  name: "kite",
  // Scouts are the cheapest screens, so it builds more of them.
  skew: { tilesPerScout: 500 },
  notes: () => ({ screens: [] }),
  steps: [{ before: formGroups, run: screen }],
  played: ({ screens }, { events }) =>
    events.filter(
      (event) => event.type === "clash" && event.result === "withdrew" && screens.includes(event.defender?.unit ?? 0),
    ).length,
};

function screen(plan: Plan, notes: Notes): void {
  const homes = ownCities(plan.view).map(({ tile }) => tile);
  // One Scout is left to its proper work.
  let scouts = ofKind(plan, "scout").length - 1;
  notes.screens = [];
  const { hostile, friendly } = plan.survey;
  const outnumbers = ({ type, tile }: KnownUnit): boolean =>
    type.line && type.move > 1 && hostile[tile] > friendly[tile];
  for (const { tile: column } of columnsOf(plan, outnumbers)) {
    const hopeless = hostile[column] >= HOPELESS * friendly[column];
    const offers = unordered(plan)
      .filter(({ role, unit }) => role === "free" && unit.strength >= WORN)
      .filter(({ unit }) => (unit.type === UNITS.scout ? scouts > 0 : hopeless && unit.type === UNITS.infantry))
      .flatMap((soldier) => postsBefore(plan, soldier, column, homes));
    const chosen = best(offers, ({ score }) => score);
    if (!chosen) continue;
    const { soldier, post, score } = chosen;
    if (soldier.unit.type === UNITS.scout) scouts--;
    soldier.stance = "withdraw";
    goTo(plan, soldier, post);
    notes.screens.push(soldier.unit.id);
    plan.thoughts.push({ goal: `Screen with ${soldier.unit.type.name}`, verdict: "chosen", score, at: post });
  }
}

/** Empty tiles just out of a column's zone, on its way to Kite's cities. A road is best, and so is a cheap screen. */
function postsBefore(plan: Plan, soldier: Soldier, column: Tile, homes: readonly Tile[]) {
  const { view, survey, crowd } = plan;
  const { grid, ground } = view.board;
  const lead = nearest(plan, column, homes);
  return flood(view.board, soldier.unit, survey.going, crowd).flatMap((post) => {
    const alone = crowd[post] === (post === soldier.unit.tile ? 1 : 0);
    if (!alone || distance(grid, post, column) !== 2 || survey.going[post] !== OPEN || ground[post] === CITY) return [];
    const ahead = lead - nearest(plan, post, homes);
    const room = grid.neighbours[post].filter((way) => STEP_COST[ground[way]] > 0 && survey.going[way] === OPEN).length;
    if (ahead <= 0 || room < ROOM) return [];
    return { soldier, post, score: 40 * ahead + 10 * (room - STEP_COST[ground[post]]) - soldier.worth };
  });
}
