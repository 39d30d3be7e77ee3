/** Works and Manpower: each seat pools what its cities make, and its cities draw on the pool to build. */
import { heldByEnemy } from "../model/board.ts";
import type { Tile } from "../model/grid.ts";
import { CITY, STEP_COST } from "../model/ground.ts";
import { isFull } from "../model/movement.ts";
import type { CityOrders } from "../model/orders.ts";
import { buildRate, type City, incomeOf } from "../model/pieces.ts";
import { UNITS, type UnitType } from "../model/table.ts";
import { raise } from "./forces.ts";
import { publishCity } from "./glimpse.ts";
import { knownAs, type Staff, type World } from "./world.ts";

export function orderBuild(world: World, { view }: Staff, { city: tile, build, repeat = false }: CityOrders): void {
  const city = world.board.cities.get(tile);
  if (city?.owner !== view.seat) return;
  if (build !== city.build) {
    if (city.build && city.progress > 0) view.manpower += UNITS[city.build].manpower;
    view.works += city.progress;
    city.build = build;
    city.progress = 0;
    city.ordered = world.turn;
  }
  city.repeat = repeat && build !== null;
  publishCity(world, city);
}

export function produce(world: World, staff: Staff): void {
  const { view } = staff;
  const cities: City[] = [];
  for (const city of world.board.cities.values()) {
    if (city.owner !== view.seat) continue;
    const { works, manpower } = incomeOf(city);
    view.works += works;
    view.manpower += manpower;
    if (city.build) cities.push(city);
  }
  cities.sort((a, b) => a.ordered - b.ordered || a.tile - b.tile);
  for (const city of cities) {
    if (!city.build) continue;
    const type = UNITS[city.build];
    pay(staff, city, type);
    if (city.progress === type.works) deliver(world, staff, city, type);
    publishCity(world, city);
  }
}

/** Manpower goes in with the first Works, so a build that lacks either has not begun. */
function pay({ view }: Staff, city: City, type: UnitType): void {
  const works = Math.min(view.works, buildRate(city), type.works - city.progress);
  const manpower = city.progress === 0 ? type.manpower : 0;
  if (works === 0 || manpower > view.manpower) return;
  view.works -= works;
  view.manpower -= manpower;
  city.progress += works;
}

/** A finished unit waits in the works until there is room for it. */
function deliver(world: World, staff: Staff, city: City, { kind }: UnitType): void {
  const tile = musterTile(world, staff.view.side, city.tile);
  if (tile === undefined) return;
  const known = knownAs(staff, raise(world, { kind, owner: city.owner, tile }, world.turn + 1));
  if (known) staff.news.events.push({ type: "built", unit: known.id, kind, city: city.tile });
  city.progress = 0;
  city.ordered = world.turn + 1;
  if (!city.repeat) city.build = null;
}

/** The city itself, or else the first open tile beside it, counting from the side nearer the middle of the map. */
function musterTile({ board }: World, side: number, city: Tile): Tile | undefined {
  const hasRoom = (tile: Tile): boolean => !isFull(board, tile) && !heldByEnemy(board, side, tile);
  if (hasRoom(city)) return city;
  const open = board.grid.neighbours[city].filter(
    (tile) => hasRoom(tile) && STEP_COST[board.ground[tile]] > 0 && board.ground[tile] !== CITY,
  );
  return open.at(2 * city < board.grid.size ? -1 : 0);
}
