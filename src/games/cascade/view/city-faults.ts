/** Why a city may not be given an order. Each reason follows from the view, as words after its name. */
import { garrisonAt, isUnitKind, manpowerOf } from "../model/economy.ts";
import type { CityOrders } from "../model/orders.ts";
import type { City } from "../model/pieces.ts";
import { type Build, RULES, UNITS } from "../model/table.ts";
import { ownCities, type View } from "./view.ts";

export function cityFault(view: View, { city: tile, build, levy, raze }: CityOrders): string | undefined {
  const city = view.board.cities.get(tile);
  if (city?.owner !== view.seat) return "is not one of your cities";
  if (levy && manpowerOf(city) === 0) return "has no Population left to levy";
  return (raze ? razeFault(view, city) : undefined) ?? (build ? buildFault(view, city, build) : undefined);
}

export function buildFault(view: View, city: City, build: Build): string | undefined {
  if (isUnitKind(build)) {
    const { industry, name } = UNITS[build];
    return industry > city.industry ? `needs Industry ${industry} to build ${name}` : undefined;
  }
  if (build === "industry")
    return city.industry < RULES.economy.industry.most ? undefined : "has the highest Industry already";
  if (build === "expansion") return undefined;
  const { site, resiteFrom } = view.scores[view.side];
  if (!view.opening.schedule.greatWork) return "cannot build a Great Work: that Track is not in play";
  if (!city.landmark) return "is not a Landmark, as a Great Work needs";
  if (site !== null) return site === city.tile ? undefined : "is not where your side's Great Work stands";
  return view.turn < resiteFrom ? `cannot take up the Great Work until turn ${resiteFrom}` : undefined;
}

export function razeFault(view: View, city: City): string | undefined {
  if (city.landmark || city.capital !== null) return "is a capital or Landmark, and cannot be razed";
  if (ownCities(view).length === 1) return "is your last city";
  return garrisonAt(view.board, city) > 0 ? undefined : "needs a garrison to raze it";
}
