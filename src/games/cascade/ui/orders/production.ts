/** What the seat's cities make, and when their builds will be done. */

import { buildRate, incomeOf, priceOf } from "../../model/economy.ts";
import type { Tile } from "../../model/grid.ts";
import type { Orders } from "../../model/orders.ts";
import { ownCities, type View } from "../../view/view.ts";
import { buildOf } from "./draft.ts";

/** How many turns ahead the forecast looks. */
export const FORECAST_TURNS = 40;

export function income(view: View): { works: number; manpower: number } {
  const sum = { works: 0, manpower: 0 };
  for (const { works, manpower } of ownCities(view).map(incomeOf)) {
    sum.works += works;
    sum.manpower += manpower;
  }
  return sum;
}

/**
 * By city: the turns until its next unit, if no city changes hands. Cities share one pool and older builds are paid
 * first, so the turns are played through rather than divided out. A build that would starve is left out.
 */
export function forecast(view: View, draft: Orders): Map<Tile, number> {
  const earned = income(view);
  let { works, manpower } = view;
  let queue = ownCities(view).flatMap((city) => {
    const { build, repeat } = buildOf(draft, city);
    const changed = build !== city.build;
    if (changed && city.build && city.progress > 0) {
      works += city.progress;
      manpower += city.manpowerPaid;
    }
    return build
      ? { ...city, type: priceOf(view.board, city, build), repeat, ...(changed && { progress: 0, ordered: view.turn }) }
      : [];
  });
  const due = new Map<Tile, number>();
  for (let turns = 1; turns <= FORECAST_TURNS && queue.some(({ tile }) => !due.has(tile)); turns++) {
    works += earned.works;
    manpower += earned.manpower;
    queue.sort((a, b) => a.ordered - b.ordered || a.tile - b.tile);
    queue = queue.filter((city) => {
      const paid = Math.min(works, buildRate(city), city.type.works - city.progress);
      const recruits = city.progress === 0 ? city.type.manpower : 0;
      if (paid > 0 && recruits <= manpower) {
        works -= paid;
        manpower -= recruits;
        city.progress += paid;
      }
      if (city.progress < city.type.works) return true;
      if (!due.has(city.tile)) due.set(city.tile, turns);
      Object.assign(city, { progress: 0, ordered: view.turn + turns });
      return city.repeat;
    });
  }
  return due;
}
