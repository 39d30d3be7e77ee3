/**
 * A Formation on the March. At Concentrated pace its slowest unit is the guide: the rest take their places by role
 * along the guide's own route, so all keep to one road, and the guide waits a little for any that stray.
 */
import { defaultRole, type Formation, type Role } from "../model/duty.ts";
import { distance, type Tile } from "../model/grid.ts";
import { stride } from "../model/movement.ts";
import { isMobile } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import { mandateOf } from "../view/mandate.ts";
import type { KnownUnit } from "../view/view.ts";
import { heedOf } from "./caution.ts";
import { courseTo } from "./course.ts";
import { amendPlan, type Desk, setRoute } from "./desk.ts";
import { hasArrived } from "./endings.ts";
import type { Plan } from "./plan.ts";

/** Tiles ahead of where the guide will end the turn. */
const LEAD: Readonly<Record<Role, number>> = { van: 2, main: 1, gun: 0, rear: -1 };

/** Nobody who is farther than this from the goal can have arrived. */
const NEAR = 12;
const LAST_CALL = 2 * RULES.command.patience;

/** `members` are those that follow the Formation's Posture this turn. */
export function leadMarch(desk: Desk, plan: Plan, formation: Formation, members: readonly KnownUnit[]): void {
  const { posture } = formation;
  const marching = members.filter(isMobile);
  if (posture?.is !== "march" || marching.length === 0) return;
  const { view } = desk;
  const arrived = marching.filter((unit) => {
    const mandate = distance(view.board.grid, unit.tile, posture.to) <= NEAR ? mandateOf(view, unit) : undefined;
    return mandate && hasArrived(view, unit, posture.to, mandate);
  });
  if (2 * arrived.length <= marching.length) {
    if (formation.sanctions?.pace === "concentrated") keepTogether(desk, plan, formation, marching, posture.to);
    return;
  }
  // A follow-on brings in the stragglers as well as the March would. Without one, the tail of a queue gets a few turns.
  const queuing = marching.every(({ tile }) => distance(view.board.grid, tile, posture.to) <= NEAR);
  if (posture.followOn || arrived.length === marching.length || (queuing && formation.waited >= LAST_CALL)) {
    amendPlan(desk, "formations", formation.id, { posture: posture.followOn, waited: 0 });
    desk.news.events.push({ type: "finished", unit: arrived[0].id, tile: posture.to });
  } else if (queuing) amendPlan(desk, "formations", formation.id, { waited: formation.waited + 1 });
}

function keepTogether(desk: Desk, plan: Plan, formation: Formation, members: readonly KnownUnit[], to: Tile): void {
  const { view } = desk;
  const { grid } = view.board;
  const { cohesion, patience } = RULES.command;
  const guide = guideOf(desk, members, to);
  if (distance(grid, guide.tile, to) <= cohesion) return;
  const route = courseTo(view, guide, to, heedOf(view, guide, true));
  if (!route) return;
  setRoute(desk, guide, route);
  const strays = members.filter((unit) => distance(grid, unit.tile, guide.tile) > cohesion);
  const lagging = strays.some(
    (unit) => !route.includes(unit.tile) && distance(grid, unit.tile, to) >= distance(grid, guide.tile, to),
  );
  const waits = lagging && formation.waited < patience;
  const waited = lagging ? Math.min(patience, formation.waited + 1) : 0;
  if (waited !== formation.waited) amendPlan(desk, "formations", formation.id, { waited });

  const road = [guide.tile, ...route];
  const reached = waits ? 0 : stride(view.board, guide, route).steps;
  const along = (lead: number): Tile => road[Math.min(route.length, Math.max(0, reached + lead))];
  for (const unit of members) {
    if (unit !== guide) plan.stations.set(unit.id, along(LEAD[unit.duty.role ?? defaultRole(unit.type)]));
    else if (waits) plan.stations.set(unit.id, guide.tile);
  }
  for (const { id } of strays) plan.strays.add(id);
}

/** Of the slowest members, one that already has the route; or else the most central. */
function guideOf({ view: { board } }: Desk, members: readonly KnownUnit[], to: Tile): KnownUnit {
  const { x, y } = board.grid;
  let [sumX, sumY] = [0, 0];
  for (const { tile } of members) [sumX, sumY] = [sumX + x[tile], sumY + y[tile]];
  const offCentre = ({ tile }: KnownUnit): number =>
    Math.abs(x[tile] * members.length - sumX) + Math.abs(y[tile] * members.length - sumY);
  const leads = ({ route }: KnownUnit): number => (route.at(-1) === to ? 0 : 1);
  return members.reduce((best, unit) =>
    (unit.type.move - best.type.move || leads(unit) - leads(best) || offCentre(unit) - offCentre(best)) < 0
      ? unit
      : best,
  );
}
