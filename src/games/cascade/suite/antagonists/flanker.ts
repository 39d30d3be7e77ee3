/**
 * Marches an army through the fog. An opponent that takes what it cannot see for empty guards only the front that it
 * knows of. So whatever Flanker sends against a city goes round all that could see it, and waits at the edge of the
 * city's sight until it can go in. Its Armour also turns aside for any city that has been left thinly held.
 */
import { manoeuvre } from "../../ai/doctrine/manoeuvre.ts";
import { formGroups } from "../../ai/doctrine/muster.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { best } from "../../ai/staff/best.ts";
import { command, type Objective, type Soldier } from "../../ai/staff/desk.ts";
import { enlist, marchTime, TURN } from "../../ai/staff/duty.ts";
import { isSupplied, placeInQueue } from "../../ai/staff/footing.ts";
import { OPEN } from "../../ai/staff/reach.ts";
import { distance } from "../../model/grid.ts";
import { stride } from "../../model/movement.ts";
import type { UnitId } from "../../model/pieces.ts";
import { findRoute } from "../../model/route.ts";
import { RULES } from "../../model/table.ts";
import { watchedTiles } from "./pickets.ts";
import { freeArmour, prizesOf } from "./sortie.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  /** The units that have lately marched unseen in company, each with the latest turn in which it did. */
  hidden: [UnitId, number][];
}

/** The fewest units that are an army, and the longest march, in turns, for which Armour turns aside. */
const WING = 2;
const DETOUR = 4;
/** Turns after its last unseen march within which a blow is a surprise. */
const SURPRISE = 2;

export const flanker: Trick<Notes> = {
  name: "flanker",
  notes: () => ({ hidden: [] }),
  steps: [
    { before: formGroups, run: turnAside },
    { before: manoeuvre, run: stealUp },
  ],
  /** The cities that were attacked or taken straight out of the fog. */
  played({ hidden }, { events }, { board }) {
    const wing = new Map(hidden);
    const taken = events.flatMap((event) => (event.type === "captured" ? event.city : []));
    const struck = events.flatMap((event) => {
      if (event.type === "moved") return wing.has(event.unit) ? event.path.filter((tile) => taken.includes(tile)) : [];
      return event.type === "clash" && wing.has(event.attacker?.unit ?? 0) ? (event.defender?.tile ?? []) : [];
    });
    return new Set(struck.filter((tile) => board.cities.has(tile))).size;
  },
};

/** Armour that is out of the fighting goes for the best city that a wing of it is ample for. */
function turnAside(plan: Plan): void {
  const armour = freeArmour(plan).filter(({ unit }) => plan.survey.going[unit.tile] === OPEN);
  const raids = prizesOf(plan).flatMap(([city]) => {
    const timeOf = (soldier: Soldier): number =>
      marchTime(plan, soldier, city) - (soldier.lastDuty === city.tile ? TURN : 0);
    const wing = armour.toSorted((a, b) => timeOf(a) - timeOf(b)).slice(0, WING);
    const time = wing.length === WING ? timeOf(wing[WING - 1]) : Number.POSITIVE_INFINITY;
    const ample = wing.reduce((sum, { force }) => sum + force, 0) >= Math.max(city.need, city.opposition);
    return ample && time <= DETOUR * TURN ? { city, wing, score: city.value / (Math.max(0, time) + 2 * TURN) } : [];
  });
  const raid = best(raids, ({ score }) => score);
  if (raid) for (const soldier of raid.wing) enlist(soldier, raid.city, "grouped");
}

function stealUp(plan: Plan, notes: Notes): void {
  const { turn } = plan.view;
  const watched = watchedTiles(plan.view);
  const hidden = new Map(notes.hidden.filter(([, when]) => turn - when <= SURPRISE));
  for (const [city] of prizesOf(plan)) {
    const wing = city.group
      .filter(({ post, unit }) => post === undefined && unit.type.range === 0 && !watched[unit.tile])
      .sort((a, b) => placeInQueue(a) - placeInQueue(b));
    if (wing.length < WING) continue;
    const unseen = wing.filter((soldier) => steal(plan, soldier, city, watched));
    for (const { unit } of unseen) hidden.set(unit.id, turn);
    if (unseen.length > 0) plan.thoughts.push({ goal: `Steal up on ${city.name}`, verdict: "chosen", at: city.tile });
  }
  notes.hidden = [...hidden];
}

/** A turn's march by the way that shows least, as far as it stays unseen. It is left to `doctrine` to break cover. */
function steal(plan: Plan, soldier: Soldier, city: Objective, watched: Uint8Array): boolean {
  const { view, survey, crowd } = plan;
  const { unit } = soldier;
  const route = findRoute(view.board, unit, unit.tile, city.tile, { toll: (tile) => watched[tile] }) ?? [];
  const shown = route.findIndex((tile) => watched[tile] || survey.going[tile] !== OPEN || crowd[tile] >= RULES.stack);
  const via = route.slice(0, Math.min(shown, stride(view.board, unit, route).steps));
  const post = via.at(-1) ?? unit.tile;
  const poised = distance(view.board.grid, unit.tile, city.tile) <= RULES.sight.city + 1;
  if ((city.pressing && (poised || via.length === 0)) || (unit.unsupplied > 0 && !isSupplied(plan, post))) return false;
  command(plan, soldier, post, via.length > 0 ? { do: "move", via } : null);
  return true;
}
