/** A seat's stream: `describe` writes what changed in its knowledge, and `absorb` folds that into an equal view. */
import type { Outcome, Seat } from "../../../core/game.ts";
import { enrol, lift, place, sideOf, sightRadius } from "../model/board.ts";
import { type Duty, NO_DUTY, type Plans } from "../model/duty.ts";
import { type Tile, tilesWithin } from "../model/grid.ts";
import { UNEXPLORED } from "../model/ground.ts";
import type { Order, Orders } from "../model/orders.ts";
import { type Stance, type UnitId, VETERAN } from "../model/pieces.ts";
import { RULES, UNITS, type UnitKind } from "../model/table.ts";
import type { Gazette, Score } from "../model/victory.ts";
import type { Event } from "./events.ts";
import {
  alarmSites,
  type KnownCity,
  type KnownUnit,
  makeContact,
  makeView,
  NEVER,
  NO_ROUTE,
  type Opening,
  REMEMBERED,
  type Sight,
  type View,
} from "./view.ts";

/** A known unit on the wire. A field that is left out is zero, never or none. */
export interface UnitFacts {
  readonly id: UnitId;
  readonly kind: UnitKind;
  readonly owner: Seat;
  readonly tile: Tile;
  readonly sight: Sight;
  readonly gauged: Sight;
  readonly since: number;
  readonly strength: number;
  readonly stance: Stance;
  readonly disorder?: number;
  readonly works?: number;
  readonly unsupplied?: number;
  readonly banked?: number;
  readonly fielded?: number;
  readonly clashed?: number;
  readonly order?: Order;
  readonly duty?: Duty;
  readonly route?: readonly Tile[];
}

export interface Update {
  /** In the first update, which holds all that the seat knows. */
  readonly opening?: Opening;
  /** The turn that is now to be ordered. */
  readonly turn: number;
  /** The seat's orders for the turn just played. */
  readonly accepted: Orders | null;
  readonly events: readonly Event[];
  /** Newly explored tiles, each followed by its ground. */
  readonly explored: readonly number[];
  /** The units and cities that changed, as they now stand. */
  readonly units: readonly UnitFacts[];
  readonly cities: readonly KnownCity[];
  /** Units seen to be destroyed, and contacts too old to remember. */
  readonly gone: readonly UnitId[];
  readonly works: number;
  readonly manpower: number;
  readonly plans: Plans;
  readonly gazette: Gazette;
  readonly scores: readonly Score[];
  readonly out: readonly Seat[];
  readonly outcome: Outcome | null;
}

/** What has changed in a seat's knowledge since the turn began. */
export interface News {
  /** Whether the seat has yet to be told anything. */
  readonly first: boolean;
  readonly accepted: Orders | null;
  readonly events: Event[];
  readonly tiles: Tile[];
  readonly units: Set<UnitId>;
  readonly cities: Set<Tile>;
}

export function makeNews(accepted: Orders | null, first = false): News {
  return { first, accepted, events: [], tiles: [], units: new Set(), cities: new Set() };
}

/** Takes its sets as any lists, which is how they are saved. */
export function copyNews(news: Omit<News, "units" | "cities"> & Record<"units" | "cities", Iterable<number>>): News {
  const { first, accepted, events, tiles, units, cities } = news;
  return { first, accepted, events: [...events], tiles: [...tiles], units: new Set(units), cities: new Set(cities) };
}

/** Units are listed by the seat's ids, and cities as it found them, so a list's order says nothing of the world's. */
export function describe(view: View, news: News): Update {
  if (news.first) return describeAll(view);
  const { units, cities } = view.board;
  const ids = [...news.units].sort((a, b) => a - b);
  return {
    ...headlines(view),
    accepted: news.accepted,
    events: news.events,
    explored: exploration(view, news.tiles),
    units: factsOf(ids.map((id) => units[id])),
    cities: [...cities.values()].filter((city) => news.cities.has(city.tile)).map((city) => ({ ...city })),
    gone: ids.filter((id) => !units[id]),
  };
}

/** A whole view as one update: how a stream opens, and how a view is saved. */
export function describeAll(view: View): Update {
  const { ground, units, cities } = view.board;
  const tiles: Tile[] = [];
  for (let tile = 0; tile < ground.length; tile++) if (ground[tile] !== UNEXPLORED) tiles.push(tile);
  return {
    opening: view.opening,
    ...headlines(view),
    accepted: null,
    events: [],
    explored: exploration(view, tiles),
    units: factsOf(units),
    cities: [...cities.values()].map((city) => ({ ...city })),
    gone: [],
  };
}

export function absorb(before: View | undefined, update: Update): View {
  const view = update.opening ? makeView(update.opening) : before;
  if (!view) throw new Error("a stream starts with an opening");
  const { board } = view;
  view.turn = update.turn;
  view.works = update.works;
  view.manpower = update.manpower;
  view.plans = update.plans;
  for (const tile of alarmSites(view.gazette, view.side)) view.watchers[tile]--;
  for (const tile of alarmSites(update.gazette, view.side)) view.watchers[tile]++;
  view.gazette = update.gazette;
  view.scores = update.scores;
  view.out = update.out;
  view.outcome = update.outcome;

  for (const id of update.gone) dropUnit(view, id);
  for (const { id } of update.units) dropUnit(view, id);
  for (let i = 0; i < update.explored.length; i += 2) board.ground[update.explored[i]] = update.explored[i + 1];
  for (const facts of update.units) addUnit(view, facts);
  for (const city of update.cities) {
    const old = board.cities.get(city.tile);
    if (old && sideOf(board, old.owner) === view.side) watch(view, city.tile, RULES.sight.city, -1);
    if (sideOf(board, city.owner) === view.side) watch(view, city.tile, RULES.sight.city, 1);
    board.cities.set(city.tile, { ...city });
  }
  return view;
}

function headlines(view: View): Pick<Update, keyof Update & keyof View> {
  const { turn, works, manpower, plans, gazette, scores, out, outcome } = view;
  return { turn, works, manpower, plans, gazette, scores, out, outcome };
}

function exploration({ board }: View, tiles: readonly Tile[]): number[] {
  const pairs: number[] = [];
  for (const tile of tiles) pairs.push(tile, board.ground[tile]);
  return pairs;
}

function factsOf(units: readonly (KnownUnit | undefined)[]): UnitFacts[] {
  const all: UnitFacts[] = [];
  for (const unit of units) {
    if (!unit) continue;
    const { id, type, owner, tile, sight, gauged, since, strength, stance } = unit;
    const facts: { -readonly [K in keyof UnitFacts]: UnitFacts[K] } = {
      id,
      kind: type.kind,
      owner,
      tile,
      sight,
      gauged,
      since,
      strength,
      stance,
    };
    if (unit.disorder) facts.disorder = unit.disorder;
    if (unit.works) facts.works = unit.works;
    if (unit.unsupplied) facts.unsupplied = unit.unsupplied;
    if (unit.banked) facts.banked = unit.banked;
    if (unit.fielded !== VETERAN) facts.fielded = unit.fielded;
    if (unit.clashed !== NEVER) facts.clashed = unit.clashed;
    if (unit.order) facts.order = unit.order;
    if (Object.keys(unit.duty).length > 0) facts.duty = unit.duty;
    if (unit.route.length > 0) facts.route = unit.route;
    all.push(facts);
  }
  return all;
}

function addUnit(view: View, facts: UnitFacts): void {
  const unit = makeContact(view, facts.id, UNITS[facts.kind], facts.owner, facts.tile);
  unit.sight = facts.sight;
  unit.gauged = facts.gauged;
  unit.since = facts.since;
  unit.strength = facts.strength;
  unit.stance = facts.stance;
  unit.disorder = facts.disorder ?? 0;
  unit.works = facts.works ?? 0;
  unit.unsupplied = facts.unsupplied ?? 0;
  unit.banked = facts.banked ?? 0;
  unit.duty = facts.duty ?? NO_DUTY;
  unit.fielded = facts.fielded ?? VETERAN;
  unit.clashed = facts.clashed ?? NEVER;
  unit.order = facts.order ?? null;
  unit.route = facts.route ?? NO_ROUTE;
  enrol(view.board, unit);
  if (unit.sight !== REMEMBERED) place(view.board, unit, unit.tile);
  if (unit.side === view.side) watch(view, unit.tile, sightRadius(view.board, unit), 1);
}

function dropUnit(view: View, id: UnitId): void {
  const unit = view.board.units[id];
  if (!unit) return;
  if (unit.side === view.side) watch(view, unit.tile, sightRadius(view.board, unit), -1);
  if (unit.sight !== REMEMBERED) lift(view.board, unit);
  view.board.units[id] = undefined;
}

function watch({ board, watchers }: View, centre: Tile, radius: number, change: 1 | -1): void {
  for (const tile of tilesWithin(board.grid, centre, radius)) watchers[tile] += change;
}
