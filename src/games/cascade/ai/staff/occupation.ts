/**
 * Garrisons against Unrest. A conquered city raises its own Militia, which is the cheapest garrison and frees the army
 * to move on. Field units are called back only when the city would otherwise revolt before that is ready.
 */
import { garrisonNeeded } from "../../model/economy.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { type KnownCity, NEVER } from "../../view/view.ts";
import { best } from "./best.ts";
import { type Desk, homesOf, type Objective, type Soldier } from "./desk.ts";
import { enlist, freeSoldiers, marchTime, TURN } from "./duty.ts";
import { commission, isIdle } from "./purse.ts";

/** Militia and Flak are for cities, and keep the one that they are in. Spare Militia go where a garrison is short. */
export function garrison(desk: Desk): void {
  const free = freeSoldiers(desk).filter(({ unit }) => unit.type.range === 0);
  const homes = homesOf(desk);
  for (const [home, city] of homes) {
    for (const soldier of free) {
      const { tile, type } = soldier.unit;
      if (tile !== city.tile) continue;
      const wanted = militiaOf(home) < Math.max(1, garrisonNeeded(city));
      if (type === UNITS.flak || (type === UNITS.militia && wanted)) enlist(soldier, home, "keeper");
    }
  }
  for (const [home, city] of homes) {
    while (pointsOf(home) < garrisonNeeded(city)) {
      const keeper = best(free, (soldier) => fitness(desk, soldier, home, city));
      if (!keeper) break;
      enlist(keeper, home, "keeper");
    }
  }
}

export function raiseMilitia(desk: Desk): void {
  for (const [home, city] of homesOf(desk)) {
    const short = garrisonNeeded(city) > militiaOf(home);
    const tied = home.group.some(({ role, unit }) => role === "keeper" && unit.type !== UNITS.flak);
    const ties = tied && militiaOf(home) === 0 && home.opposition === 0;
    if ((short || ties) && isIdle(desk, city)) commission(desk, city, "militia", "to garrison it");
  }
}

/** Once Bombers have been seen or felt, each city whose Industry they could wreck gets its Flak. */
export function raiseFlak(desk: Desk): void {
  const { view, memory } = desk;
  const seen = view.board.units.some((unit) => unit?.type === UNITS.bomber && unit.side !== view.side);
  if (!seen && memory.bombed === NEVER) return;
  for (const [{ group }, city] of homesOf(desk)) {
    const worthIt = city.industry > 1 || city.capital !== null;
    const covered = group.some(({ unit }) => unit.type === UNITS.flak);
    if (worthIt && !covered && isIdle(desk, city) && desk.crowd[city.tile] < RULES.stack)
      commission(desk, city, "flak", "against Bombers");
  }
}

/** The garrison points of a city's Militia, and of all its keepers. */
function militiaOf({ group }: Objective): number {
  return (
    UNITS.militia.garrison * group.filter(({ unit, role }) => role === "keeper" && unit.type === UNITS.militia).length
  );
}

function pointsOf({ group }: Objective): number {
  return group.reduce((sum, { unit, role }) => sum + (role === "keeper" ? unit.type.garrison : 0), 0);
}

/** The nearest and cheapest is best. One that is not Militia is tied down only if the city cannot wait. */
function fitness(desk: Desk, soldier: Soldier, home: Objective, city: KnownCity): number | undefined {
  if (soldier.role !== "free" || soldier.unit.duty.posture?.is === "escort") return undefined;
  const { unrestMargin, keeperThrift } = desk.weights;
  const grace = Math.floor((100 - city.unrest) / (RULES.economy.unrest.step * (garrisonNeeded(city) - pointsOf(home))));
  const margin = city.build === "militia" && city.progress > 0 ? 1 : unrestMargin;
  // One that has been called stays until the city is calm, or it would be called back again at once.
  const called = soldier.lastDuty === city.tile && city.unrest > 2 * RULES.economy.unrest.captured;
  if (soldier.unit.type !== UNITS.militia && grace > margin && !called) return undefined;
  const time = marchTime(desk, soldier, home);
  return time > TURN * grace ? undefined : -time - Math.floor((TURN * soldier.worth) / keeperThrift);
}
