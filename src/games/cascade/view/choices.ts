/**
 * A turn as a row of small decisions, for a search that knows nothing of Cascade: a build for each idle city, then
 * an order for each unit that is idle or has the enemy in reach. Each has a few sensible options, the likeliest first.
 */
import type { Choice } from "../../../core/game.ts";
import { sideBit, sideOf, tilesHeld } from "../model/board.ts";
import { isIntegrated } from "../model/economy.ts";
import { distance, type Tile } from "../model/grid.ts";
import { UNEXPLORED } from "../model/ground.ts";
import type { Orders, UnitOrders } from "../model/orders.ts";
import { canAttack, UNITS, type UnitKind } from "../model/table.ts";
import { approach } from "./approach.ts";
import { buildFault } from "./city-faults.ts";
import { predict } from "./predictor.ts";
import { unitFault } from "./unit-faults.ts";
import { type KnownCity, type KnownUnit, ownCities, type View } from "./view.ts";

type Option = readonly [label: string, orders: Omit<UnitOrders, "unit">];

const BUILDS: readonly UnitKind[] = ["infantry", "armour", "battery", "antitank"];
/** The most targets, and the most cities to march on, that one unit is offered. */
const TARGETS = 3;
const GOALS = 2;
/** An attack at least this likely to break its target comes before standing fast. */
const PROMISING = 300;

export function choices(view: View, soFar: Orders = {}): Choice<Orders>[] {
  const { cities = [], units = [] } = soFar;
  const city = ownCities(view).find(({ tile, build }) => !build && !cities.some((given) => given.city === tile));
  if (city)
    return buildsFor(view, city).map((build) => ({
      label: `${city.name} builds ${UNITS[build].name}`,
      orders: { ...soFar, cities: [...cities, { city: city.tile, build }] },
    }));
  const all = view.board.units;
  for (let id = units.reduce((last, { unit }) => Math.max(last, unit), 0) + 1; id < all.length; id++) {
    const unit = all[id];
    if (unit?.owner !== view.seat) continue;
    const offered = optionsFor(view, unit)
      .map(([label, orders]) => ({ label: `${unit.type.name} ${id} ${label}`, given: { unit: id, ...orders } }))
      .filter(({ given }) => !unitFault(view, given));
    if (offered.length > 0)
      return offered.map(({ label, given }) => ({ label, orders: { ...soFar, units: [...units, given] } }));
  }
  return [];
}

function buildsFor(view: View, city: KnownCity): UnitKind[] {
  const lacks = (kind: UnitKind): boolean =>
    !view.board.units.some((unit) => unit?.owner === view.seat && unit.type === UNITS[kind]);
  const builds = BUILDS.filter((build) => !buildFault(view, city, build));
  if (lacks("cadre") && !ownCities(view).every(isIntegrated)) builds.push("cadre");
  if (lacks("scout") && view.board.ground.includes(UNEXPLORED)) builds.push("scout");
  return builds;
}

function optionsFor(view: View, unit: KnownUnit): Option[] {
  const { board, side } = view;
  const { type, tile, duty } = unit;
  if (type === UNITS.scout) return duty.posture ? [] : [["explores", { posture: { is: "survey" } }]];
  if (type === UNITS.cadre) return duty.posture ? [] : [["integrates cities", { posture: { is: "garrison" } }]];
  const enemies = tilesHeld(board, tile, Math.max(type.range, type.move + 1), ~sideBit(side));
  if (enemies.length === 0 && unit.order) return [];

  const nearest = [...board.cities.values()]
    .filter(({ size }) => size !== "ruins")
    .sort((a, b) => distance(board.grid, tile, a.tile) - distance(board.grid, tile, b.tile));
  const marches = nearest
    .filter(({ owner }) => sideOf(board, owner) !== side)
    .slice(0, GOALS)
    .map((city): Option => [`marches on ${city.name}`, { order: { do: "move", via: [city.tile] }, stance: "advance" }]);
  const stand: Option = ["digs in", { order: null, stance: "entrench" }];
  const attacks = attacksOn(view, unit, enemies);
  const worthwhile = attacks.filter(({ chance }) => chance >= PROMISING).map(({ option }) => option);
  const rash = attacks.slice(worthwhile.length).map(({ option }) => option);
  const home = nearest.find(({ owner }) => owner === view.seat);
  const holds = home?.tile === tile && board.first[tile] === unit.id;
  const options = [
    ...worthwhile,
    ...(holds || attacks.length > 0 ? [stand, ...marches] : [...marches, stand]),
    ...rash,
  ];
  if (home && home.tile !== tile && enemies.length > 0)
    options.push([`falls back on ${home.name}`, { order: { do: "move", via: [home.tile] }, stance: "hold" }]);
  return options;
}

/** Best first. Fire from a distance risks nothing, and counts as certain. */
function attacksOn(view: View, unit: KnownUnit, enemies: readonly Tile[]): { option: Option; chance: number }[] {
  const { type } = unit;
  const { x, y } = view.board.grid;
  const action = canAttack(type) ? "attackTile" : type === UNITS.rockets ? "barrage" : "bombardTile";
  const chanceAt = (tile: Tile): number => (canAttack(type) ? (predict(view, unit, tile)?.pHigh ?? 0) : 1000);
  return enemies
    .filter((tile) => !unitFault(view, { unit: unit.id, order: { do: action, tile } }))
    .filter((tile) => !canAttack(type) || approach(view, unit, tile)?.inReach)
    .map((tile) => {
      const order =
        action === "bombardTile"
          ? ({ do: action, tile, until: { is: "targetGone" } } as const)
          : ({ do: action, tile } as const);
      const option: Option = [`${canAttack(type) ? "attacks" : "fires on"} ${x[tile]},${y[tile]}`, { order }];
      return { option, chance: chanceAt(tile) };
    })
    .sort((a, b) => b.chance - a.chance)
    .slice(0, TARGETS);
}
