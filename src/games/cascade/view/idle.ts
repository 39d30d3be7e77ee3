/** The units and cities that have nothing to do, and that nothing will give anything to do. */
import { isIntegrated } from "../model/economy.ts";
import { isFixed } from "../model/pieces.ts";
import { UNITS } from "../model/table.ts";
import { mandateOf } from "./mandate.ts";
import { type Muster, musters, shortfall } from "./requisitions.ts";
import { type KnownCity, type KnownUnit, ownCities, ownUnits, type View } from "./view.ts";

export function idleUnits(view: View): KnownUnit[] {
  return ownUnits(view).filter((unit) => !unit.order && !hasStandingOrders(view, unit) && !isAtPost(view, unit));
}

/** A city that feeds Postings is not idle while they are short of something that it can build. */
export function idleCities(view: View): KnownCity[] {
  const wanted = [...musters(view).values()].flatMap(Object.values).filter((line) => shortfall(line) > 0);
  const serves = ({ feeds, industry }: KnownCity): boolean =>
    feeds && wanted.some(({ kind }: Muster) => UNITS[kind].industry <= industry);
  return ownCities(view).filter((city) => !city.build && !serves(city));
}

/** Sanctions alone are enough for a gun that they let fire. */
function hasStandingOrders(view: View, unit: KnownUnit): boolean {
  const mandate = mandateOf(view, unit);
  if (unit.duty.salvo || mandate?.posture) return true;
  const engagement = mandate?.sanctions.engagement ?? "never";
  return engagement !== "never" && (unit.type === UNITS.rockets || (unit.type.range > 0 && engagement !== "defend"));
}

/** Digging in, Militia in a city, a Cadre at its work, or a fixed Depot. */
function isAtPost({ board }: View, unit: KnownUnit): boolean {
  const city = board.cities.get(unit.tile);
  if (unit.stance === "entrench" || isFixed(unit)) return true;
  return !!city && (unit.type === UNITS.militia || (unit.type === UNITS.cadre && !isIntegrated(city)));
}
