/** The cities worth taking or holding, each with its value and the force that it calls for. */
import { sideOf } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import { incomeOf } from "../../model/economy.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { allowance } from "../../model/movement.ts";
import { NEUTRAL, standingOf } from "../../model/pieces.ts";
import { CITY_TABLE, RULES, UNITS } from "../../model/table.ts";
import { inSight, type KnownCity, type KnownUnit, ownCities } from "../../view/view.ts";
import { fieldTo } from "./atlas.ts";
import type { Objective, Plan } from "./plan.ts";

/** Only the nearest cities are weighed as targets, so that a turn's cost does not grow with the map. */
const MOST_TARGETS = 16;

export function listObjectives(plan: Plan): void {
  const { view, weights, soldiers } = plan;
  const { board } = view;
  const homes = ownCities(view);
  const threats = threatsTo(plan, homes);
  for (const [index, city] of homes.entries())
    add(plan, city, "hold", threats[index], perMille(threats[index], weights.defenceMargin));

  const bases = [
    ...homes.map(({ tile }) => tile),
    ...soldiers.flatMap(({ unit }) => (unit.type.line ? unit.tile : [])),
  ];
  const targets = [...board.cities.values()]
    .filter((city) => sideOf(board, city.owner) !== view.side)
    .map((city) => ({ city, away: nearest(plan, city.tile, bases) }))
    .sort((a, b) => a.away - b.away || a.city.tile - b.city.tile)
    .slice(0, MOST_TARGETS);
  for (const { city } of targets) {
    const opposition = defendersOf(plan, city);
    const margin = perMille(weights.attackMargin, plan.prudence);
    const open = inSight(view, city.tile) && board.count[city.tile] === 0;
    const depth =
      city.owner === NEUTRAL
        ? 0
        : weights.depthNeed *
          nearest(
            plan,
            city.tile,
            homes.map(({ tile }) => tile),
          );
    const garrison = city.owner === NEUTRAL && !open ? weights.neutralNeed : 1;
    add(plan, city, "take", opposition, garrison + depth + perMille(opposition, margin));
  }
}

export function cityValue({ view, weights }: Plan, city: KnownCity): number {
  const gone = Math.floor((1000 * view.turn) / view.opening.schedule.horizon);
  const works = city.integration > 0 ? incomeOf(city).works : CITY_TABLE[city.size].works;
  const value =
    perMille(works * weights.incomeValue, 1000 - (gone >> 1)) +
    perMille(perMille(standingOf(city), weights.standingValue), 1000 + gone) +
    (city.industry >= UNITS.armour.industry ? weights.industryValue : 0);
  return city.owner === NEUTRAL ? value : perMille(value, weights.rivalValue);
}

/** Tiles to the nearest of some others. */
export function nearest({ view: { board } }: Plan, tile: Tile, others: readonly Tile[]): number {
  let least = board.grid.size;
  for (const other of others) least = Math.min(least, distance(board.grid, tile, other));
  return least;
}

function add(plan: Plan, city: KnownCity, aim: Objective["aim"], opposition: number, need: number): void {
  const [value, field] = [cityValue(plan, city), fieldTo(plan.atlas, city.tile)];
  plan.objectives.push({ city, aim, value, opposition, need, field, group: [], pressing: false });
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

/** How much of a unit's force bears on a city: all of it within a move, and none from beyond the horizon. */
function bearing({ view, atlas }: Plan, unit: KnownUnit, force: number, city: Tile, horizon: number): number {
  const limit = allowance(unit) + horizon;
  if (distance(view.board.grid, unit.tile, city) * RULES.movement.road >= limit) return 0;
  const within = limit - fieldTo(atlas, city).from(unit.tile);
  return Math.floor((force * Math.max(0, Math.min(horizon, within))) / horizon);
}
