/** The places worth taking or holding, each with its value and the force that it calls for. */

import { sideOf } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { allowance } from "../../model/movement.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { UNSUPPLIED } from "../../model/supply.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { inSight, type KnownCity, type KnownUnit, ownCities, REMEMBERED } from "../../view/view.ts";
import { fieldTo } from "../staff/atlas.ts";
import type { Objective } from "../staff/desk.ts";
import { cityValue, nearest, wasEmpty } from "../staff/places.ts";
import type { Plan } from "./plan.ts";

/** Only the nearest cities are weighed as targets, so that a turn's cost does not grow with the map. */
const MOST_TARGETS = 16;

export function listObjectives(plan: Plan): void {
  const { view, weights, soldiers } = plan;
  const { board } = view;
  const homes = ownCities(view);
  const threats = threatsTo(plan, homes);
  for (const [index, city] of homes.entries())
    add(plan, city, "hold", cityValue(plan, city), threats[index], perMille(threats[index], weights.defenceMargin));

  const bases = [
    ...homes.map(({ tile }) => tile),
    ...soldiers.flatMap(({ unit }) => (unit.type.line ? unit.tile : [])),
  ];
  const targets = [...board.cities.values()]
    .filter((city) => city.size !== "ruins" && sideOf(board, city.owner) !== view.side)
    .map((city) => ({ city, away: nearest(plan, city.tile, bases) }))
    .sort((a, b) => a.away - b.away || a.city.tile - b.city.tile)
    .slice(0, MOST_TARGETS);
  for (const { city } of targets) {
    const opposition = defendersOf(plan, city);
    const margin = perMille(weights.attackMargin, plan.prudence);
    const depth =
      city.owner === NEUTRAL
        ? 0
        : weights.depthNeed *
          nearest(
            plan,
            city.tile,
            homes.map(({ tile }) => tile),
          );
    const garrison = city.owner === NEUTRAL && !wasEmpty(plan, city.tile) ? weights.neutralNeed : 1;
    const need = garrison + depth + perMille(opposition, margin);
    const starved = plan.survey.lines[city.tile] === UNSUPPLIED;
    add(plan, city, "take", cityValue(plan, city), opposition, starved ? perMille(need, weights.starvedNeed) : need);
  }
}

/** Warrants that can still be earned, and rivals' Depots. Neither is worth a battle. */
export function listErrands(plan: Plan): void {
  const { view, weights } = plan;
  const { board, gazette, side, turn } = view;
  const errand = (tile: Tile, name: string, value: number, by: number): void => {
    const opposition = forceAround(plan, tile);
    if (opposition <= value) add(plan, { tile, name }, "errand", value, opposition, 1 + opposition, by);
  };
  for (const { site, opens, closes, held } of gazette.warrants) {
    const by = closes - RULES.warrant.hold + held + 1;
    if (opens - turn <= weights.warrantLead) errand(site, "the Warrant", weights.warrantValue, by);
  }
  for (const unit of board.units) {
    if (unit?.type !== UNITS.depot || unit.side === side || board.cities.has(unit.tile)) continue;
    if (unit.sight !== REMEMBERED || !inSight(view, unit.tile))
      errand(unit.tile, "a Depot", weights.depotValue, turn + weights.reliefTurns);
  }
}

function add(
  plan: Plan,
  { tile, name }: Pick<Objective, "tile" | "name">,
  aim: Objective["aim"],
  value: number,
  opposition: number,
  need: number,
  by: number = plan.deadline,
): void {
  const field = fieldTo(plan.atlas, tile);
  plan.objectives.push({ tile, name, aim, by, value, opposition, need, field, group: [], pressing: false });
}

/** Each enemy counts against the city that it is nearest to. */
function threatsTo(plan: Plan, homes: readonly KnownCity[]): number[] {
  const { grid } = plan.view.board;
  const threats = homes.map(() => 0);
  for (const { unit, force } of plan.survey.foes) {
    let [closest, least] = [-1, grid.size];
    for (let index = 0; index < homes.length; index++) {
      const away = distance(grid, unit.tile, homes[index].tile);
      if (away < least) [closest, least] = [index, away];
    }
    if (closest >= 0) threats[closest] += bearing(plan, unit, force, homes[closest].tile, plan.weights.threatHorizon);
  }
  return threats;
}

function defendersOf(plan: Plan, city: KnownCity): number {
  const { view, weights, survey } = plan;
  let [inside, outside] = [0, 0];
  for (const { unit, force } of survey.foes) {
    if (unit.tile === city.tile) inside += force;
    else outside += bearing(plan, unit, force, city.tile, weights.reliefHorizon);
  }
  if (city.owner !== NEUTRAL && !inSight(view, city.tile))
    inside = Math.max(inside, city.capital === null ? weights.unseenGarrison : weights.unseenCapital);
  return perMille(inside, weights.garrisonFactor) + outside;
}

function forceAround(plan: Plan, tile: Tile): number {
  const { survey, weights } = plan;
  return survey.foes.reduce((sum, { unit, force }) => sum + bearing(plan, unit, force, tile, weights.reliefHorizon), 0);
}

/** How much of a unit's force bears on a city: all of it within a move, and none from beyond the horizon. */
function bearing({ view, atlas }: Plan, unit: KnownUnit, force: number, city: Tile, horizon: number): number {
  const limit = allowance(unit) + horizon;
  if (distance(view.board.grid, unit.tile, city) * RULES.movement.road >= limit) return 0;
  const within = limit - fieldTo(atlas, city).from(unit.tile);
  return Math.floor((force * Math.max(0, Math.min(horizon, within))) / horizon);
}
