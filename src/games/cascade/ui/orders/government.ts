/** The seat's cities as their governor reads them: which need attention first, and what is wrong in each. */
import type { CityOrders, Orders } from "../../model/orders.ts";
import type { City } from "../../model/pieces.ts";
import { type Build, RULES, UNITS } from "../../model/table.ts";
import { buildFault } from "../../view/city-faults.ts";
import { idleCities } from "../../view/idle.ts";
import { type KnownCity, ownCities, type View } from "../../view/view.ts";
import { type Occupation, occupationOf } from "../map/occupation.ts";
import { buildOf } from "./draft.ts";

/**
 * Those nearest to revolt, then the idle, the occupied, and the rest by Industry. It goes by the view and not the
 * draft, so that a row stays under the pointer while it is being changed.
 */
export function citiesByNeed(view: View): KnownCity[] {
  const idle = new Set(idleCities(view));
  const ranked = ownCities(view).map((city) => {
    const occupation = occupationOf(view.board, city);
    const rank = occupation?.revoltsIn !== undefined ? 0 : idle.has(city) ? 1 : occupation ? 2 : 3;
    return { city, rank, turns: occupation?.revoltsIn ?? 0 };
  });
  ranked.sort(
    (a, b) =>
      a.rank - b.rank ||
      a.turns - b.turns ||
      b.city.industry - a.city.industry ||
      a.city.name.localeCompare(b.city.name),
  );
  return ranked.map(({ city }) => city);
}

/** A city once an Emergency Levy has been raised in it. */
export function levied<C extends City>(city: C): C {
  return { ...city, levies: city.levies + 1, unrest: Math.min(100, city.unrest + RULES.economy.levy.unrest) };
}

/** A city's state with any levy in the draft counted. */
export function draftedOccupation({ board }: View, draft: Orders, city: KnownCity): Occupation | undefined {
  return occupationOf(board, buildOf(draft, city).levy ? levied(city) : city);
}

/** Cities that the seat has lost, and that would give back some Integration at once if it retook them. */
export function loyalCities({ board, seat }: View): KnownCity[] {
  return [...board.cities.values()]
    .filter(
      ({ founder, owner, loyalty, size }) => founder === seat && owner !== seat && loyalty > 0 && size !== "ruins",
    )
    .sort((a, b) => b.loyalty - a.loyalty);
}

/** Units of the line are built again and again unless the seat says otherwise. What gets dearer or runs out is not. */
export function repeatsByDefault(build: Build): boolean {
  return build in UNITS && build !== "cadre" && build !== "depot";
}

/** One build for each of these cities that is able to make it. */
export function buildEverywhere(view: View, cities: readonly KnownCity[], build: Build): CityOrders[] {
  return cities
    .filter((city) => !buildFault(view, city, build))
    .map(({ tile }) => ({ city: tile, build, repeat: repeatsByDefault(build) }));
}
