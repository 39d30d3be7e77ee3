/** Whether a plan's group goes in or waits for the rest and for its date, and the way by which it goes. */

import { UNREACHABLE } from "../../../../../kit/distance-field.ts";
import { mix } from "../../../../../kit/mixing.ts";
import { perMille } from "../../../model/clash.ts";
import { distance, type Tile, tilesWithin } from "../../../model/grid.ts";
import { STEP_COST } from "../../../model/ground.ts";
import { allowance } from "../../../model/movement.ts";
import { RULES } from "../../../model/table.ts";
import { fieldTo } from "../../staff/atlas.ts";
import type { Soldier } from "../../staff/desk.ts";
import { marchTime, TURN } from "../../staff/duty.ts";
import type { Foe } from "../../staff/survey.ts";
import type { Council } from "../council.ts";
import { isSameTarget, oddsOf } from "./muster.ts";
import type { Plan } from "./plan.ts";

/** Routes are drawn for marches of these many tiles, among those within this much of the cheapest, per mille. */
const ROUTES = { shortest: 8, longest: 20, band: 100, spread: 4 };

/** Movement points from a city at which a group is out of its sight, and the tiles from which its relief could come. */
const HIDDEN = 13;
const RELIEF = 10;
/** Turns for which a group waits for friends. */
const WAITS = 4;
/** Turns within which a cut must be made for the attack to wait on it. */
const STARVES_WITHIN = 2;

export function stage(council: Council, plan: Plan): void {
  const { view, weights, memory, prudence, deadline } = council;
  const { proposal, group, field, need, opposition } = plan;
  for (const soldier of group) soldier.standOff = proposal.standOff ?? 0;
  const arrival = group.reduce((least, soldier) => Math.min(least, marchTime(council, soldier, plan)), UNREACHABLE);
  if (arrival <= STARVES_WITHIN * TURN && view.turn - plan.since <= RULES.supply.cutOffAfter)
    for (const tile of proposal.refusals ?? []) council.starving.set(tile, view.turn + RULES.supply.cutOffAfter);
  if (plan.aim !== "take") {
    plan.pressing = plan.aim === "errand" && !proposal.standOff;
    return;
  }
  let near = 0;
  for (const { unit, force } of group) if (field.from(unit.tile) <= weights.staging + allowance(unit)) near += force;
  const begun = memory.intentions.pressing.some((tile) => isSameTarget(council, proposal, tile));
  const isNigh = (turn: number | undefined): boolean => turn !== undefined && turn - view.turn < weights.lastTurns;
  const enough = perMille(begun || isNigh(proposal.on) ? weights.goOnOdds : weights.goOdds, prudence);
  plan.pressing =
    opposition === 0 ||
    (prudence < 1000 && isNigh(deadline)) ||
    (oddsOf(near, need) >= enough && !isPiecemeal(council, plan, arrival));
  plan.early = isEarly(council, plan);
  if (plan.early) plan.pressing = false;
  if (!plan.pressing)
    for (const soldier of group)
      soldier.standOff = plan.early ? HIDDEN : allowance(soldier.unit) + RULES.movement.pointsPerMove;
}

/** Whether those in front are badly outnumbered, and would be twice as strong in a few turns. */
function isPiecemeal(council: Council, plan: Plan, arrival: number): boolean {
  let [van, soon] = [0, 0];
  for (const soldier of plan.group) {
    const behind = marchTime(council, soldier, plan) - Math.max(TURN, arrival);
    if (behind <= TURN) van += soldier.force;
    if (behind <= WAITS * TURN) soon += soldier.force;
  }
  return van < perMille(plan.opposition, council.weights.piecemeal) && soon >= 2 * van;
}

/** A place that is wanted for one date, and could be taken but not kept until then, is taken just in time. */
function isEarly(council: Council, { proposal: { on, labour = 0 }, group, tile, value, field }: Plan): boolean {
  const { view, survey, belief, stakes } = council;
  if (on === undefined || 2 * (stakes.get(tile) ?? 0) < value || view.board.cities.get(tile)?.owner === view.seat)
    return false;
  const force = group.reduce((sum, soldier) => sum + soldier.force, 1);
  const slowest = group.reduce(
    (most, { unit }) => Math.max(most, Math.ceil(Math.min(HIDDEN, field.from(unit.tile)) / allowance(unit))),
    0,
  );
  if (on - view.turn <= slowest + Math.ceil(labour / force) + 1) return false;
  const isNear = ({ unit }: Foe): boolean => distance(view.board.grid, unit.tile, tile) <= RELIEF;
  return survey.foes.filter(isNear).reduce((sum, foe) => sum + foe.force, belief.near(tile, RELIEF)) > force;
}

/** A place halfway along one of the nearly cheapest ways, so that nobody can dig in on the only one. */
export function drawRoute(council: Council, goal: Tile, leader: Soldier | undefined): Tile | null {
  const { view, atlas, skills, draw } = council;
  const { grid, ground } = view.board;
  if (!skills.variedRoutes || !leader) return null;
  const start = leader.unit.tile;
  const tiles = distance(grid, start, goal);
  const [there, back] = [fieldTo(atlas, goal), fieldTo(atlas, start)];
  if (tiles < ROUTES.shortest || tiles > ROUTES.longest || there.from(start) === UNREACHABLE) return null;
  const middle = ((grid.y[start] + grid.y[goal]) >> 1) * grid.width + ((grid.x[start] + grid.x[goal]) >> 1);
  const length = (tile: Tile): number => back.from(tile) + there.from(tile) + STEP_COST[ground[tile]];
  const longest = perMille(there.from(start), 1000 + ROUTES.band) + STEP_COST[ground[start]];
  const halfway = tilesWithin(grid, middle, ROUTES.spread).filter(
    (tile) =>
      STEP_COST[ground[tile]] > 0 && length(tile) <= longest && Math.abs(back.from(tile) - there.from(tile)) <= 3,
  );
  return mix(halfway, (tile) => -length(tile), ROUTES.band, draw, [view.turn, goal, "route"]) ?? null;
}
