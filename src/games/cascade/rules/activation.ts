/** One unit's moment in the Cascade: its order is judged against what its seat knows now, and carried out. */
import { aimOf, holds } from "../command/conditions.ts";
import { heldByEnemy, heldByFriend, stackAt } from "../model/board.ts";
import { distance, type Tile } from "../model/grid.ts";
import { allowance } from "../model/movement.ts";
import type { Order } from "../model/orders.ts";
import type { Stance } from "../model/pieces.ts";
import { approach } from "../view/approach.ts";
import { assault } from "./assault.ts";
import { bombard } from "./fire.ts";
import { publish } from "./glimpse.ts";
import { type Actor, enter, type Halt, march } from "./march.ts";
import { abandon, setOrder } from "./standing.ts";
import { knownAs, type Piece, type World } from "./world.ts";

export function activate(world: World, unit: Piece): void {
  const staff = world.staffs[unit.owner];
  const self = knownAs(staff, unit);
  if (!self?.order) return;
  const actor: Actor = { unit, staff, self, points: allowance(unit), pinned: false };
  const order = judge(actor, self.order);
  const aim = aimOf(staff.view, order);
  if (order.do === "stand") stand(world, actor, order.stance);
  else if (aim === undefined) abandon(world, unit, "target lost");
  else if (order.do === "move") move(world, actor, order);
  else if (order.do === "attackTile") attackTile(world, actor, aim);
  else if (order.do === "attackUnit") attackUnit(world, actor, aim);
  else fireOn(world, actor, aim);
}

/** The order to carry out: its alternative, for good, if the condition holds. */
function judge({ staff, self }: Actor, order: Order): Order {
  const { alternative } = order;
  if (!alternative || !holds(staff.view, self, order, alternative.when)) return order;
  setOrder(staff, self, alternative.action);
  staff.news.events.push({ type: "diverted", unit: self.id, tile: self.tile });
  return alternative.action;
}

function stand(world: World, { unit, staff, self }: Actor, stance: Stance): void {
  unit.stance = stance;
  setOrder(staff, self, null);
  publish(world, unit);
}

function move(world: World, actor: Actor, order: Order & { do: "move" }): void {
  const { via } = order;
  for (let leg = 0; leg < via.length; leg++) {
    const halt = march(world, actor, via[leg]);
    if (halt !== "arrived") {
      stopShort(world, actor, halt);
      return;
    }
    setOrder(actor.staff, actor.self, leg + 1 < via.length ? { ...order, via: via.slice(leg + 1) } : null);
  }
}

function attackTile(world: World, actor: Actor, target: Tile): void {
  const { unit, staff, self } = actor;
  const halt = march(world, actor, target);
  if (halt === "arrived") setOrder(staff, self, null);
  else if (halt === "contact" && distance(world.board.grid, unit.tile, target) === 1) {
    // Beside its goal with no movement left, or pinned short of an empty tile, it goes on next turn.
    if (!strike(world, actor, target)) return;
    if (unit.strength > 0 && world.board.count[target] === 0) enter(world, unit, target);
  } else stopShort(world, actor, halt);
}

function attackUnit(world: World, actor: Actor, target: Tile): void {
  const { unit, staff, self } = actor;
  const way = approach(staff.view, self, target);
  if (!way?.inReach) {
    abandon(world, unit, "out of reach");
    return;
  }
  setOrder(staff, self, self.order, way.route);
  const halt = march(world, actor, target);
  if (halt === "destroyed" || strike(world, actor, target)) return;
  abandon(world, unit, halt === "contact" ? halt : "out of reach");
}

/** Attacks the tile, and so completes the order, if an enemy is on it and the unit is beside it with movement left. */
function strike(world: World, { unit, staff, self, points }: Actor, target: Tile): boolean {
  const { board } = world;
  if (points === 0 || distance(board.grid, unit.tile, target) !== 1 || !heldByEnemy(board, unit.side, target))
    return false;
  setOrder(staff, self, null);
  assault(world, unit, target);
  return true;
}

function fireOn(world: World, actor: Actor, target: Tile): void {
  const { unit, staff } = actor;
  if (distance(world.board.grid, unit.tile, target) > unit.type.range) abandon(world, unit, "out of range");
  else if (heldByFriend(staff.view.board, unit.side, target)) wait(actor);
  else bombard(world, unit, target);
}

/** What becomes of an order whose march ended before its goal. */
function stopShort(world: World, actor: Actor, halt: Exclude<Halt, "arrived">): void {
  const { unit, staff, self } = actor;
  if (halt === "tired" || halt === "destroyed") return;
  if (halt === "contact" && unit.stance === "advance") setOrder(staff, self, self.order);
  else if (halt === "no room" && stackAt(staff.view.board, self.route[0]).some((friend) => friend.order)) wait(actor);
  else abandon(world, unit, halt);
}

function wait({ staff, self }: Actor): void {
  staff.news.events.push({ type: "waited", unit: self.id, tile: self.tile });
}
