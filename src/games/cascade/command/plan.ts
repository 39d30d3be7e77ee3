/**
 * What a seat's standing orders work out together, on the still board: who stands where on a screen, which garrison
 * goes to which city, and how far a Formation goes. It lasts one turn, and is made from the seat's knowledge alone.
 */

import { NO_DUTY, type Station } from "../model/duty.ts";
import { garrisonNeeded, isIntegrated } from "../model/economy.ts";
import type { Grid, Tile } from "../model/grid.ts";
import type { UnitId } from "../model/pieces.ts";
import { UNITS } from "../model/table.ts";
import { type Mandate, mandateOf } from "../view/mandate.ts";
import { type KnownCity, type KnownUnit, ownCities, type View } from "../view/view.ts";
import type { Desk } from "./desk.ts";
import { keepTogether } from "./formations.ts";
import { foreignCities, nearest } from "./places.ts";
import { reviewPostings } from "./postings.ts";

export interface Plan {
  /** Whether somebody will read the Dispatch. */
  readonly attended: boolean;
  readonly mandates: ReadonlyMap<UnitId, Mandate>;
  /** Where a unit should be, when that depends on other units. */
  readonly stations: Map<UnitId, Tile>;
  /** Members of Concentrated Formations that have strayed. */
  readonly strays: Set<UnitId>;
  /** Cities that were not friendly when the turn began. */
  readonly prizes: readonly KnownCity[];
  /** Where surveyors have set out for so far. */
  readonly surveyed: Tile[];
  /** The supply that the seat expects, once somebody has asked. */
  supply?: Int8Array;
}

const NOTHING_PLANNED: Plan = {
  attended: false,
  mandates: new Map(),
  stations: new Map(),
  strays: new Set(),
  prizes: [],
  surveyed: [],
};

type Screen = Station & { is: "screen" };

export function makePlan(desk: Desk, attended: boolean): Plan {
  const { view } = desk;
  const units: KnownUnit[] = [];
  for (const unit of view.board.units) if (unit && unit.duty !== NO_DUTY) units.push(unit);
  if (units.length === 0) return NOTHING_PLANNED;

  const prizes = foreignCities(view);
  reviewPostings(desk, units, prizes);
  const mandates = new Map<UnitId, Mandate>();
  for (const unit of units) {
    const mandate = mandateOf(view, unit);
    if (mandate) mandates.set(unit.id, mandate);
  }
  const plan: Plan = { attended, mandates, stations: new Map(), strays: new Set(), prizes, surveyed: [] };
  const free = units.filter((unit) => !unit.order);
  spreadScreens(view, plan, free);
  shareGarrisons(view, plan, free);
  for (const formation of view.plans.formations) {
    const members = free.filter(({ duty }) => duty.formation === formation.id && !duty.posture);
    keepTogether(desk, plan, formation, members);
  }
  return plan;
}

function spreadScreens({ board: { grid } }: View, plan: Plan, units: readonly KnownUnit[]): void {
  const screens = new Map<string, { screen: Screen; members: KnownUnit[] }>();
  for (const unit of units) {
    const screen = plan.mandates.get(unit.id)?.posture;
    if (screen?.is !== "screen") continue;
    // Guns and the like spread out on their own, so that they never take a rifleman's place in the line.
    const key = [screen.from, screen.to, !!screen.area, unit.type.range > 0 || unit.type.helpless].join();
    const group: { screen: Screen; members: KnownUnit[] } = screens.get(key) ?? { screen, members: [] };
    screens.set(key, group);
    group.members.push(unit);
  }
  for (const { screen, members } of screens.values()) {
    for (const [place, unit] of members.entries())
      plan.stations.set(unit.id, stationOn(grid, screen, place, members.length));
  }
}

/** The middle of the `place`th of `count` equal parts of a screen. */
function stationOn({ x, y, width }: Grid, { from, to, area }: Screen, place: number, count: number): Tile {
  const [across, down] = [x[to] - x[from], y[to] - y[from]];
  const along = (span: number, part: number, parts: number): number =>
    Math.round((span * (2 * part + 1)) / (2 * parts));
  if (!area) return from + along(down, place, count) * width + along(across, place, count);
  let columns = 1;
  while (columns < count && columns * columns * (Math.abs(down) + 1) < count * (Math.abs(across) + 1)) columns++;
  const rows = Math.ceil(count / columns);
  return from + along(down, Math.floor(place / columns), rows) * width + along(across, place % columns, columns);
}

/** Sends each garrison that names no city to the nearest one that still wants it. Those in place are counted first. */
function shareGarrisons(view: View, plan: Plan, units: readonly KnownUnit[]): void {
  const occupied = ownCities(view).filter((city) => !isIntegrated(city));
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
  for (const unit of units) {
    const posture = plan.mandates.get(unit.id)?.posture;
    if (posture?.is !== "garrison") continue;
    if (posture.city !== undefined) station(unit, posture.city);
    else if (wantsOf(unit).has(unit.tile)) station(unit, unit.tile);
    else if (unit.type === UNITS.cadre || unit.type.garrison > 0) roaming.push(unit);
  }
  for (const unit of roaming) {
    const city = nearest(view.board.grid, unit.tile, wantsOf(unit).keys());
    if (city !== undefined) station(unit, city);
  }
}
