/** The turn's orders before they are committed. A draft holds only what differs from the standing orders, and is always valid. */
import { accept, type Checked, refuse } from "../../../../core/game.ts";
import type { CityOrders, Order, Orders, UnitOrders } from "../../model/orders.ts";
import type { Stance } from "../../model/pieces.ts";
import { cityFault, unitFault } from "../../view/validate.ts";
import { type KnownCity, type KnownUnit, ownCities, ownUnits, type View } from "../../view/view.ts";
import { capitalise, unitName } from "../words.ts";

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

export function buildOf(draft: Orders, { tile, build, repeat }: KnownCity): Required<CityOrders> {
  const pending = draft.cities?.find(({ city }) => city === tile);
  return pending ? { repeat: false, ...pending } : { city: tile, build, repeat };
}

/** Units that have nothing to do. One that is digging in, or Militia in a city, is at its post. */
export function idleUnits(view: View, draft: Orders): KnownUnit[] {
  const posted = (unit: KnownUnit): boolean =>
    stanceOf(draft, unit) === "entrench" || (unit.type.kind === "militia" && view.board.cities.has(unit.tile));
  return ownUnits(view).filter((unit) => !orderOf(draft, unit) && !posted(unit));
}

export function idleCities(view: View, draft: Orders): KnownCity[] {
  return ownCities(view).filter((city) => !buildOf(draft, city).build);
}

/** The draft with these changes laid over it, or why one of them may not be made. */
export function amend(view: View, draft: Orders, changes: Orders): Checked<Orders> {
  const units = new Map(draft.units?.map((orders) => [orders.unit, orders]));
  for (const change of changes.units ?? []) {
    const unit = view.board.units[change.unit];
    const fault = unitFault(view, change);
    if (fault || !unit) return refuse(`${unit ? capitalise(unitName(view, unit)) : "That unit"} ${fault}.`);
    const { order, stance } = { ...units.get(unit.id), ...change };
    const news = {
      ...(order !== undefined && JSON.stringify(order) !== JSON.stringify(unit.order) && { order }),
      ...(stance !== undefined && stance !== unit.stance && { stance }),
    };
    if (Object.keys(news).length > 0) units.set(unit.id, { unit: unit.id, ...news });
    else units.delete(unit.id);
  }
  const cities = new Map(draft.cities?.map((orders) => [orders.city, orders]));
  for (const change of changes.cities ?? []) {
    const city = view.board.cities.get(change.city);
    const fault = cityFault(view, change);
    if (fault || !city) return refuse(`${city?.name ?? "That place"} ${fault}.`);
    const repeat = change.build !== null && (change.repeat ?? false);
    if (change.build === city.build && repeat === city.repeat) cities.delete(city.tile);
    else cities.set(city.tile, { ...change, repeat });
  }
  return accept({ units: [...units.values()], cities: [...cities.values()] });
}

/** A draft with the ones before it and, after an undo, the ones after. */
export interface History {
  readonly past: readonly Orders[];
  readonly draft: Orders;
  readonly future: readonly Orders[];
}

/** A draft that was saved earlier can still be undone, in one step. */
export function beginHistory(draft: Orders): History {
  return { past: draft.units?.length || draft.cities?.length ? [{}] : [], draft, future: [] };
}

export function record(history: History, draft: Orders): History {
  const text = ({ units = [], cities = [] }: Orders): string => JSON.stringify([units, cities]);
  return text(draft) === text(history.draft) ? history : { past: [...history.past, history.draft], draft, future: [] };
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
