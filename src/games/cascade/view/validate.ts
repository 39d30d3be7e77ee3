/** The one door for orders. Every refusal follows from the seat's view, so none can be used to probe the fog. */
import { en } from "zod/locales";
import * as z from "zod/mini";
import { accept, type Checked, refuse } from "../../../core/game.ts";
import { distance, type Tile } from "../model/grid.ts";
import { STEP_COST, terrainOf } from "../model/ground.ts";
import type { Action, CityOrders, Condition, Order, Orders, UnitOrders } from "../model/orders.ts";
import { STANCES } from "../model/pieces.ts";
import { RULES, UNIT_KINDS, UNITS } from "../model/table.ts";
import { type KnownUnit, sightedEnemy, type View } from "./view.ts";

const upTo = (most: number): z.ZodMiniInt => z.int().check(z.minimum(0), z.maximum(most));
const index = z.int().check(z.minimum(0));
const stance = z.enum(STANCES);

function actionSchema<Extra extends z.core.$ZodLooseShape>(extra: Extra) {
  const via = z.array(index).check(z.minLength(1), z.maxLength(RULES.movement.waypoints));
  return z.discriminatedUnion("do", [
    z.strictObject({ do: z.literal("move"), via, ...extra }),
    z.strictObject({ do: z.literal(["attackTile", "bombardTile"]), tile: index, ...extra }),
    z.strictObject({ do: z.literal(["attackUnit", "bombardUnit"]), target: index, ...extra }),
    z.strictObject({ do: z.literal("stand"), stance, ...extra }),
  ]);
}

const condition = z.discriminatedUnion("is", [
  z.strictObject({ is: z.literal(["held", "clear", "friendly"]), tile: index }),
  z.strictObject({ is: z.literal("threatened"), within: upTo(8) }),
  z.strictObject({ is: z.literal("weak"), below: upTo(100) }),
  z.strictObject({ is: z.literal(["unlikely", "outmatched"]), below: upTo(1000) }),
]);
const order = actionSchema({ alternative: z.optional(z.strictObject({ when: condition, action: actionSchema({}) })) });
const unitOrders = z.strictObject({ unit: index, order: z.optional(z.nullable(order)), stance: z.optional(stance) });
const cityOrders = z.strictObject({
  city: index,
  build: z.nullable(z.enum(UNIT_KINDS)),
  repeat: z.optional(z.boolean()),
});
const schema: z.ZodMiniType<Orders> = z.strictObject({
  units: z.optional(z.array(unitOrders)),
  cities: z.optional(z.array(cityOrders)),
  resign: z.optional(z.boolean()),
});
const english = { error: en().localeError };

export function validate(view: View, input: unknown): Checked<Orders> {
  if (tooMany(view, input)) return refuse("there are more orders than the map has room for");
  const parsed = schema.safeParse(input, english);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    return refuse(`${["orders", ...path].join(".")}: ${message}`.slice(0, 200));
  }
  const { units = [], cities = [] } = parsed.data;
  const named = new Set<number>();
  for (const orders of units) {
    const fault = named.has(orders.unit) ? "is given two orders" : unitFault(view, orders);
    if (fault) return refuse(`unit ${orders.unit} ${fault}`);
    named.add(orders.unit);
  }
  named.clear();
  for (const orders of cities) {
    const fault = named.has(orders.city) ? "is given two orders" : cityFault(view, orders);
    if (fault) return refuse(`${view.board.cities.get(orders.city)?.name ?? `tile ${orders.city}`} ${fault}`);
    named.add(orders.city);
  }
  return accept(parsed.data);
}

/** Why one unit may not be given these orders, as words that follow its name; nothing if it may. */
export function unitFault(view: View, { unit: id, order }: UnitOrders): string | undefined {
  const unit = view.board.units[id];
  if (unit?.owner !== view.seat) return "is not one of yours";
  if (!order) return undefined;
  const fault = actionFault(view, unit, order);
  if (fault || !order.alternative) return fault;
  return conditionFault(view, order, order.alternative.when) ?? actionFault(view, unit, order.alternative.action);
}

/** Why a city may not be given these orders, as words that follow its name; nothing if it may. */
export function cityFault(view: View, { city: tile, build }: CityOrders): string | undefined {
  const city = view.board.cities.get(tile);
  if (city?.owner !== view.seat) return "is not one of your cities";
  if (build && UNITS[build].industry > city.industry)
    return `needs Industry ${UNITS[build].industry} to build ${UNITS[build].name}`;
  return undefined;
}

function actionFault(view: View, unit: KnownUnit, action: Action): string | undefined {
  if (action.do === "stand") return undefined;
  if (action.do === "move") {
    for (const tile of action.via) {
      const fault = destinationFault(view, tile);
      if (fault) return fault;
    }
    return undefined;
  }
  const bombards = action.do === "bombardTile" || action.do === "bombardUnit";
  if (bombards !== unit.type.range > 0) return bombards ? "cannot bombard" : "cannot attack: it bombards or supports";
  if ("target" in action) return sightedEnemy(view, action.target) ? undefined : "has no such enemy in sight";
  if (action.tile === unit.tile) return "cannot aim at its own tile";
  if (!bombards || !onMap(view, action.tile)) return destinationFault(view, action.tile);
  return distance(view.board.grid, unit.tile, action.tile) > unit.type.range
    ? `has a range of ${unit.type.range}`
    : undefined;
}

function conditionFault(view: View, order: Order, when: Condition): string | undefined {
  if ("tile" in when && !onMap(view, when.tile)) return "has a condition on a tile that is off the map";
  const attacks = order.do === "attackTile" || order.do === "attackUnit";
  return !attacks && (when.is === "unlikely" || when.is === "outmatched")
    ? "has no attack to judge the odds of"
    : undefined;
}

function destinationFault(view: View, tile: Tile): string | undefined {
  if (!onMap(view, tile)) return "is sent off the map";
  const ground = view.board.ground[tile];
  return STEP_COST[ground] === 0 ? `cannot enter a ${terrainOf(ground)}` : undefined;
}

function onMap(view: View, tile: Tile): boolean {
  return tile < view.board.grid.size;
}

/** Turns away an overlong list before the schema has to read it. */
function tooMany({ board }: View, input: unknown): boolean {
  const { units, cities }: { units?: unknown; cities?: unknown } = input ?? {};
  const longer = (list: unknown, most: number): boolean => Array.isArray(list) && list.length > most;
  return longer(units, RULES.stack * board.grid.size) || longer(cities, board.grid.size);
}
