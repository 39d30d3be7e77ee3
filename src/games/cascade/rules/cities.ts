/** A city changing hands. */
import type { Seat } from "../../../core/game.ts";
import { sideOf } from "../model/board.ts";
import { CITY } from "../model/ground.ts";
import type { City } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import { inSight } from "../view/view.ts";
import { fromOutside, publishCity } from "./glimpse.ts";
import { postWatcher } from "./sight.ts";
import type { Piece, World } from "./world.ts";

/** Takes the city that a unit stands in, if it is an enemy's. That costs it an Industry level. */
export function captureBy(world: World, unit: Piece): void {
  const { board } = world;
  const city = unit.type.line && board.ground[unit.tile] === CITY ? board.cities.get(unit.tile) : undefined;
  if (!city || sideOf(board, city.owner) === unit.side) return;
  city.industry = Math.max(1, city.industry - 1);
  handOver(world, city, unit.owner);
}

/** The work in progress is lost. The old owner sees who came before it loses sight of the place. */
export function handOver(world: World, city: City, to: Seat): void {
  const { board } = world;
  const from = city.owner;
  Object.assign(city, fromOutside(city), { owner: to });
  for (const { view, news } of world.staffs) {
    if (inSight(view, city.tile)) news.events.push({ type: "captured", city: city.tile, from, to });
  }
  publishCity(world, city);
  postWatcher(world, sideOf(board, to), city.tile, RULES.sight.city, 1);
  postWatcher(world, sideOf(board, from), city.tile, RULES.sight.city, -1);
}
