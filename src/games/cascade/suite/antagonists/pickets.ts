/** What the tricks that place single units share: whom to face, who can be spared, and sending the best placed. */
import type { Plan } from "../../ai/doctrine/plan.ts";
import { best } from "../../ai/staff/best.ts";
import { type Soldier, unordered } from "../../ai/staff/desk.ts";
import { goTo } from "../../ai/staff/footing.ts";
import { flood } from "../../ai/staff/reach.ts";
import { sideOf, sightRadius, unitsOf } from "../../model/board.ts";
import { distance, type Tile, tilesWithin } from "../../model/grid.ts";
import { CITY } from "../../model/ground.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import { RULES, UNITS } from "../../model/table.ts";
import type { Event } from "../../view/events.ts";
import { type KnownCity, type KnownUnit, REMEMBERED, type View } from "../../view/view.ts";

/** A unit that has been sent somewhere. */
export interface Picket {
  readonly unit: UnitId;
  readonly post: Tile;
}

/** Enemies this near to each other are one column. */
const COLUMN = 2;
/** Turns for which a contact is taken to be watching from where it was. */
const WATCHES = 3;

/** The rivals' units in sight and in the field that pass a test, one for each column, strongest column first. */
export function columnsOf({ view, survey }: Plan, counts: (unit: KnownUnit) => boolean): KnownUnit[] {
  const { grid, ground } = view.board;
  const columns: KnownUnit[] = [];
  const seen = rivalsOf(view).filter((unit) => unit.sight !== REMEMBERED && ground[unit.tile] !== CITY && counts(unit));
  for (const unit of seen.sort((a, b) => survey.hostile[b.tile] - survey.hostile[a.tile] || a.tile - b.tile))
    if (columns.every(({ tile }) => distance(grid, unit.tile, tile) > COLUMN)) columns.push(unit);
  return columns;
}

/** The Scouts that have no orders yet, unless only one is left for its proper work. */
export function spareScouts(plan: Plan): Soldier[] {
  const scouts = unordered(plan).filter(({ unit }) => unit.type === UNITS.scout);
  return scouts.length > 1 ? scouts : [];
}

/** Sends whichever soldier has the best tile in reach. A tile with no score is passed over. */
export function dispatch(
  plan: Plan,
  goal: string,
  soldiers: readonly Soldier[],
  score: (post: Tile, soldier: Soldier) => number | undefined,
): Picket | undefined {
  const offers = soldiers.flatMap((soldier) =>
    flood(plan.view.board, soldier.unit, plan.survey.going, plan.crowd).map((post) => ({ soldier, post })),
  );
  const chosen = best(offers, ({ soldier, post }) => score(post, soldier));
  if (!chosen) return undefined;
  goTo(plan, chosen.soldier, chosen.post);
  plan.thoughts.push({ goal, verdict: "chosen", at: chosen.post });
  return { unit: chosen.soldier.unit.id, post: chosen.post };
}

/** The attack that could fall on a unit alone on a tile. It is 0 under a friend's protection. */
export function exposure({ survey, posted }: Plan, tile: Tile): number {
  return posted[tile] ? 0 : survey.byFoot[tile] + survey.byArmour[tile];
}

/** Those who attacked a unit in a turn. */
export function attackersOf(events: readonly Event[], unit: UnitId): UnitId[] {
  return events.flatMap((event) =>
    event.type === "clash" && event.defender?.unit === unit && event.attacker ? event.attacker.unit : [],
  );
}

/** By tile: 1 where the rivals can see, as far as a seat knows. */
export function watchedTiles(view: View): Uint8Array {
  const { board, turn } = view;
  const watched = new Uint8Array(board.grid.size);
  const watch = (centre: Tile, radius: number): void => {
    for (const tile of tilesWithin(board.grid, centre, radius)) watched[tile] = 1;
  };
  for (const unit of rivalsOf(view))
    if (unit.sight !== REMEMBERED || turn - unit.since <= WATCHES) watch(unit.tile, sightRadius(board, unit));
  for (const { tile } of rivalCities(view)) watch(tile, RULES.sight.city);
  return watched;
}

export function rivalCities({ board, side }: View): KnownCity[] {
  return [...board.cities.values()].filter(({ owner }) => owner !== NEUTRAL && sideOf(board, owner) !== side);
}

/** Seen or remembered. */
export function rivalsOf({ board, side }: View): KnownUnit[] {
  return unitsOf(board).filter((unit) => unit.owner !== NEUTRAL && unit.side !== side);
}
