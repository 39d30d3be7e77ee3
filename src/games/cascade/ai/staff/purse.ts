/** What is in hand for new builds this turn. Phases spend from it in turn, so the earlier have first call. */
import type { Thought } from "../../../../core/agent.ts";
import { buildRate, incomeOf, isUnitKind, priceOf } from "../../model/economy.ts";
import type { Tile } from "../../model/grid.ts";
import type { CityOrders } from "../../model/orders.ts";
import { type Build, UNIT_KINDS, UNITS, type UnitKind } from "../../model/table.ts";
import { type KnownCity, ownCities, ownUnits, type View } from "../../view/view.ts";

export interface Purse {
  works: number;
  manpower: number;
  /** The Works that its cities make in a turn. */
  readonly income: number;
  /** The army, with everything that is being built. */
  readonly have: Record<UnitKind, number>;
  /** What each city is to build. One that is left out is idle. */
  readonly builds: Map<Tile, Build>;
  readonly decrees: Map<Tile, Pick<CityOrders, "levy" | "raze">>;
}

/** The part of the desk that spending needs. */
interface Buyer {
  readonly view: View;
  readonly purse: Purse;
  readonly thoughts: Thought[];
}

const PROJECT_NAMES = { industry: "Industry", expansion: "a Works Expansion", greatWork: "the Great Work" };

/** Builds that have begun go on. The rest are decided afresh. */
export function openPurse(view: View): Purse {
  const cities = ownCities(view);
  const incomes = cities.map(incomeOf);
  const income = incomes.reduce((sum, { works }) => sum + works, 0);
  const purse: Purse = {
    works: view.works + income,
    manpower: incomes.reduce((sum, { manpower }) => sum + manpower, view.manpower),
    income,
    have: Object.fromEntries(UNIT_KINDS.map((kind) => [kind, 0])) as Purse["have"],
    builds: new Map(),
    decrees: new Map(),
  };
  for (const { type } of ownUnits(view)) purse.have[type.kind]++;
  for (const city of cities) if (city.build && city.progress > 0) enter(view, purse, city, city.build, city.price);
  return purse;
}

export function isIdle({ purse }: Buyer, { tile }: KnownCity): boolean {
  return !purse.builds.has(tile);
}

/** Gives a city a build, if there is the Manpower for it, and says whether there was. It waits its turn for Works. */
export function commission(desk: Buyer, city: KnownCity, build: Build, reason?: string): boolean {
  const { purse, view } = desk;
  const { works, manpower } = priceOf(view.board, city, build);
  if (manpower > Math.max(0, purse.manpower)) return false;
  purse.manpower -= manpower;
  enter(view, purse, city, build, works);
  const name = isUnitKind(build) ? UNITS[build].name : PROJECT_NAMES[build];
  desk.thoughts.push({ goal: `Build ${name}`, verdict: "chosen", at: city.tile, ...(reason && { reason }) });
  return true;
}

/** Only what differs from the builds that already stand. */
export function cityOrders({ view, purse }: Buyer): CityOrders[] {
  return ownCities(view).flatMap((city) => {
    const [build = null, decree] = [purse.builds.get(city.tile), purse.decrees.get(city.tile)];
    const changed = build !== city.build || city.repeat;
    return changed || decree ? { city: city.tile, ...(changed && { build }), ...decree } : [];
  });
}

function enter({ opening }: View, purse: Purse, city: KnownCity, build: Build, price: number): void {
  purse.builds.set(city.tile, build);
  if (isUnitKind(build)) purse.have[build]++;

  purse.works -= Math.min(buildRate({ ...city, build }, opening.schedule), price - city.progress);
}
