/**
 * How well a seat stands, for a search that knows nothing of Cascade: its side's weight against its strongest rival's.
 * Cities and armies count most. A little is given for being near a city to take, since a march shows no other gain
 * within a short search.
 */
import type { Seat } from "../../../core/game.ts";
import { sideOf } from "../model/board.ts";
import { distance } from "../model/grid.ts";
import { NEUTRAL, standingOf, worthOf } from "../model/pieces.ts";
import type { World } from "./world.ts";

/** In Works: a point of Standing, and each tile by which a unit that can capture is nearer than `PULL` to a prize. */
const STANDING = 2;
const NEARNESS = 2;
const PULL = 20;

export function evaluate({ board, scores, staffs, turn, outcome }: World, seat: Seat): number {
  if (outcome) return outcome.points[seat];
  const cities = [...board.cities.values()].filter(({ size }) => size !== "ruins");
  const weights = scores.map(({ tenure, sunk }) => Math.floor(tenure / turn) + sunk);
  const prizes = scores.map((_, side) => cities.filter(({ owner }) => sideOf(board, owner) !== side));
  for (const { view } of staffs) weights[view.side] += Math.floor(view.works / 2);
  for (const city of cities)
    if (city.owner !== NEUTRAL) weights[board.sides[city.owner]] += STANDING * standingOf(city) + city.progress;
  for (const unit of board.units) {
    if (!unit || unit.side === NEUTRAL) continue;
    weights[unit.side] += worthOf(unit) - Math.floor((worthOf(unit) * unit.disorder) / 400);
    if (!unit.type.line) continue;
    let away = PULL;
    for (const { tile } of prizes[unit.side]) away = Math.min(away, distance(board.grid, unit.tile, tile));
    weights[unit.side] += NEARNESS * (PULL - away);
  }
  const side = board.sides[seat];
  if (scores[side].out) return 0;
  const rival = Math.max(0, ...weights.filter((_, other) => other !== side && !scores[other].out));
  return Math.round((1000 * (weights[side] + 1)) / (weights[side] + rival + 2));
}
