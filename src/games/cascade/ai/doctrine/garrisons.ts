/** Duties that come before any group's: worn units go to the rear, and each exposed city gets a keeper. */
import { perMille } from "../../model/clash.ts";
import { UNITS } from "../../model/table.ts";
import { best } from "./best.ts";
import { enlist, freeSoldiers, marchTime, TURN } from "./duty.ts";
import { nearest } from "./objectives.ts";
import { homesOf, type Plan, type Soldier } from "./plan.ts";

export function restWorn(plan: Plan): void {
  const { weights, memory } = plan;
  const resting = new Set(memory.intentions.resting);
  const homes = plan.objectives.filter(({ aim }) => aim === "hold");
  for (const soldier of freeSoldiers(plan)) {
    const { id, strength } = soldier.unit;
    if (strength >= perMille(resting.has(id) ? weights.restUntil : weights.restBelow, plan.prudence)) continue;
    const home = best(homes, (objective) => -marchTime(plan, soldier, objective));
    if (home) enlist(soldier, home, "resting");
  }
}

/** The cheapest unit that is near. One that is already inside stays for as long as an enemy is about. */
export function keepCities(plan: Plan): void {
  const { weights, survey } = plan;
  const exposed = homesOf(plan).flatMap(([objective, city]) => {
    if (objective.group.some(({ role, unit }) => role === "keeper" && unit.tile === city.tile)) return [];
    // A city that builds Armour is guarded from half as far again.
    const radius = weights.keepRadius * (city.industry >= UNITS.armour.industry ? 3 : 2);
    return 2 * nearest(plan, city.tile, survey.dangers) <= radius ? objective : [];
  });
  const free = freeSoldiers(plan).filter(({ unit }) => unit.type.range === 0);
  for (const objective of exposed.sort((a, b) => b.value - a.value)) {
    const inside = ({ unit }: Soldier): boolean => unit.tile === objective.tile;
    if (objective.opposition === 0 && objective.group.some(inside)) continue;
    const grip = survey.hostile[objective.tile] > 0 ? 10 * TURN : TURN;
    const keeper = best(free, (soldier) => {
      if (soldier.role !== "free" || (soldier.unit.duty.posture?.is === "escort" && !inside(soldier))) return undefined;
      const time = inside(soldier) ? -grip : marchTime(plan, soldier, objective);
      return time > weights.reliefTurns * TURN
        ? undefined
        : -time - Math.floor((TURN * soldier.worth) / weights.keeperThrift);
    });
    if (keeper) enlist(keeper, objective, "keeper");
  }
}
