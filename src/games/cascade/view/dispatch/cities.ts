/** What ails the seat's cities, as matters for the Dispatch. Help that is ordered to a city counts as if it were there. */
import { sideBit, sideOf, stackAt, tilesHeld } from "../../model/board.ts";
import { effective, perMille } from "../../model/clash.ts";
import { garrisonNeeded, garrisonShort, isIntegrated } from "../../model/economy.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { NEUTRAL, standingOf } from "../../model/pieces.ts";
import { canAttack, RULES, TERRAIN, UNITS } from "../../model/table.ts";
import { mandateOf } from "../mandate.ts";
import { threatRadius } from "../prospects.ts";
import type { Update } from "../update.ts";
import { type KnownUnit, ownCities, ownUnits, type View } from "../view.ts";
import type { Matter } from "./matter.ts";

/** Below this much Unrest, a city is left to the garrisons that standing orders will send it. */
const TOLERABLE_UNREST = 50;
/** How many cities may queue for each Cadre that finds its own work. */
const CITIES_A_CADRE = 3;

/** Captured or risen, and not yet the object of a front. */
export function lostCities({ board, seat, side, plans }: View, { events }: Update): Matter[] {
  const lost = events.flatMap((event) =>
    (event.type === "captured" || event.type === "revolted") && event.from === seat ? event.city : [],
  );
  return [...new Set(lost)]
    .map((tile) => ({ tile, units: [], side: sideOf(board, board.cities.get(tile)?.owner ?? NEUTRAL) }))
    .filter((matter) => matter.side !== side && plans.postings.every(({ at }) => at !== matter.tile));
}

/** Cities with room for more defenders, and less defence than the attack of the enemies that could reach them. */
export function threatenedCities(view: View): Matter[] {
  const { board } = view;
  const guards = guardsOf(view);
  return ownCities(view)
    .sort((a, b) => standingOf(b) - standingOf(a))
    .flatMap(({ tile }) => {
      const units = rivalsNear(view, tile)
        .flatMap((near) => stackAt(board, near))
        .filter(({ type }) => type.line && canAttack(type))
        .filter((enemy) => distance(board.grid, enemy.tile, tile) <= threatRadius(enemy));
      const friends = guards.get(tile) ?? [];
      const attack = units.reduce((sum, { type }) => sum + type.attack, 0);
      const short = friends.reduce((left, friend) => left - defenceInCity(friend), attack);
      return short > 0 && friends.length < RULES.stack ? { tile, units, short } : [];
    });
}

/** Settled cities with no enemy near, in which members of a Formation or Posting are held by a Garrison of their own. */
export function relievedCities(view: View): Matter[] {
  const guards = guardsOf(view);
  const isLent = ({ duty }: KnownUnit): boolean =>
    duty.posture?.is === "garrison" &&
    duty.posture.city !== undefined &&
    !duty.detached &&
    (duty.formation ?? duty.posting) !== undefined;
  return ownCities(view).flatMap((city) => {
    const units = guards.get(city.tile)?.filter(isLent) ?? [];
    return units.length > 0 && isIntegrated(city) && rivalsNear(view, city.tile).length === 0
      ? { tile: city.tile, units }
      : [];
  });
}

export function defenceInCity(unit: KnownUnit): number {
  const { line, armoured, defence } = unit.type;
  return line ? perMille(effective(defence, unit), 1000 + (armoured ? 0 : TERRAIN.city.cover)) : 0;
}

/** Cities whose Unrest is rising, the nearest to revolt first. */
export function restlessCities(view: View): Matter[] {
  const guards = guardsOf(view);
  const automated = ownUnits(view).some(
    (unit) => unit.type.garrison > 0 && (roams(view, unit) || (unit.duty.posting !== undefined && !unit.duty.posture)),
  );
  return ownCities(view)
    .flatMap((city) => {
      const { tile, unrest } = city;
      const rise = RULES.economy.unrest.step * garrisonShort(view.board, city);
      const short = (guards.get(tile) ?? []).reduce((left, { type }) => left - type.garrison, garrisonNeeded(city));
      if (short <= 0 || rise === 0 || (automated && unrest < TOLERABLE_UNREST)) return [];
      return { tile, units: [], short, due: view.turn + Math.ceil((100 - unrest) / rise) - 1 };
    })
    .sort((a, b) => a.due - b.due);
}

/** Conquests that no Cadre is in or bound for, unless one is being built or enough will get round to them. */
export function unintegratedCities(view: View): Matter[] {
  const guards = guardsOf(view);
  const cities = ownCities(view);
  const roaming = ownUnits(view).filter((unit) => unit.type === UNITS.cadre && roams(view, unit));
  const neglected = cities.filter(
    (city) => !isIntegrated(city) && !guards.get(city.tile)?.some(({ type }) => type === UNITS.cadre),
  );
  const inHand = cities.some(({ build }) => build === "cadre") || neglected.length <= CITIES_A_CADRE * roaming.length;
  return inHand ? [] : neglected.map(({ tile }) => ({ tile, units: [] }));
}

/** By tile: the seat's units whose orders take them there, and those that stand there with no orders to go. */
export function guardsOf(view: View): Map<Tile, KnownUnit[]> {
  const guards = new Map<Tile, KnownUnit[]>();
  for (const unit of ownUnits(view)) {
    const posture = mandateOf(view, unit)?.posture;
    const post = posture?.is === "garrison" ? posture.city : undefined;
    const tile = (unit.order?.do === "move" ? unit.order.via.at(-1) : post) ?? unit.tile;
    guards.set(tile, [...(guards.get(tile) ?? []), unit]);
  }
  return guards;
}

function rivalsNear({ board, side }: View, tile: Tile): Tile[] {
  return tilesHeld(board, tile, RULES.command.threatRadius.most, ~sideBit(side) & ~sideBit(NEUTRAL));
}

function roams(view: View, unit: KnownUnit): boolean {
  const posture = mandateOf(view, unit)?.posture;
  return posture?.is === "garrison" && posture.city === undefined;
}
