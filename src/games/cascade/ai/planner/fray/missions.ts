/**
 * Rockets choose their aim through the gate when they act, so the planner steers them only by where its other units
 * go. Of two clusters it keeps clear of the one that is less in their way.
 */
import { distance, type Tile } from "../../../model/grid.ts";
import { UNITS } from "../../../model/table.ts";
import { planFire } from "../../../view/fire-plan.ts";
import { command, ofKind, type Soldier, unordered } from "../../staff/desk.ts";
import type { Council } from "../council.ts";
import type { Field, OwnFighter } from "./field.ts";

/** Tiles from an aim within which a friend would make Rockets hold their fire. */
export const DANGER_CLOSE = 3;

/** Rockets that have a mission stand to fire it, unless that would cost a good part of them. */
export function standToFire({ council, peril }: Field, fighters: readonly OwnFighter[]): void {
  for (const { soldier, unit } of fighters)
    if (aimOf(council, soldier) !== undefined && 3 * peril.of(soldier, unit.tile) < soldier.worth)
      command(council, soldier, unit.tile, null);
}

/** Rockets fire only on what is in sight, so a Scout that can see an aim in safety stays to spot for them. */
export function spot(council: Council): void {
  const { view, survey } = council;
  const scouts = unordered(council).filter(({ unit }) => unit.type === UNITS.scout && survey.onArmour[unit.tile] === 0);
  for (const aim of new Set(ofKind(council, "rockets").flatMap((rockets) => aimOf(council, rockets) ?? []))) {
    const spotter = scouts.find(({ unit }) => {
      const away = distance(view.board.grid, unit.tile, aim);
      return away >= DANGER_CLOSE && away <= unit.type.sight;
    });
    if (spotter && spotter.post === undefined) command(council, spotter, spotter.unit.tile, null);
  }
}

/** Where a soldier would fire, if it is Rockets and nobody got in the way. */
export function aimOf(council: Council, { unit }: Soldier): Tile | undefined {
  const { view, skills, aims } = council;
  if (unit.type !== UNITS.rockets || !skills.areaFire) return undefined;
  if (aims.has(unit.tile)) return aims.get(unit.tile);
  const aimAmong = (allowed?: (aim: Tile) => boolean): Tile | undefined => {
    const mission = planFire(view, unit, allowed);
    return mission.verdict === "fire" ? mission.aim : undefined;
  };
  let aim = aimAmong();
  const [first, cost] = [aim, aim === undefined ? 0 : hindrance(council, aim)];
  if (first !== undefined && cost > 0) {
    const other = aimAmong((tile) => distance(view.board.grid, tile, first) >= DANGER_CLOSE);
    if (other !== undefined && hindrance(council, other) < cost) aim = other;
  }
  aims.set(unit.tile, aim);
  return aim;
}

/** The value of the plans whose units could come too near an aim this turn, and are heading for it or past it. */
function hindrance({ plans, view: { board } }: Council, aim: Tile): number {
  const away = (from: Tile, to: Tile): number => distance(board.grid, from, to);
  let value = 0;
  for (const { group, tile, value: worth } of plans) {
    const passes = ({ unit }: Soldier): boolean =>
      unit.type.range === 0 &&
      away(unit.tile, aim) <= DANGER_CLOSE + 2 * unit.type.move &&
      away(unit.tile, aim) + away(aim, tile) <= away(unit.tile, tile) + DANGER_CLOSE;
    if (group.some(passes)) value += worth;
  }
  return value;
}
