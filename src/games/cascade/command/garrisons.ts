/** Who holds the cities that are not yet integrated: garrisons that name no city, and those that Postings leave behind. */
import { garrisonNeeded, isIntegrated } from "../model/economy.ts";
import { distance, type Tile } from "../model/grid.ts";
import { RULES, UNITS } from "../model/table.ts";
import { type KnownUnit, ownCities, type View } from "../view/view.ts";
import { amendDuty, type Desk } from "./desk.ts";
import { nearest } from "./places.ts";
import type { Plan } from "./plan.ts";

/** Armour is left as a garrison only if it is this much nearer than anybody else. */
const SPARE_ARMOUR = 8;

/** Detaches the nearest units of any Posting to each city that is short of a garrison, and recalls those it can spare. */
export function detachGarrisons(desk: Desk, units: readonly KnownUnit[]): void {
  const { view } = desk;
  const wanted = new Map(ownCities(view).map((city) => [city.tile, garrisonNeeded(city)]));
  const garrisons = units.filter(({ duty }) => duty.posture?.is === "garrison");
  const isThere = ({ tile, duty }: KnownUnit): number =>
    Number(duty.posture?.is === "garrison" && duty.posture.city === tile);
  const rank = (unit: KnownUnit): number => (unit.duty.detached ? 2 * unit.type.garrison + isThere(unit) : 100);
  for (const unit of garrisons.sort((a, b) => rank(b) - rank(a))) {
    const { posture, detached } = unit.duty;
    const city = (posture?.is === "garrison" ? posture.city : undefined) ?? unit.tile;
    const points = wanted.get(city) ?? 0;
    // Armour is chosen afresh each turn, so that it is relieved as soon as anybody else is near.
    if (points > 0 && !(detached && unit.type.armoured)) wanted.set(city, points - unit.type.garrison);
    else if (detached) amendDuty(desk, unit, { posture: undefined, detached: undefined });
  }
  let spare: KnownUnit[] | undefined;
  for (let [city, points] of wanted) {
    const cost = ({ tile, type }: KnownUnit): number =>
      distance(view.board.grid, tile, city) * (type.move === 1 ? 2 : 1) + (type.armoured ? SPARE_ARMOUR : 0);
    while (points > 0) {
      spare = (spare ?? units).filter(canBeDetached);
      if (spare.length === 0) return;
      const unit = spare.reduce((best, other) => (cost(other) < cost(best) ? other : best));
      amendDuty(desk, unit, { posture: { is: "garrison", city }, detached: true });
      points -= unit.type.garrison;
    }
  }
}

/** Whether a city's garrison would leave no room for a Cadre unless a Militia were part of it. */
export function needsMilitia(view: View, tile: Tile): boolean {
  const city = view.board.cities.get(tile);
  if (!city || garrisonNeeded(city) < RULES.stack) return false;
  return !view.board.units.some(
    (unit) => unit?.type === UNITS.militia && unit.duty.posture?.is === "garrison" && unit.duty.posture.city === tile,
  );
}

/**
 * Sends each garrison that names no city to the nearest one that still wants it. Those in place are counted first.
 * A Posting's Cadre with no work waits in the city nearest to its front.
 */
export function shareGarrisons(view: View, plan: Plan, units: readonly KnownUnit[]): void {
  const { grid } = view.board;
  const garrisons = units.filter(({ id }) => plan.mandates.get(id)?.posture?.is === "garrison");
  if (garrisons.length === 0) return;
  const cities = ownCities(view);
  const occupied = cities.filter((city) => !isIntegrated(city));
  const wantCadre = new Map(occupied.map((city) => [city.tile, 1]));
  const wantPoints = new Map(occupied.map((city) => [city.tile, garrisonNeeded(city)]));
  const wantsOf = (unit: KnownUnit): Map<Tile, number> => (unit.type === UNITS.cadre ? wantCadre : wantPoints);
  const station = (unit: KnownUnit, city: Tile): void => {
    const left = (wantsOf(unit).get(city) ?? 0) - (unit.type === UNITS.cadre ? 1 : unit.type.garrison);
    if (left > 0) wantsOf(unit).set(city, left);
    else wantsOf(unit).delete(city);
    plan.stations.set(unit.id, city);
  };
  const roaming: KnownUnit[] = [];
  for (const unit of garrisons) {
    const { posture } = plan.mandates.get(unit.id) ?? {};
    if (posture?.is === "garrison" && posture.city !== undefined) station(unit, posture.city);
    else if (wantsOf(unit).has(unit.tile)) station(unit, unit.tile);
    else if (unit.type === UNITS.cadre || unit.type.garrison > 0) roaming.push(unit);
  }
  const wayToWork = (unit: KnownUnit): number =>
    distance(grid, unit.tile, nearest(grid, unit.tile, wantsOf(unit).keys()) ?? unit.tile);
  const queue = roaming.map((unit) => ({ unit, away: wayToWork(unit) })).sort((a, b) => a.away - b.away);
  for (const { unit } of queue) {
    const front = plan.mandates.get(unit.id)?.posting?.at;
    const city =
      nearest(grid, unit.tile, wantsOf(unit).keys()) ??
      (front === undefined
        ? undefined
        : nearest(
            grid,
            front,
            cities.map(({ tile }) => tile),
          ));
    if (city !== undefined) station(unit, city);
  }
}

function canBeDetached({ duty, type, order }: KnownUnit): boolean {
  return duty.posting !== undefined && !duty.posture && !order && type.garrison > 0 && type.range === 0;
}
