/** What the seat's cities make, what they can build, and when their builds will be done. */
import { enrol } from "../../model/board.ts";
import { buildRate, incomeOf, isUnitKind, lootOf, priceOf } from "../../model/economy.ts";
import type { Tile } from "../../model/grid.ts";
import type { Orders } from "../../model/orders.ts";
import { byPaymentOrder, finishBuild, pay, spend } from "../../model/payments.ts";
import { type City, NEUTRAL, NO_BUILD } from "../../model/pieces.ts";
import { type Build, RULES, UNITS } from "../../model/table.ts";
import { makeContact, ownCities, type View } from "../../view/view.ts";
import { buildOf, foresee } from "./draft.ts";

/** How many turns ahead the forecast looks. */
export const FORECAST_TURNS = 60;

const PROJECT_NAMES = { industry: "Industry", expansion: "Works Expansion", greatWork: "Great Work" };

export function buildName(build: Build): string {
  return isUnitKind(build) ? UNITS[build].name : PROJECT_NAMES[build];
}

export function income(view: View): { works: number; manpower: number } {
  const sum = { works: 0, manpower: 0 };
  for (const { works, manpower } of ownCities(view).map(incomeOf)) {
    sum.works += works;
    sum.manpower += manpower;
  }
  return sum;
}

/** The Works that a city's build has had, and needs in all. */
export function progressOf(view: View, city: City, build: Build): { paid: number; price: number } {
  if (build === "greatWork") return { paid: view.scores[view.side].sunk, price: RULES.greatWork.works };
  return { paid: city.progress, price: city.progress > 0 ? city.price : priceOf(view.board, city, build).works };
}

/** The first turn by whose end a Works Expansion, built as fast as may be, has earned its price at full Integration. */
export function paybackTurn({ turn, opening }: View, city: City): number {
  const { works } = RULES.economy.expansion;
  const settled = { ...city, integration: 100, build: "expansion" as const };
  const gain = incomeOf({ ...settled, expansions: city.expansions + 1 }).works - incomeOf(settled).works;
  const owed = works - (city.build === "expansion" ? city.progress : 0);
  return turn - 1 + Math.ceil(owed / buildRate(settled, opening.schedule)) + Math.ceil(works / gain);
}

/**
 * By city: the turns until its build is done, if no city changes hands or gains Integration. Cities share one pool and
 * older builds are paid first, so the turns are played through rather than divided out. One that would starve is left out.
 */
export function forecast(view: View, draft: Orders): Map<Tile, number> {
  const future = afterOrders(view, draft);
  let { sunk } = view.scores[view.side];
  let queue = ownCities(future).filter(({ build }) => build);
  const due = new Map<Tile, number>();
  for (let turns = 1; turns <= FORECAST_TURNS && queue.some(({ tile }) => !due.has(tile)); turns++) {
    const earned = income(future);
    future.works += earned.works;
    future.manpower += earned.manpower;
    for (const city of queue.sort(byPaymentOrder)) {
      let done: boolean;
      if (city.build === "greatWork") {
        sunk += spend(future, city, RULES.greatWork.works - sunk);
        done = sunk === RULES.greatWork.works;
      } else done = advance(future, city, view.turn + turns);
      if (done && !due.has(city.tile)) due.set(city.tile, turns);
    }
    for (const city of turns === 1 ? ownCities(future).filter((each) => buildOf(draft, each).raze) : []) {
      future.works += lootOf(city);
      Object.assign(city, NO_BUILD, { owner: NEUTRAL });
    }
    queue = queue.filter(({ build }) => build);
  }
  return due;
}

/** The foreseen view, with the draft's refunds and levies in its pools. */
function afterOrders(view: View, draft: Orders): View {
  const future = foresee(view, draft);
  for (const city of ownCities(future)) {
    const old = view.board.cities.get(city.tile) ?? city;
    if (city.build !== old.build) {
      future.works += old.progress;
      future.manpower += old.manpowerPaid;
      city.ordered = view.turn;
    }
    if (buildOf(draft, old).levy) {
      future.manpower += RULES.economy.levy.manpower;
      city.levies++;
    }
  }
  return future;
}

/** Pays for a turn of a city's build, and says whether that finished it. */
function advance(future: View, city: City, next: number): boolean {
  const { board } = future;
  if (!city.build || !pay(board, future, city, city.build)) return false;
  if (city.build === "cadre") enrol(board, makeContact(future, board.units.length, UNITS.cadre, city.owner, city.tile));
  finishBuild(city, next);
  return true;
}
