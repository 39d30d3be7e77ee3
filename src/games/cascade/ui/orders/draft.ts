/** The turn's orders before they are committed. A draft holds only what differs from the standing orders, and is always valid. */
import { assign } from "../../command/assignments.ts";
import type { CityOrders, Order, Orders, UnitOrders } from "../../model/orders.ts";
import { NO_BUILD, type Stance } from "../../model/pieces.ts";
import { makeNews } from "../../view/update.ts";
import { copyView, type KnownCity, type KnownUnit, ownCities, type View } from "../../view/view.ts";

const indexes = new WeakMap<Orders, Map<number, UnitOrders>>();

/** What the draft changes for a unit. */
function pendingFor(draft: Orders, { id }: KnownUnit): UnitOrders | undefined {
  const index = indexes.get(draft) ?? new Map(draft.units?.map((orders) => [orders.unit, orders]));
  indexes.set(draft, index);
  return index.get(id);
}

export function orderOf(draft: Orders, unit: KnownUnit): Order | null {
  const order = pendingFor(draft, unit)?.order;
  return order === undefined ? unit.order : order;
}

export function stanceOf(draft: Orders, unit: KnownUnit): Stance {
  return pendingFor(draft, unit)?.stance ?? unit.stance;
}

/** Everything that a city is ordered to do, by the draft or from before it. */
export function buildOf(draft: Orders, { tile, build, repeat, feeds }: KnownCity): Required<CityOrders> {
  const pending = draft.cities?.find(({ city }) => city === tile);
  return { city: tile, build, repeat, feeds, levy: false, raze: false, ...pending };
}

/** A copy of the view in which the draft's orders, standing orders and choices of build have been written down. */
export function foresee(view: View, draft: Orders): View {
  const foreseen = copyView(view);
  assign({ view: foreseen, news: makeNews(null) }, draft);
  for (const city of draft.cities?.length ? ownCities(foreseen) : []) {
    const { build, repeat, feeds } = buildOf(draft, city);
    Object.assign(city, build !== city.build && NO_BUILD, { build, repeat, feeds });
  }
  return foreseen;
}

/** A draft with the ones before it and, after an undo, the ones after. */
export interface History {
  readonly past: readonly Orders[];
  readonly draft: Orders;
  readonly future: readonly Orders[];
}

/** A draft that was saved earlier can still be undone, in one step. */
export function beginHistory(draft: Orders): History {
  return { past: textOf(draft) === textOf({}) ? [] : [{}], draft, future: [] };
}

export function record(history: History, draft: Orders): History {
  return textOf(draft) === textOf(history.draft)
    ? history
    : { past: [...history.past, history.draft], draft, future: [] };
}

export function undo(history: History): History {
  const { past, draft, future } = history;
  return past.length === 0
    ? history
    : { past: past.slice(0, -1), draft: past[past.length - 1], future: [draft, ...future] };
}

export function redo(history: History): History {
  const { past, draft, future } = history;
  return future.length === 0 ? history : { past: [...past, draft], draft: future[0], future: future.slice(1) };
}

function textOf({ units = [], cities = [], ...rest }: Orders): string {
  return JSON.stringify([units, cities, rest]);
}
