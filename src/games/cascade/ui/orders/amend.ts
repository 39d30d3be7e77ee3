/** Laying changes over a draft. Whatever would leave the standing orders as they are is dropped from it. */
import { accept, type Checked, refuse } from "../../../../core/game.ts";
import type { FormationOrders, PostingOrders } from "../../model/duty.ts";
import type { CityOrders, Disband, Orders, UnitOrders } from "../../model/orders.ts";
import { cityFault } from "../../view/city-faults.ts";
import { unitFault } from "../../view/unit-faults.ts";
import { isDisband, validate } from "../../view/validate.ts";
import type { KnownCity, KnownUnit, View } from "../../view/view.ts";
import { capitalise, unitName } from "../words.ts";

/** The draft with these changes, or why one of them may not be made. A field that is left out stays as it is. */
export function amend(view: View, draft: Orders, changes: Orders): Checked<Orders> {
  const { plans, board } = view;
  const formations = revise(plans.formations, draft.formations, changes.formations);
  const postings = revise(plans.postings, draft.postings, changes.postings);
  const units = new Map(draft.units?.map((orders) => [orders.unit, orders]));
  for (const change of [...(changes.units ?? []), ...discharges(draft, changes)]) {
    const unit = board.units[change.unit];
    const fault = unitFault(view, change);
    if (fault || !unit) return refuse(`${unit ? capitalise(unitName(view, unit)) : "That unit"} ${fault}.`);
    const news = unitNews(unit, units.get(unit.id), change);
    if (Object.keys(news).length > 0) units.set(unit.id, { unit: unit.id, ...news });
    else units.delete(unit.id);
  }
  const cities = new Map(draft.cities?.map((orders) => [orders.city, orders]));
  for (const change of changes.cities ?? []) {
    const city = board.cities.get(change.city);
    const news = city && cityNews(city, { ...cities.get(city.tile), ...change });
    const fault = cityFault(view, { city: change.city, ...news });
    if (fault || !news) return refuse(`${city?.name ?? "That place"} ${fault}.`);
    if (Object.keys(news).length > 0) cities.set(change.city, { city: change.city, ...news });
    else cities.delete(change.city);
  }
  const { opportunities = plans.opportunities, verdict } = { ...draft, ...changes };
  const amended: Orders = {
    units: [...units.values()],
    cities: [...cities.values()],
    ...(formations.length > 0 && { formations }),
    ...(postings.length > 0 && { postings }),
    ...(opportunities !== plans.opportunities && { opportunities }),
    ...(verdict && { verdict }),
  };
  // Each unit's orders were checked above, and this runs at every move of the pointer.
  const checked = validate(view, { ...amended, units: [] });
  return checked.ok ? accept(amended) : refuse(`${capitalise(checked.reason)}.`);
}

/** The orders that their units could take. If none could, all of them, so that the refusal is told. */
export function feasible(view: View, orders: readonly UnitOrders[]): readonly UnitOrders[] {
  const able = orders.filter((each) => !unitFault(view, each));
  return able.length > 0 ? able : orders;
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}

function unitNews(unit: KnownUnit, pending: UnitOrders | undefined, change: UnitOrders): Omit<UnitOrders, "unit"> {
  const { duty } = unit;
  const joins = typeof (change.formation ?? change.posting) === "number";
  const { order, stance, posture, sanctions, formation, role, posting, call } = {
    ...pending,
    ...(joins && { formation: undefined, posting: undefined }),
    ...change,
  };
  const differs = (given: unknown, standing: unknown): boolean => given !== undefined && !isSame(given, standing);
  const transfers = differs(formation, duty.formation) || differs(posting, duty.posting);
  // Any Task cancels a second salvo, any Posture ends a detachment, and a transfer clears a role.
  return {
    ...((duty.salvo ? order !== undefined : differs(order, unit.order)) && { order }),
    ...(differs(stance, unit.stance) && { stance }),
    ...((duty.detached ? posture !== undefined : differs(posture, duty.posture)) && { posture }),
    ...(differs(sanctions, duty.sanctions) && { sanctions }),
    ...(differs(formation, duty.formation) && { formation }),
    ...(differs(role, transfers ? undefined : duty.role) && { role }),
    ...(differs(posting, duty.posting) && { posting }),
    ...(call && { call }),
  };
}

function cityNews(city: KnownCity, orders: CityOrders): Omit<CityOrders, "city"> {
  const { build = city.build, feeds = city.feeds, levy, raze } = orders;
  const repeat = build !== null && (orders.repeat ?? (orders.build === undefined && city.repeat));
  return {
    ...((build !== city.build || repeat !== city.repeat) && { build, repeat }),
    ...(feeds !== city.feeds && { feeds }),
    ...(levy && { levy }),
    ...(raze && { raze }),
  };
}

/** A Formation or Posting that is made and disbanded in one draft leaves no trace in it. */
function revise<Plan extends FormationOrders | PostingOrders>(
  standing: readonly { readonly id: number }[],
  drafted: readonly (Plan | Disband)[] = [],
  changes: readonly (Plan | Disband)[] = [],
): (Plan | Disband)[] {
  const latest = new Map([...drafted, ...changes].map((orders) => [orders.id, orders]));
  return [...latest.values()].filter((orders) => !isDisband(orders) || standing.some(({ id }) => id === orders.id));
}

/** Units that the draft sends to a group that is now disbanded. */
function discharges({ units = [] }: Orders, { formations = [], postings = [] }: Orders): UnitOrders[] {
  const [unformed, unposted] = [formations.filter(isDisband), postings.filter(isDisband)];
  return units
    .filter(
      ({ formation, posting }) =>
        unformed.some(({ id }) => id === formation) || unposted.some(({ id }) => id === posting),
    )
    .map(({ unit }) => ({ unit, formation: null, posting: null, role: null }));
}
