/** The one place where a fact about a unit or a city passes from the true board into a seat's knowledge. */
import type { Seat } from "../../../core/game.ts";
import { setRoute } from "../command/desk.ts";
import { enrol, lift, place, sideBit } from "../model/board.ts";
import { anyWithin, type Tile } from "../model/grid.ts";
import { BLANK_LEDGER, type City, NEUTRAL } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import {
  ADJACENT,
  EXACT,
  inSight,
  type KnownCity,
  type KnownUnit,
  makeContact,
  REMEMBERED,
  SIGHTED,
  type Sight,
  type View,
} from "../view/view.ts";
import { knownAs, type Piece, type Staff, type World } from "./world.ts";

/** Call after any change to a unit: every seat learns as much of it as that seat can see. */
export function publish(world: World, unit: Piece): void {
  for (const staff of world.staffs) glimpse(staff, unit);
}

export function publishCity(world: World, city: City): void {
  for (const staff of world.staffs) if (inSight(staff.view, city.tile)) glimpseCity(staff, city);
}

export function glimpse(staff: Staff, unit: Piece): void {
  const { view } = staff;
  const friend = unit.side === view.side;
  let known = knownAs(staff, unit);
  if (!friend && !inSight(view, unit.tile)) {
    if (known && known.sight !== REMEMBERED) fade(staff, known);
    return;
  }
  known ??= meet(staff, unit);
  const moved = known.sight === REMEMBERED || known.tile !== unit.tile;
  if (moved) locate(staff, known, unit);
  const changed = gauge(known, unit, friend ? EXACT : sightOf(view, known));
  const banked = friend && known.banked !== unit.banked;
  if (friend) {
    known.spent = unit.spent;
    known.banked = unit.banked;
  }
  if (moved || changed || banked) staff.news.units.add(known.id);
}

/** A contact passes out of sight, and is remembered where it was last seen. */
export function fade({ view, news }: Staff, known: KnownUnit): void {
  lift(view.board, known);
  known.sight = REMEMBERED;
  known.since = view.turn;
  news.units.add(known.id);
  news.events.push({ type: "faded", unit: known.id });
}

export function forget({ view, news }: Staff, known: KnownUnit): void {
  if (known.sight !== REMEMBERED) lift(view.board, known);
  view.board.units[known.id] = undefined;
  news.units.add(known.id);
}

/** `seen` is given when the city is coming into sight or leaving it. */
export function glimpseCity({ view, news }: Staff, city: City, seen?: number): void {
  const known = view.board.cities.get(city.tile);
  const facts = asKnownTo(view.seat, city, seen ?? known?.seen ?? view.turn);
  if (known && sameCity(known, facts)) return;
  view.board.cities.set(city.tile, facts);
  news.cities.add(city.tile);
}

/** A city without what only its owner, or its founder, knows. It is spelt out, as spreads here cost a tenth of a turn. */
export function asKnownTo(seat: Seat, city: City, seen: number): KnownCity {
  const { tile, name, size, landmark, capital, owner, industry } = city;
  const ledger = owner === seat ? city : BLANK_LEDGER;
  const { integration, unrest, levies, expansions, feeds, build, repeat, progress, price, manpowerPaid } = ledger;
  const founded = city.founder === seat;
  // biome-ignore format: by what it is, whose it is, and its Ledger
  return {
    tile, name, size, landmark, capital,
    owner, industry, founder: founded ? seat : NEUTRAL, loyalty: founded ? city.loyalty : 0,
    integration, unrest, levies, expansions, feeds, build, repeat, progress, price, manpowerPaid,
    ordered: ledger.ordered, posting: ledger.posting, seen,
  };
}

/** Shows a unit's itinerary to its allies, so that their Rockets can keep clear of it. */
export function shareRoute(world: World, unit: Piece, route: readonly Tile[]): void {
  for (const staff of world.staffs) {
    const known = staff.view.side === unit.side && staff.view.seat !== unit.owner ? knownAs(staff, unit) : undefined;
    if (known) setRoute(staff, known, route);
  }
}

function sameCity(a: KnownCity, b: KnownCity): boolean {
  let field: keyof KnownCity;
  for (field in a) if (a[field] !== b[field]) return false;
  return true;
}

function meet(staff: Staff, unit: Piece): KnownUnit {
  const known = makeContact(staff.view, staff.nextId++, unit.type, unit.owner, unit.tile);
  if (unit.side === staff.view.side) known.fielded = unit.fielded;
  enrol(staff.view.board, known);
  while (staff.ids.length <= unit.id) staff.ids.push(0);
  staff.ids[unit.id] = known.id;
  return known;
}

function locate({ view, news }: Staff, known: KnownUnit, unit: Piece): void {
  if (known.sight !== REMEMBERED) lift(view.board, known);
  else {
    known.since = view.turn;
    if (unit.side !== view.side) news.events.push({ type: "sighted", unit: known.id, tile: unit.tile });
  }
  if (known.tile !== unit.tile) known.works = 0;
  place(view.board, known, unit.tile);
}

function sightOf({ board, side, turn }: View, enemy: KnownUnit): Sight {
  if (enemy.clashed >= turn - 1) return EXACT;
  return anyWithin(board.grid, board.holder, enemy.tile, 1, sideBit(side)) ? ADJACENT : SIGHTED;
}

/** Reads what a sight level shows, and says whether any of it is new. */
function gauge(known: KnownUnit, unit: Piece, sight: Sight): boolean {
  const before = known.sight;
  known.sight = sight;
  if (sight === SIGHTED) return before !== sight;
  const strength = sight === EXACT ? unit.strength : roughly(unit.strength);
  const disorder = sight === EXACT ? unit.disorder : known.disorder;
  const same = known.strength === strength && known.disorder === disorder && known.works === unit.works;
  if (same && before === sight && known.stance === unit.stance && known.unsupplied === unit.unsupplied) return false;
  known.gauged = sight;
  known.strength = strength;
  known.disorder = disorder;
  known.works = unit.works;
  known.stance = unit.stance;
  known.unsupplied = unit.unsupplied;
  return true;
}

/** The middle of a band twice the margin wide. Unlike noise, a band gives nothing more away to a longer look. */
function roughly(strength: number): number {
  const { margin } = RULES.sight;
  const top = 100 - 2 * margin * Math.floor((100 - strength) / (2 * margin));
  return Math.max(top - margin, Math.ceil(top / 2));
}
