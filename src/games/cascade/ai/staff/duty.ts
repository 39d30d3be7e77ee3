/** Giving soldiers their objectives: who is free, and how long each would take to get there. */
import { UNREACHABLE } from "../../../../kit/distance-field.ts";
import { distance } from "../../model/grid.ts";
import { allowance } from "../../model/movement.ts";
import { RULES } from "../../model/table.ts";
import { type Desk, type Objective, type Soldier, unordered } from "./desk.ts";

/** Times are in tenths of a turn. */
export const TURN = 10;
/** Beyond this many tiles a march is judged as the crow flies, which spares a field from covering a large map. */
export const SURVEYED = 20;

export function freeSoldiers(desk: Desk): Soldier[] {
  return unordered(desk).filter(({ role, unit }) => role === "free" && unit.type.line);
}

export function enlist(soldier: Soldier, objective: Objective, role: Soldier["role"]): void {
  soldier.role = role;
  soldier.objective = objective;
  objective.group.push(soldier);
}

export function marchTime(
  { view }: Desk,
  { unit }: Soldier,
  { tile, field }: Pick<Objective, "tile" | "field">,
): number {
  const tiles = distance(view.board.grid, unit.tile, tile);
  const points = tiles > SURVEYED ? tiles * RULES.movement.pointsPerMove : field.from(unit.tile);
  return points === UNREACHABLE ? points : Math.floor((TURN * points) / allowance(unit));
}

export function isKeeping({ unit, role, objective }: Soldier): boolean {
  return role === "keeper" && unit.tile === objective?.tile;
}
