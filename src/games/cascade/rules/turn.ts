/** One turn: orders, the Cascade, Upkeep. */
import { assign } from "../command/assignments.ts";
import { courseTo } from "../command/course.ts";
import { setRoute } from "../command/desk.ts";
import type { Plan } from "../command/plan.ts";
import { makePlan } from "../command/planning.ts";
import { activationOrder, isMarch } from "../model/initiative.ts";
import type { Orders } from "../model/orders.ts";
import { isMobile, NEUTRAL } from "../model/pieces.ts";
import { itinerary } from "../view/fire-plan.ts";
import { makeNews } from "../view/update.ts";
import { activate } from "./activation.ts";
import { govern } from "./cities.ts";
import { cityless, countVotes, dismiss, judgeTracks } from "./ending.ts";
import { publish, shareRoute } from "./glimpse.ts";
import { orderCity, produce } from "./production.ts";
import { keepScore, publishGazette } from "./tracks.ts";
import { brief, recover, resupply } from "./upkeep.ts";
import { serveWarrants } from "./warrants.ts";
import { isAlive, knownAs, type Piece, type Staff, type World } from "./world.ts";

/** Sees the true world on either side of each unit's activation, and changes nothing. */
export interface Witness {
  before(world: World, unit: Piece): void;
  after(world: World, unit: Piece): void;
}

export function resolve(world: World, orders: readonly (Orders | undefined)[], witness?: Witness): void {
  playOrders(world, orders, witness);
  endTurn(world);
}

/** The turn as far as the end of the Cascade. */
export function playOrders(world: World, orders: readonly (Orders | undefined)[], witness?: Witness): void {
  for (const staff of world.staffs) staff.news = makeNews(orders[staff.view.seat] ?? null);
  const resigning = [...world.staffs.keys()].filter((seat) => orders[seat]?.resign && !world.out.includes(seat));
  dismiss(world, resigning, "resigned");
  if (!world.outcome) countVotes(world, orders);
  if (world.outcome) return;
  const plans = world.staffs.map((staff) => takeOrders(world, staff, orders[staff.view.seat] ?? {}));
  standTo(world);
  cascade(world, plans, witness);
}

export function endTurn(world: World): void {
  if (!world.outcome) upkeep(world);
  world.turn++;
  brief(world);
}

function takeOrders(world: World, staff: Staff, orders: Orders): Plan {
  assign(staff, orders);
  for (const city of orders.cities ?? []) orderCity(world, staff, city);
  return makePlan(staff, orders.attending ?? false);
}

/** Stances take effect together, and moves are planned on the still board, so they follow the arrow that was shown. */
function standTo(world: World): void {
  for (const unit of world.board.units) {
    if (!unit || unit.owner === NEUTRAL) continue;
    const staff = world.staffs[unit.owner];
    const self = knownAs(staff, unit);
    if (!self) continue;
    if (self.stance !== unit.stance) {
      unit.stance = self.stance;
      publish(world, unit);
    }
    if (self.order?.do === "move" && isMobile(unit))
      setRoute(staff, self, courseTo(staff.view, self, self.order.via[0]));
  }
}

function cascade(world: World, plans: readonly Plan[], witness: Witness | undefined): void {
  const { board, staffs } = world;
  const marching = (unit: Piece): boolean => {
    const self = knownAs(staffs[unit.owner], unit);
    return self?.order ? isMarch(self.order) : plans[unit.owner].mandates.get(self?.id ?? 0)?.posture?.is === "march";
  };
  const allied = new Set(board.sides).size < board.sides.length;
  const tellAllies = (unit: Piece): void => {
    const self = knownAs(staffs[unit.owner], unit);
    if (self) shareRoute(world, unit, itinerary(staffs[unit.owner].view, self));
  };
  const sequence = activationOrder(board, world.turn, marching);
  if (allied) sequence.forEach(tellAllies);
  for (const unit of sequence) {
    if (!isAlive(world, unit)) continue;
    witness?.before(world, unit);
    activate(world, plans[unit.owner], unit);
    witness?.after(world, unit);
    if (allied) tellAllies(unit);
  }
}

function upkeep(world: World): void {
  resupply(world);
  recover(world);
  for (const staff of world.staffs) produce(world, staff);
  govern(world);
  serveWarrants(world);
  keepScore(world);
  dismiss(world, cityless(world), "eliminated");
  if (!world.outcome) judgeTracks(world);
  publishGazette(world, world.turn + 1);
}
