/** Hex: two armies of ten fight in fog over five flags. This is the object that Fairfoe plays. */
import { accept, type Checked, type Choice, type Game, refuse } from "fairfoe";
import { copyBoard, moverOf, nameOf } from "./board.ts";
import { evaluate } from "./evaluate.ts";
import { imagine, look, report, type View, type World } from "./fog.ts";
import { deploy, parseSetup, type Setup } from "./maps.ts";
import { destinations, endTurn, type Order, type Orders, obey, ordersFor, outcome, targets } from "./rules.ts";

export const hex: Game<Setup, World, View, View, Orders> = {
  name: "hex",
  rulesVersion: 1,
  parseSetup,
  seating: () => [{ side: 0 }, { side: 1 }],
  start(setup) {
    const board = deploy(setup);
    return { ...board, sightings: board.units.map(({ at }) => ({ at, turn: board.turn })), orders: [] };
  },
  toAct: (world) => [moverOf(world)],
  validate,
  resolve(world, orders) {
    world.orders = orders[moverOf(world)] ?? [];
    for (const order of world.orders) obey(world, order);
    endTurn(world);
    look(world);
  },
  report,
  absorb: (_view, update) => update,
  outcome,

  // Sightings and orders are replaced and never changed, so copies can share them.
  copy: (world) => Object.assign(copyBoard(world), { sightings: [...world.sightings], orders: world.orders }),
  imagine,
  choices,
  evaluate,
};

/** Plays the orders on a copy of the view, so that each is judged after those before it. */
function validate(view: View, input: unknown): Checked<Orders> {
  if (!Array.isArray(input)) return refuse("orders are a list of { unit, to, target }");
  const board = copyBoard(view);
  const orders: Order[] = [];
  for (const entry of input) {
    const { unit: id, to, target } = Object(entry);
    const unit = board.units.find((own) => own.id === id && own.seat === view.seat);
    if (!unit) return refuse(`order ${orders.length + 1} is for no unit of yours`);
    if (orders.some((order) => order.unit === id)) return refuse(`unit ${id} has two orders`);
    if (!destinations(board, unit).includes(to)) return refuse(`unit ${id} cannot move there`);
    if (target !== undefined && !targets(board, unit, to).some((enemy) => enemy.id === target)) {
      return refuse(`unit ${id} has no such enemy in sight and in range`);
    }
    const order = target === undefined ? { unit: id, to } : { unit: id, to, target };
    obey(board, order);
    orders.push(order);
  }
  return accept(orders);
}

/** One choice is one unit's order. Units are taken in turn, which keeps each list of choices short. */
function choices(view: View, soFar: Orders = []): Choice<Orders>[] {
  const board = copyBoard(view);
  for (const order of soFar) obey(board, order);
  const unit = board.units.find(({ id, seat }) => seat === view.seat && !soFar.some((order) => order.unit === id));
  if (!unit) return [];
  return ordersFor(board, unit).map((order) => ({
    label: `${unit.kind} ${unit.id} to ${nameOf(order.to)}${order.target === undefined ? "" : `, strikes ${order.target}`}`,
    orders: [...soFar, order],
  }));
}
