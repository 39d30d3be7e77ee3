/** Works and Manpower: each seat pools what its cities make, and its cities draw on the pool to build. */
import { deliverTo, requisition } from "../command/postings.ts";
import { heldByEnemy } from "../model/board.ts";
import { incomeOf, isUnitKind } from "../model/economy.ts";
import type { Tile } from "../model/grid.ts";
import { CITY, STEP_COST } from "../model/ground.ts";
import { isFull } from "../model/movement.ts";
import type { CityOrders } from "../model/orders.ts";
import { byPaymentOrder, finishBuild, pay, spend } from "../model/payments.ts";
import { type City, NO_BUILD } from "../model/pieces.ts";
import { type Build, RULES, UNITS, type UnitKind } from "../model/table.ts";
import { levy } from "./cities.ts";
import { raise } from "./forces.ts";
import { publishCity } from "./glimpse.ts";
import { amendScore, knownAs, type Staff, type World } from "./world.ts";

export function orderCity(world: World, staff: Staff, orders: CityOrders): void {
  const city = world.board.cities.get(orders.city);
  if (city?.owner !== staff.view.seat) return;
  if (orders.build !== undefined) setBuild(world, staff, city, orders.build, orders.repeat ?? false);
  if (orders.feeds !== undefined) city.feeds = orders.feeds;
  if (orders.levy) levy(staff, city);
  publishCity(world, city);
}

export function produce(world: World, staff: Staff): void {
  const { view } = staff;
  for (const { city: tile, kind, posting } of requisition(staff)) {
    const city = world.board.cities.get(tile);
    if (city) Object.assign(city, { build: kind, ordered: world.turn, posting });
  }
  const cities: City[] = [];
  for (const city of world.board.cities.values()) {
    if (city.owner !== view.seat) continue;
    const { works, manpower } = incomeOf(city);
    view.works += works;
    view.manpower += manpower;
    if (city.build) cities.push(city);
  }
  cities.sort(byPaymentOrder);
  for (const city of cities) {
    const { build } = city;
    if (build === "greatWork") sink(world, staff, city);
    else if (build && pay(world.board, view, city, build) && complete(world, staff, city, build))
      finishBuild(city, world.turn + 1);
    publishCity(world, city);
  }
}

function setBuild(world: World, { view }: Staff, city: City, build: Build | null, repeat: boolean): void {
  if (build === "greatWork") {
    // An ally may have sited it elsewhere this very turn.
    if ((world.scores[view.side].site ?? city.tile) !== city.tile) return;
    amendScore(world, view.side, { site: city.tile });
  }
  if (build !== city.build) {
    view.works += city.progress;
    view.manpower += city.manpowerPaid;
    Object.assign(city, NO_BUILD, { build, ordered: world.turn });
  }
  city.repeat = repeat && build !== null;
}

/** A Great Work's progress is its side's, and public. */
function sink(world: World, { view }: Staff, city: City): void {
  const { sunk } = world.scores[view.side];
  amendScore(world, view.side, { sunk: sunk + spend(view, city, RULES.greatWork.works - sunk) });
}

function complete(world: World, staff: Staff, city: City, build: Exclude<Build, "greatWork">): boolean {
  if (isUnitKind(build)) return deliver(world, staff, city, build);
  staff.news.events.push({ type: "completed", city: city.tile, what: build });
  return true;
}

/** A finished unit waits in the works until there is room for it. A Bomber needs room in the city itself. */
function deliver(world: World, staff: Staff, city: City, kind: UnitKind): boolean {
  const tile = musterTile(world, staff.view.side, city.tile);
  if (tile === undefined || (UNITS[kind].move === 0 && tile !== city.tile)) return false;
  const known = knownAs(staff, raise(world, { kind, owner: city.owner, tile }, world.turn + 1));
  if (known) staff.news.events.push({ type: "built", unit: known.id, kind, city: city.tile });
  if (known && city.posting !== null) deliverTo(staff, city.posting, known, city.tile);
  return true;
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
