/** Paying for builds out of a seat's pools. Production and the page's forecast of it both go through here. */
import type { Board } from "./board.ts";
import { buildRate, priceOf } from "./economy.ts";
import { type City, NO_BUILD } from "./pieces.ts";
import { type Build, RULES } from "./table.ts";
import type { Schedule } from "./victory.ts";

export interface Pools {
  works: number;
  manpower: number;
  readonly opening: { readonly schedule: Schedule };
}

/** Older builds are paid for first. */
export function byPaymentOrder(a: City, b: City): number {
  return a.ordered - b.ordered || a.tile - b.tile;
}

/** Takes as many of the Works owed as the city can use this turn, and says how many that was. */
export function spend(pools: Pools, city: City, owed: number): number {
  const works = Math.min(pools.works, buildRate(city, pools.opening.schedule), owed);
  pools.works -= works;
  return works;
}

/** Pays what it can, and says whether the build is paid for. One that lacks its Manpower has not begun. */
export function pay(board: Board, pools: Pools, city: City, build: Build): boolean {
  if (city.progress === 0) {
    if (pools.works === 0) return false;
    const { works, manpower } = priceOf(board, city, build);
    if (manpower > pools.manpower) return false;
    pools.manpower -= manpower;
    city.price = works;
    city.manpowerPaid = manpower;
  }
  city.progress += spend(pools, city, city.price - city.progress);
  return city.progress === city.price;
}

/** Gives a city what a paid build adds to it, and starts the build again in a given turn if it repeats. */
export function finishBuild(city: City, next: number): void {
  const { build } = city;
  if (build === "industry") city.industry++;
  if (build === "expansion") city.expansions++;
  const again = city.repeat && (build !== "industry" || city.industry < RULES.economy.industry.most);
  Object.assign(city, NO_BUILD, again && { build, repeat: true, ordered: next });
}
