/** The one door for orders. Every refusal follows from the seat's view, so none can be used to probe the fog. */
import { en } from "zod/locales";
import { accept, type Checked, refuse } from "../../../core/game.ts";
import type { FormationOrders, PostingOrders } from "../model/duty.ts";
import type { Disband, Orders } from "../model/orders.ts";
import { RULES } from "../model/table.ts";
import { cityFault } from "./city-faults.ts";
import { ordersSchema } from "./schema.ts";
import { destinationFault, postureFault, unitFault } from "./unit-faults.ts";
import type { View } from "./view.ts";

const english = { error: en().localeError };
const TWICE = "is given two orders";

export function validate(view: View, input: unknown): Checked<Orders> {
  if (tooMany(view, input)) return refuse("there are more orders than the map has room for");
  const parsed = ordersSchema.safeParse(input, english);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    return refuse(`${["orders", ...path].join(".")}: ${message}`.slice(0, 200));
  }
  const fault = ordersFault(view, parsed.data);
  return fault ? refuse(fault) : accept(parsed.data);
}

export function isDisband(orders: object): orders is Disband {
  return "disband" in orders && orders.disband === true;
}

function ordersFault(
  view: View,
  { units = [], cities = [], formations = [], postings = [], verdict }: Orders,
): string | undefined {
  const { most } = RULES.command;
  const formed = roster(view, "Formation", view.plans.formations, formations, most.formations);
  if (typeof formed === "string") return formed;
  const posted = roster(view, "Posting", view.plans.postings, postings, most.postings);
  if (typeof posted === "string") return posted;
  if (verdict && view.gazette.verdict === null) return "no Verdict is on offer";

  const named = new Set<number>();
  for (const orders of units) {
    const { unit, formation, posting } = orders;
    const fault = named.has(unit) ? TWICE : unitFault(view, orders);
    if (fault) return `unit ${unit} ${fault}`;
    if (typeof formation === "number" && typeof posting === "number")
      return `unit ${unit} cannot join both a Formation and a Posting`;
    if (typeof formation === "number" && !formed.has(formation))
      return `unit ${unit} has no Formation ${formation} to join`;
    if (typeof posting === "number" && !posted.has(posting)) return `unit ${unit} has no Posting ${posting} to join`;
    named.add(unit);
  }
  named.clear();
  for (const orders of cities) {
    const fault = named.has(orders.city) ? TWICE : cityFault(view, orders);
    if (fault) return `${view.board.cities.get(orders.city)?.name ?? `tile ${orders.city}`} ${fault}`;
    named.add(orders.city);
  }
  return cities.filter(({ build }) => build === "greatWork").length > 1 ? "a Great Work has one site" : undefined;
}

/** The ids of the Formations, or Postings, that there will be after these orders; or what is wrong with them. */
function roster(
  view: View,
  noun: string,
  existing: readonly { readonly id: number }[],
  changes: readonly (FormationOrders | PostingOrders | Disband)[],
  most: number,
): Set<number> | string {
  const ids = new Set(existing.map(({ id }) => id));
  const named = new Set<number>();
  for (const orders of changes) {
    let fault = named.has(orders.id) ? TWICE : undefined;
    if (isDisband(orders)) fault ??= ids.delete(orders.id) ? undefined : "does not exist";
    else {
      fault ??=
        ("at" in orders ? destinationFault(view, orders.at) : undefined) ??
        (orders.posture && postureFault(view, orders.posture));
      ids.add(orders.id);
    }
    if (fault) return `${noun} ${orders.id} ${fault}`;
    named.add(orders.id);
  }
  return ids.size > most ? `a seat has at most ${most} ${noun}s` : ids;
}

/** Turns away an overlong list before the schema has to read it. */
function tooMany({ board }: View, input: unknown): boolean {
  return Object.values(input ?? {}).some((list) => Array.isArray(list) && list.length > RULES.stack * board.grid.size);
}
