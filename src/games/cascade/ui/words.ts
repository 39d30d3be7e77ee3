/** Tiles, units and orders in plain words. Nothing is said that the view does not hold. */
import type { Seat } from "../../../core/game.ts";
import { sideOf, unitsOf } from "../model/board.ts";
import { incomeOf } from "../model/economy.ts";
import type { Tile } from "../model/grid.ts";
import { COVER, hasRoad, STEP_COST, terrainOf } from "../model/ground.ts";
import type { Action, Condition, End, Order } from "../model/orders.ts";
import { NEUTRAL, type Stance, standingOf } from "../model/pieces.ts";
import { RULES, TERRAIN, UNITS, type UnitKind } from "../model/table.ts";
import { inSight, type KnownCity, type KnownUnit, type View } from "../view/view.ts";
import { byWeight, isShown, type Reading, readingOf } from "./map/scene.ts";

export const STANCE_MEANINGS: Readonly<Record<Stance, string>> = {
  advance: "Presses on after contact, and never reacts.",
  hold: "Fires once a turn on an enemy that steps beside it.",
  entrench: `Reacts, and digs a level of works in each idle turn, up to ${RULES.works}.`,
  withdraw: "Gives ground when attacked, if its whole stack does.",
};

export const ROLES: Readonly<Record<UnitKind, string>> = {
  scout: "Fast and far-sighted. It holds no ground and takes no cities.",
  militia: "A cheap, slow garrison.",
  infantry: "Takes and holds ground, and is best in cover.",
  antitank: "Stops Armour dead, and little else.",
  armour: "Fast and strong in the open. It gets no cover, and attacks forests and cities at half.",
  battery: `Bombards, or supports attacks, at range ${UNITS.battery.range}. Keep it behind the line.`,
  rockets: `Area fire at range ${RULES.rockets.nearest} to ${UNITS.rockets.range}: two salvos that hit everyone in the blast, friends too.`,
  bomber: `Bombards, or strikes a city's Industry, at range ${UNITS.bomber.range}. It flies between friendly cities.`,
  flak: `Damages Bombers that attack within ${RULES.flak.range} tiles of it.`,
  cadre: "Integrates the captured city that it stands in. It cannot fight, and dies if an enemy enters its tile.",
  depot: "Extends supply once it is fixed in place. It cannot fight, and dies if an enemy enters its tile.",
};

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function count(amount: number, thing: string, things = `${thing}s`): string {
  return `${amount} ${amount === 1 ? thing : things}`;
}

/** A chance or a share that is given per mille. Only 0 and 1000 come out as 0% and 100%. */
export function percent(perMille: number): string {
  return `${perMille / 10}%`;
}

export function span(least: number, most: number): string {
  return least === most ? `${least}` : `${least}–${most}`;
}

export function chances({ pLow, pHigh }: { readonly pLow: number; readonly pHigh: number }): string {
  return `${span(pLow / 10, pHigh / 10)}%`;
}

/** A to Z, then AA and onward. */
export function columnName(column: number): string {
  return (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

function gridReference({ board: { grid } }: View, tile: Tile): string {
  return `${columnName(grid.x[tile])}${grid.y[tile] + 1}`;
}

export function placeName(view: View, tile: Tile): string {
  return view.board.cities.get(tile)?.name ?? gridReference(view, tile);
}

/** The reader's seat is named "You", which takes a small letter inside a sentence and has its own possessive. */
export function midSentence(name: string): string {
  return name.replace(/^You\b/, "you");
}

export function whose(name: string): string {
  return name === "You" ? "your" : `${name}'s`;
}

export function sideName(sides: readonly number[], names: readonly string[], side: number): string {
  return names.filter((_, seat) => sides[seat] === side).join(" & ");
}

/** The seat's own units have numbers, and the others an allegiance. */
export function unitName(view: View, { id, type, owner }: Pick<KnownUnit, "id" | "type" | "owner">): string {
  if (owner === view.seat) return `${type.name} ${id}`;
  if (owner === NEUTRAL) return `neutral ${type.name}`;
  if (view.seat < 0) return type.name;
  return `${sideOf(view.board, owner) === view.side ? "allied" : "enemy"} ${type.name}`;
}

export function describeOrder(view: View, order: Order): string {
  const { alternative, until } = order;
  const main = capitalise(describeAction(view, order)) + (until ? `, until ${describeEnd(until)}` : "");
  if (!alternative) return main;
  return `${main}; but if ${describeCondition(view, alternative.when)}, ${describeAction(view, alternative.action)}`;
}

export function describeAction(view: View, action: Action): string {
  switch (action.do) {
    case "move": {
      const places = action.via.map((tile) => placeName(view, tile));
      return `march to ${places.pop()}${places.length > 0 ? ` by way of ${places.join(", ")}` : ""}`;
    }
    case "attackTile":
      return `attack and take ${placeName(view, action.tile)}`;
    case "bombardTile":
      return `bombard ${placeName(view, action.tile)} every turn`;
    case "attackUnit":
    case "bombardUnit": {
      const target = view.board.units[action.target];
      const whom = target ? `the ${unitName(view, target)} at ${placeName(view, target.tile)}` : "a unit that is gone";
      return action.do === "attackUnit" ? `attack ${whom}, wherever it goes` : `bombard ${whom}, tracking it`;
    }
    case "barrage":
      return `fire a barrage on ${placeName(view, action.tile)}${action.dangerClose ? ", danger close" : ""}`;
    case "strike":
      return `strike the Industry of ${placeName(view, action.tile)} every turn`;
    case "emplace":
      return "fix the Depot here, for good";
    case "stand":
      return `stay here in ${capitalise(action.stance)}`;
  }
}

function describeEnd(end: End): string {
  if (end.is === "turn") return `turn ${end.turn}`;
  if (end.is === "weak") return `its strength is below ${end.below}`;
  return { arrival: "it arrives", contact: "it meets an enemy", targetGone: "the target is gone" }[end.is];
}

function describeCondition(view: View, when: Condition): string {
  switch (when.is) {
    case "held":
      return `an enemy holds ${placeName(view, when.tile)}`;
    case "clear":
      return `no enemy is seen on ${placeName(view, when.tile)}`;
    case "friendly":
      return `a friend stands on ${placeName(view, when.tile)}`;
    case "threatened":
      return `an enemy is within ${count(when.within, "tile")}`;
    case "weak":
      return `its strength is below ${when.below}`;
    case "unlikely":
      return `the chance of a break is below ${percent(when.below)}`;
    case "outmatched":
      return `its share of the fight is below ${percent(when.below)}`;
  }
}

function describeReading({ strength, rough, disorder, works, stance, unsupplied = 0, age }: Reading): string {
  if (age !== undefined) return `last seen ${count(age, "turn")} ago`;
  if (strength === undefined) return "strength unknown";
  const { margin } = RULES.sight;
  const figure = rough ? span(Math.max(1, strength - margin), Math.min(100, strength + margin)) : strength;
  const parts = [`strength ${figure}`, disorder && `disorder ${disorder}`, works && `works ${works}`];
  const supply = unsupplied >= RULES.supply.cutOffAfter ? "cut off" : unsupplied > 0 && "out of supply";
  return [...parts, supply, stance && capitalise(stance)].filter(Boolean).join(", ");
}

function describeCity(city: KnownCity): string {
  const { works, manpower } = incomeOf(city);
  const marks = [capitalise(city.size), city.capital !== null && "capital", city.landmark && "Landmark"];
  const output = city.industry > 0 && `Industry ${city.industry}, +${works} Works, +${manpower} Manpower`;
  return [marks.filter(Boolean).join(", "), `Standing ${standingOf(city)}`, output].filter(Boolean).join(" · ");
}

/** A title, then a line for the ground, the city and each unit. */
export function describeTile(view: View, tile: Tile, names: readonly string[]): string[] {
  const { board } = view;
  const ground = board.ground[tile];
  const terrain = terrainOf(ground);
  const city = board.cities.get(tile);
  const holder = (owner: Seat): string => names[owner] ?? "neutral";
  const land = !hasRoad(ground) ? terrain : terrain === "river" ? "bridge" : `${terrain} with a road`;
  const lines = [
    `${gridReference(view, tile)} · ${city ? `${city.name} (${holder(city.owner)}${inSight(view, tile) ? "" : ", when last known"})` : capitalise(land)}`,
  ];
  if (city) lines.push(describeCity(city));
  if (terrain !== "unexplored") {
    const facts = [
      STEP_COST[ground] === 0 ? "Impassable" : `${STEP_COST[ground]} move points`,
      COVER[ground] > 0 && `cover +${percent(COVER[ground])}`,
      TERRAIN[terrain].close && "Armour attacks at half",
      terrain === "hill" && `sight +${RULES.sight.hill}`,
      !inSight(view, tile) && "out of sight",
    ];
    lines.push(facts.filter(Boolean).join(" · "));
  }
  const here = unitsOf(board).filter((unit) => unit.tile === tile && isShown(view, unit));
  for (const unit of here.sort(byWeight).slice(0, RULES.stack)) {
    lines.push(`${capitalise(unitName(view, unit))}: ${describeReading(readingOf(unit, view.turn))}`);
  }
  return lines;
}
