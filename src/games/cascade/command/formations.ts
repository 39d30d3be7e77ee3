/**
 * A Formation on the March. At Concentrated pace its slowest unit is the guide: the rest take their places by role
 * along the guide's own route, so all keep to one road, and the guide waits a little for any that stray.
 */
import { defaultRole, type Formation, type Role } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { stride } from "../model/movement.ts";
import { isMobile } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import type { KnownUnit } from "../view/view.ts";
import { courseTo } from "./course.ts";
import { amendPlan, type Desk, setRoute } from "./desk.ts";
import { berth } from "./places.ts";
import type { Plan } from "./plan.ts";

/** Tiles ahead of where the guide will end the turn. */
const LEAD: Readonly<Record<Role, number>> = { van: 2, main: 1, gun: 0, rear: -1 };

/** `members` are those that follow the Formation's Posture this turn. */
export function keepTogether(desk: Desk, plan: Plan, formation: Formation, members: readonly KnownUnit[]): void {
  const { view } = desk;
  const { grid } = view.board;
  const { posture } = formation;
  const { cohesion, patience } = RULES.command;
  const marching = members.filter(isMobile);
  if (posture?.is !== "march" || marching.length === 0) return;
  if (
    marching.every((unit) => berth(view, unit, posture.to) === unit.tile) &&
    !plan.prizes.some(({ tile }) => tile === posture.to)
  ) {
    amendPlan(desk, "formations", formation.id, { posture: posture.followOn });
    desk.news.events.push({ type: "finished", unit: marching[0].id, tile: posture.to });
    return;
  }
  if (formation.sanctions?.pace !== "concentrated") return;

  const guide = guideOf(desk, marching);
  const route = courseTo(view, guide, posture.to);
  if (!route || distance(grid, guide.tile, posture.to) <= cohesion) return;
  setRoute(desk, guide, route);
  const strays = marching.filter((unit) => distance(grid, unit.tile, guide.tile) > cohesion);
  const waits = strays.length > 0 && formation.waited < patience;
  const waited = strays.length === 0 ? 0 : Math.min(patience, formation.waited + 1);
  if (waited !== formation.waited) amendPlan(desk, "formations", formation.id, { waited });

  const road = [guide.tile, ...route];
  const reached = waits ? 0 : stride(view.board, guide, route).steps;
  const along = (lead: number): Tile => road[Math.min(route.length, Math.max(0, reached + lead))];
  for (const unit of marching) {
    if (unit !== guide) plan.stations.set(unit.id, along(LEAD[unit.duty.role ?? defaultRole(unit.type)]));
    else if (waits) plan.stations.set(unit.id, guide.tile);
  }
  for (const { id } of strays) plan.strays.add(id);
}

/** Of the slowest members, the one nearest to the middle of them all. */
function guideOf({ view: { board } }: Desk, members: readonly KnownUnit[]): KnownUnit {
  const { x, y } = board.grid;
  let [sumX, sumY] = [0, 0];
  for (const { tile } of members) [sumX, sumY] = [sumX + x[tile], sumY + y[tile]];
  const offCentre = ({ tile }: KnownUnit): number =>
    Math.abs(x[tile] * members.length - sumX) + Math.abs(y[tile] * members.length - sumY);
  return members.reduce((best, unit) =>
    (unit.type.move - best.type.move || offCentre(unit) - offCentre(best)) < 0 ? unit : best,
  );
}
