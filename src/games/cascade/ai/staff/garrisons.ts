/** Duties that come before any group's: worn units go to the rear, and each exposed city gets a keeper. */
import { perMille } from "../../model/clash.ts";
import { UNITS } from "../../model/table.ts";
import { best } from "./best.ts";
import { type Desk, homesOf, type Soldier } from "./desk.ts";
import { enlist, freeSoldiers, marchTime, TURN } from "./duty.ts";
import { nearest } from "./places.ts";

export function restWorn(desk: Desk): void {
  const { weights, memory } = desk;
  const resting = new Set(memory.intentions.resting);
  const homes = desk.objectives.filter(({ aim }) => aim === "hold");
  for (const soldier of freeSoldiers(desk)) {
    const { id, strength } = soldier.unit;
    if (strength >= perMille(resting.has(id) ? weights.restUntil : weights.restBelow, desk.prudence)) continue;
    const home = best(homes, (objective) => -marchTime(desk, soldier, objective));
    if (home) enlist(soldier, home, "resting");
  }
}

/** The cheapest unit that is near. One that is already inside stays for as long as an enemy is about. */
export function keepCities(desk: Desk): void {
  const { weights, survey } = desk;
  const exposed = homesOf(desk).flatMap(([objective, city]) => {
    if (objective.group.some(({ role, unit }) => role === "keeper" && unit.tile === city.tile)) return [];
    // A city that builds Armour is guarded from half as far again.
    const radius = weights.keepRadius * (city.industry >= UNITS.armour.industry ? 3 : 2);
    return 2 * nearest(desk, city.tile, survey.dangers) <= radius ? objective : [];
  });
  const free = freeSoldiers(desk).filter(({ unit }) => unit.type.range === 0);
  for (const objective of exposed.sort((a, b) => b.value - a.value)) {
    const inside = ({ unit }: Soldier): boolean => unit.tile === objective.tile;
    if (objective.opposition === 0 && objective.group.some(inside)) continue;
    const grip = survey.hostile[objective.tile] > 0 ? 10 * TURN : TURN;
    const keeper = best(free, (soldier) => {
      if (soldier.role !== "free" || (soldier.unit.duty.posture?.is === "escort" && !inside(soldier))) return undefined;
      const time = inside(soldier) ? -grip : marchTime(desk, soldier, objective);
      return time > weights.reliefTurns * TURN
        ? undefined
        : -time - Math.floor((TURN * soldier.worth) / weights.keeperThrift);
    });
    if (keeper) enlist(keeper, objective, "keeper");
  }
}
