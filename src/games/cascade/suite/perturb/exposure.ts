/**
 * When a change may rightly be noticed.
 *
 * A change spreads: a weaker unit loses a fight, and a rerouted one blocks another. So each turn the twins' true
 * boards are compared, and every difference is held against what the side could make out from where its units
 * went in the original. What the seat's own units did, and what it knows, never excuse anything.
 */
import type { Seat } from "../../../../core/game.ts";
import type { Tile } from "../../model/grid.ts";
import { type City, NEUTRAL } from "../../model/pieces.ts";
import type { Piece, World } from "../../rules/world.ts";
import type { View } from "../../view/view.ts";
import { chronicleOf, foughtIn, rollOf } from "./chronicle.ts";
import { differ } from "./differ.ts";
import { booksOf, intentOf, viewsOf } from "./intent.ts";
import { citiesOf, type Lookout, lookoutOf } from "./lookout.ts";
import { alarmedTiles, isPublished, openWarrants } from "./publicity.ts";
import { fightsSeen, isChancy, isClose, supplyShows, type Turn, unitShows } from "./signs.ts";

/** A twin between two turns, safe from later ones. */
interface Still {
  readonly roll: readonly Piece[];
  readonly cities: ReadonlyMap<Tile, City>;
  readonly views: readonly (View | undefined)[];
  /** The side's cities, and the tiles that Alarms show it. */
  readonly walls: readonly Tile[];
  readonly alarmed: readonly Tile[];
  readonly warrants: readonly Tile[];
}

/** What a seat could tell at the fork, noted before anything is changed. */
export interface Vantage extends Still {
  readonly seat: Seat;
  /** The marks of the units that may be read exactly, for having fought last turn. */
  readonly fought: ReadonlySet<number>;
}

export function vantageOf(world: World, seat: Seat): Vantage {
  const still = stillOf(world, seat);
  return { ...still, seat, fought: foughtIn(chronicleOf(still.roll, world)) };
}

/** A perturbation's `exposed`, given the world just after the change. It must be asked once for each turn, in order. */
export function exposureOf(vantage: Vantage, fork: World): (changed: World, original: World) => boolean {
  const { seat } = vantage;
  const { sides } = fork.board;
  const side = sides[seat];
  const allies = [...sides.keys()].filter((other) => other !== seat && sides[other] === side);
  let { fought } = vantage;
  let stills: readonly Still[] = [stillOf(fork, seat), vantage];
  return (changed, original) => {
    const worlds = [changed, original];
    const { board } = original;
    const before = stills;
    stills = worlds.map((world) => stillOf(world, seat));
    const twins = worlds.map((world, index) => ({
      ...chronicleOf(before[index].roll, world),
      ...intentOf(before[index].views, world),
    }));
    const [then, now] = [before[1], stills[1]];
    const lookout = lookoutOf(
      board,
      side,
      twins[1].trails.values(),
      [...then.walls, ...now.walls],
      [...then.alarmed, ...now.alarmed],
    );
    const all = twins.flatMap(({ fights }) => fights);
    const joined = all.filter((fight) => isClose(fight, side, lookout));
    // Upkeep can level a difference that was read from a level 3 contact while it fought somebody else.
    const read = new Set([...fought].flatMap((mark) => twins[1].trails.get(mark)?.tiles ?? []));
    const isRead = (tile: Tile): boolean => read.has(tile) && lookout.sighted.has(tile);
    const close = [...joined, ...all.filter(({ from, area }) => isRead(from) || area.some(isRead))];
    const inherits = (heir: Seat): boolean => stills.some((still) => booksShow(before, still, heir));
    const wayward = allies.some(
      (ally) => inherits(ally) || differ(before, ({ views }) => views[ally] && booksOf(views[ally])),
    );
    const turn: Turn = { grid: board.grid, seat, side, twins, lookout, close, fought, wayward };
    fought = foughtIn({ trails: twins[1].trails, fights: joined });
    return (
      isPublished(worlds, twins, side, then.warrants) ||
      [...lookout.sighted].some((tile) => changed.board.ground[tile] !== board.ground[tile]) ||
      [before, stills].some((pair) => citiesShow(pair, seat, lookout)) ||
      inherits(seat) ||
      differ(twins, (twin) => fightsSeen(turn, twin)) ||
      (differ(worlds, ({ dice }) => dice) && close.some((fight) => isChancy(fight, twins, board))) ||
      differ(twins, ({ stillborn }) =>
        stillborn.filter(({ owner, tile }) => owner !== seat && lookout.sighted.has(tile)),
      ) ||
      supplyShows(turn) ||
      [...new Set(twins.flatMap(({ trails }) => [...trails.keys()]))].some((mark) => unitShows(turn, mark))
    );
  };
}

function stillOf(world: World, seat: Seat): Still {
  const { board } = world;
  const side = board.sides[seat];
  return {
    roll: rollOf(world),
    cities: new Map([...board.cities].map(([tile, city]) => [tile, { ...city }])),
    views: viewsOf(world, seat),
    walls: citiesOf(board, side),
    alarmed: alarmedTiles(world, side),
    warrants: openWarrants(world),
  };
}

/** A city that the seat holds in either twin is left out: whatever befell it was the doing of a unit in sight. */
function citiesShow(pair: readonly Still[], seat: Seat, { sighted }: Lookout): boolean {
  return [...pair[1].cities.keys()].some((tile) => {
    const twins = sighted.has(tile) ? pair.flatMap(({ cities }) => cities.get(tile) ?? []) : [];
    const foreign = twins.length > 0 && twins.every(({ owner }) => owner !== seat);
    return foreign && differ(twins, ({ size, industry, owner }) => [size, industry, owner]);
  });
}

/** Whether the seat came into a city whose books differed: levies and expansions last, and so does having a founder. */
function booksShow(before: readonly Still[], { cities }: Still, seat: Seat): boolean {
  return [...cities.values()].some(({ tile, owner, founder }) => {
    const twins = before.flatMap((still) => still.cities.get(tile) ?? []);
    const gained = owner === seat ? twins[1].owner !== seat : founder === seat && twins[1].founder !== seat;
    return gained && differ(twins, (city) => [city.levies, city.expansions, city.founder === NEUTRAL]);
  });
}
