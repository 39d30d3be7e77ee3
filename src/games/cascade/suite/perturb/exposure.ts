/**
 * When a change may rightly be noticed.
 *
 * A change spreads: a weaker unit loses a fight, and a rerouted one blocks another. So each turn the twins' true
 * boards are compared, and every difference is held against what the side could make out from where its units
 * went in the original. A difference in the side's own units or knowledge never excuses anything.
 */
import type { Board } from "../../model/board.ts";
import { distance, type Tile } from "../../model/grid.ts";
import type { Piece, World } from "../../rules/world.ts";
import { type Chronicle, chronicleOf, type Fight, rollOf, type Trail } from "./chronicle.ts";
import { bandOf, citiesOf, type Lookout, lookoutOf } from "./lookout.ts";

/** One turn of both twins, the changed one first. */
interface Turn {
  readonly board: Board;
  readonly side: number;
  readonly twins: readonly Chronicle[];
  readonly lookout: Lookout;
  /** Fights whose exact figures the side may learn: its own, shelling that it sees fall, and those of level 3 contacts. */
  readonly close: readonly Fight[];
  readonly fought: Vantage["fought"];
}

/** Each city's Industry, by tile. */
type Levels = ReadonlyMap<Tile, number>;

/** What a side could tell at the fork, noted before anything is changed. */
export interface Vantage {
  readonly side: number;
  readonly roll: readonly Piece[];
  readonly cities: readonly Tile[];
  readonly levels: Levels;
  /** The marks of the units that may be read exactly, for having fought last turn. */
  readonly fought: ReadonlySet<number>;
}

export function vantageOf(world: World, side: number): Vantage {
  const roll = rollOf(world);
  return {
    side,
    roll,
    cities: citiesOf(world.board, side),
    levels: levelsOf(world),
    fought: foughtIn(chronicleOf(roll, world)),
  };
}

/** A perturbation's `exposed`, given the world just after the change. It must be asked once for each turn, in order. */
export function exposureOf(vantage: Vantage, fork: World): (changed: World, original: World) => boolean {
  const { side } = vantage;
  let { cities, fought } = vantage;
  let rolls = [rollOf(fork), vantage.roll];
  let levels = [levelsOf(fork), vantage.levels];
  return (changed, original) => {
    const worlds = [changed, original];
    const { board } = original;
    const twins = worlds.map((world, index) => chronicleOf(rolls[index], world));
    const held = citiesOf(board, side);
    const lookout = lookoutOf(board, side, twins[1].trails.values(), [...cities, ...held]);
    const all = twins.flatMap(({ fights }) => fights);
    const joined = all.filter((fight) => isClose(fight, lookout));
    // Upkeep can level a difference that was read from a unit while it fought somebody else.
    const read = new Set([...fought].flatMap((mark) => twins[1].trails.get(mark)?.tiles ?? []));
    const isRead = (tile: Tile): boolean => read.has(tile) && lookout.sighted.has(tile);
    const close = [...joined, ...all.filter(({ from, to }) => isRead(from) || isRead(to))];
    const turn = { board, side, twins, lookout, close, fought };
    // A capture later in the turn can level a difference that was seen before it.
    const glimpsed = differ(levels, (before) => [...lookout.sighted].map((tile) => before.get(tile)));
    levels = worlds.map(levelsOf);
    rolls = worlds.map(rollOf);
    cities = held;
    fought = foughtIn({ trails: twins[1].trails, fights: joined });
    return (
      glimpsed ||
      differ(worlds, ({ scores, out }) => [scores, out]) ||
      differ(worlds, (world) => landInSight(world.board, side, lookout)) ||
      differ(twins, ({ fights }) => fights.filter((fight) => fight.side !== side && isSeen(fight, lookout))) ||
      (close.length > 0 && differ(worlds, ({ dice }) => dice)) ||
      [...new Set(twins.flatMap(({ trails }) => [...trails.keys()]))].some((mark) => shows(turn, mark))
    );
  };
}

function levelsOf({ board }: World): Levels {
  return new Map([...board.cities].map(([tile, { industry }]) => [tile, industry]));
}

/** The marks of the units that stood where there was fighting. */
function foughtIn({ trails, fights }: Chronicle): Set<number> {
  const places = new Set(fights.flatMap(({ from, to }) => [from, to]));
  const marks = [...trails].filter(([, { tiles }]) => tiles.some((tile) => places.has(tile))).map(([mark]) => mark);
  return new Set(marks);
}

/** Whether another side's unit differs between the twins in a way that the side was near enough to tell. */
function shows({ board, side, twins, lookout, close, fought }: Turn, mark: number): boolean {
  const pair = twins.map(({ trails }) => trails.get(mark));
  const trails = pair.filter((trail) => trail !== undefined);
  const { unit } = trails[0];
  if (unit.side === side) return false;
  const tiles = trails.flatMap((trail) => trail.tiles);
  const within = (area: ReadonlySet<Tile>): boolean => tiles.some((tile) => area.has(tile));
  const differsIn = (read: (piece: Piece) => unknown): boolean =>
    differ(pair, (trail?: Trail) => [trail?.before, trail?.after].map((piece) => piece && read(piece)));

  const moved =
    differ(pair, (trail) => [trail?.tiles, trail?.pinned]) || differsIn(({ type, owner }) => [type.kind, owner]);
  const looks = differsIn(({ stance, works, strength }) => [stance, works, bandOf(strength)]);
  if (!moved && !looks && !differsIn(({ strength, disorder }) => [strength, disorder])) return false;
  if ((moved || fought.has(mark)) && within(lookout.sighted)) return true;
  const hurt = twins.some(({ fights }) => fights.some(({ from, to }) => tiles.includes(from) || tiles.includes(to)));
  if ((looks || hurt) && within(lookout.adjacent)) return true;
  // Supporters stand beside the target, and guns within their range of it.
  const reach = Math.max(1, unit.type.range);
  return close.some(({ to }) => tiles.some((tile) => distance(board.grid, tile, to) <= reach));
}

function isSeen({ from, to }: Fight, { sighted }: Lookout): boolean {
  return sighted.has(from) || sighted.has(to);
}

function isClose({ type, from, to }: Fight, { sighted, trodden }: Lookout): boolean {
  return type === "bombardment" ? sighted.has(to) : trodden.has(from) || trodden.has(to);
}

function landInSight({ ground, cities, sides }: Board, side: number, { sighted }: Lookout): unknown[] {
  return [...sighted].map((tile) => {
    const city = cities.get(tile);
    return city ? [city.size, city.industry, sides[city.owner] === side || city.owner] : ground[tile];
  });
}

function differ<T>([changed, original]: readonly T[], read: (twin: T) => unknown): boolean {
  return JSON.stringify(read(changed)) !== JSON.stringify(read(original));
}
