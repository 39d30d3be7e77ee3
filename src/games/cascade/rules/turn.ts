/** One turn: orders, the Cascade, Upkeep. */
import { courseTo } from "../command/course.ts";
import { activationOrder } from "../model/initiative.ts";
import type { Orders } from "../model/orders.ts";
import { NEUTRAL } from "../model/pieces.ts";
import { makeNews } from "../view/update.ts";
import { activate } from "./activation.ts";
import { cityless, dismiss, judgeTracks, keepScore } from "./ending.ts";
import { publish } from "./glimpse.ts";
import { orderBuild, produce } from "./production.ts";
import { setOrder } from "./standing.ts";
import { brief, recover } from "./upkeep.ts";
import { isAlive, knownAs, type Piece, type Staff, type World } from "./world.ts";

export function resolve(world: World, orders: readonly (Orders | undefined)[]): void {
  for (const staff of world.staffs) staff.news = makeNews(orders[staff.view.seat] ?? null);
  const resigning = world.staffs
    .map(({ view }) => view.seat)
    .filter((seat) => orders[seat]?.resign && !world.out.includes(seat));
  dismiss(world, resigning, "resigned");
  if (!world.outcome) {
    for (const staff of world.staffs) takeOrders(world, staff, orders[staff.view.seat] ?? {});
    standTo(world);
    cascade(world);
    upkeep(world);
  }
  world.turn++;
  brief(world);
}

function takeOrders(world: World, staff: Staff, { units = [], cities = [] }: Orders): void {
  const { view } = staff;
  for (const { unit, order, stance } of units) {
    const self = view.board.units[unit];
    if (self?.owner !== view.seat) continue;
    if (stance) self.stance = stance;
    if (order !== undefined) setOrder(staff, self, order);
    staff.news.units.add(unit);
  }
  for (const build of cities) orderBuild(world, staff, build);
}

/** Stances take effect together, and marches are planned on the still board, so they follow the arrow that was shown. */
function standTo(world: World): void {
  for (const unit of world.board.units) {
    if (!unit || unit.owner === NEUTRAL) continue;
    const staff = world.staffs[unit.owner];
    const self = knownAs(staff, unit);
    if (self && self.stance !== unit.stance) {
      unit.stance = self.stance;
      publish(world, unit);
    }
    if (self?.order?.do !== "move") continue;
    const route = courseTo(staff.view, self, self.order.via[0]);
    if (route !== self.route) setOrder(staff, self, self.order, route);
  }
}

function cascade(world: World): void {
  const marching = (unit: Piece): boolean => knownAs(world.staffs[unit.owner], unit)?.order?.do === "move";
  for (const unit of activationOrder(world.board, world.turn, marching))
    if (isAlive(world, unit)) activate(world, unit);
}

function upkeep(world: World): void {
  recover(world);
  for (const staff of world.staffs) produce(world, staff);
  keepScore(world);
  dismiss(world, cityless(world), "eliminated");
  if (!world.outcome) judgeTracks(world);
}
