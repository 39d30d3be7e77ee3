/** One unit's moment in the Cascade: its orders are judged against what its seat knows now, and carried out. */
import { hasEnded, holds } from "../command/conditions.ts";
import { setOrder, setRoute } from "../command/desk.ts";
import { type Directive, direct } from "../command/directive.ts";
import { noteArrival, noteBlocked, noteNoRoute } from "../command/endings.ts";
import type { Plan } from "../command/plan.ts";
import { allowance } from "../model/movement.ts";
import type { Order } from "../model/orders.ts";
import { ACTED } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import type { Mandate } from "../view/mandate.ts";
import { adopt, perform } from "./actions.ts";
import { publish } from "./glimpse.ts";
import type { Actor } from "./march.ts";
import { finishMission } from "./rockets.ts";
import { abandon } from "./standing.ts";
import { isAlive, knownAs, type Piece, type World } from "./world.ts";

export function activate(world: World, plan: Plan, unit: Piece): void {
  const staff = world.staffs[unit.owner];
  const self = knownAs(staff, unit);
  const mandate = self && plan.mandates.get(self.id);
  if (!self || unit.spent & ACTED || !(self.order || mandate || self.duty.salvo || unit.banked)) return;
  const actor: Actor = { unit, staff, self, points: allowance(unit), pinned: false, heed: undefined };
  if (self.order) review(actor, self.order);

  const directive = mandate && direct(staff, plan, self, mandate);
  if (directive) obey(world, plan, actor, mandate, directive);
  else if (self.duty.salvo) finishMission(world, actor);
  else if (self.order) carryOut(world, actor, self.order);

  const banked = directive?.banks ? unit.type.move * RULES.movement.pointsPerMove : 0;
  if (!isAlive(world, unit)) return;
  if (mandate) noteArrival(staff, self, mandate);
  if (banked !== unit.banked) {
    unit.banked = banked;
    publish(world, unit);
  }
}

/** Ends a Task whose End has come, or else replaces it for good with its alternative if the condition holds. */
function review({ staff, self }: Actor, order: Order): void {
  const { until, alternative } = order;
  if (until && hasEnded(staff.view, self, order, until)) {
    setOrder(staff, self, null);
    staff.news.events.push({ type: "finished", unit: self.id, tile: self.tile });
  } else if (alternative && holds(staff.view, self, order, alternative.when)) {
    setOrder(staff, self, alternative.action);
    staff.news.events.push({ type: "diverted", unit: self.id, tile: self.tile });
  }
}

function carryOut(world: World, actor: Actor, order: Order): void {
  const { unit, staff, self } = actor;
  const result = perform(world, actor, order);
  if (result === "ongoing" || !isAlive(world, unit)) return;
  if (result === "waited") staff.news.events.push({ type: "waited", unit: self.id, tile: self.tile });
  else if (result !== "done") abandon(world, unit, result);
  else if (!repeats(order, unit)) setOrder(staff, self, null);
}

/** A Task with an End is kept after it has been carried out, unless it has nothing left to do. */
function repeats(order: Order, unit: Piece): boolean {
  if (!order.until || order.do === "move" || order.do === "emplace") return false;
  return order.do !== "attackTile" || order.tile !== unit.tile;
}

/** A Reflex or a Posture tries again next turn after a setback. A unit keeps a route only while it means to follow it. */
function obey(world: World, plan: Plan, actor: Actor, mandate: Mandate, directive: Directive): void {
  const { unit, staff, self } = actor;
  const { action, stance, moved = stance, heed, banks } = directive;
  const from = unit.tile;
  const moves = action?.do === "move";
  if (!moves && !banks) setRoute(staff, self);
  actor.heed = heed;
  const result = action ? perform(world, actor, action) : "done";
  if (!isAlive(world, unit)) return;
  const after = unit.tile === from ? stance : moved;
  if (after && after !== unit.stance) adopt(world, actor, after);
  if (!moves || self.duty.reflex) {
    if (!banks) setRoute(staff, self);
  } else if (result === "no route") noteNoRoute(staff, plan, self, mandate);
  else if (unit.tile === from) noteBlocked(staff, self, mandate);
}
