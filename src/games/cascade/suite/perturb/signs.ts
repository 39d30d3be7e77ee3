/** The differences between two twins' units and fights that a side was placed to make out. */
import type { Seat } from "../../../../core/game.ts";
import type { Board } from "../../model/board.ts";
import { distance, type Grid, type Tile } from "../../model/grid.ts";
import type { Piece } from "../../rules/world.ts";
import type { Chronicle, Fight } from "./chronicle.ts";
import { differ } from "./differ.ts";
import type { Intent } from "./intent.ts";
import { bandOf, type Lookout } from "./lookout.ts";

type Twin = Chronicle & Intent;

/** One turn of both twins, the changed one first. */
export interface Turn {
  readonly grid: Grid;
  readonly seat: Seat;
  readonly side: number;
  readonly twins: readonly Twin[];
  readonly lookout: Lookout;
  readonly close: readonly Fight[];
  /** The marks of the units that may be read exactly, for having fought last turn. */
  readonly fought: ReadonlySet<number>;
  /** Whether an ally had other orders, stocks or ledgers in the turn. Only then can its units excuse anything. */
  readonly wayward: boolean;
}

/** Whether a side may learn a fight's exact figures: it is its own, or is fire that it sees fall. */
export function isClose({ type, actor, from, area }: Fight, side: number, { sighted, trodden }: Lookout): boolean {
  if (type === "clash" || type === "reaction") return trodden.has(from) || trodden.has(area[0]);
  const own = actor?.unit.side === side;
  if (type === "flak") return own;
  return (own && type === "salvo") || area.some((tile) => sighted.has(tile));
}

/** Whether the dice have a say in what comes of a fight. Shells on an empty tile, and Flak, need none. */
export function isChancy({ type, to }: Fight, twins: readonly Twin[], { cities }: Board): boolean {
  if (type === "strike") return cities.has(to);
  if (type !== "bombardment") return type !== "flak";
  return twins.some(({ trails }) => [...trails.values()].some(({ tiles }) => tiles.includes(to)));
}

/** The fights that others began and the side saw an end of. */
export function fightsSeen(turn: Turn, twin: Twin): unknown[] {
  const { sighted } = turn.lookout;
  return twin.fights.flatMap(({ type, actor, from, to, area, course }) => {
    // A stack that gives way can fall back into sight, which shows when it was attacked.
    const spill = /broke|withdrew/.test(course) ? turn.grid.neighbours[to] : [];
    const seen = type === "flak" ? sighted.has(to) : [from, ...area, ...spill].some((tile) => sighted.has(tile));
    // Who reacts is the enemy's doing, so long as the friend that drew the fire stepped there in both twins.
    const drawn =
      type === "reaction" && turn.twins.every(({ trails }) => actor && trails.get(actor.unit.mark)?.tiles.includes(to));
    return seen && actor && (drawn || mayExcuse(turn, actor.unit))
      ? [[type, actor.unit.mark, twin.hurried(actor), from, to, course]]
      : [];
  });
}

/** Whether supply reached a friend in one twin alone, though every friend went the same way in both. */
export function supplyShows({ side, twins }: Turn): boolean {
  const friends = twins.map(({ trails }) => [...trails.values()].filter(({ unit }) => unit.side === side));
  return (
    differ(friends, (trails) =>
      trails.flatMap(({ after }) => (after?.unsupplied ? [after.mark, after.unsupplied] : [])),
    ) &&
    !differ(friends, (trails) => trails.flatMap(({ before, tiles, after }) => (before ? [tiles, after?.works] : [])))
  );
}

/** Whether another seat's unit differs between the twins in a way that the side could tell. */
export function unitShows(turn: Turn, mark: number): boolean {
  const { twins, lookout, close, fought } = turn;
  const pair = twins.map((twin) => ({ twin, trail: twin.trails.get(mark) }));
  const trails = pair.flatMap(({ trail }) => trail ?? []);
  const { unit } = trails[0];
  if (!mayExcuse(turn, unit)) return false;
  const tiles = trails.flatMap((trail) => trail.tiles);
  const within = (area: ReadonlySet<Tile>): boolean => tiles.some((tile) => area.has(tile));
  const seen = within(lookout.sighted);
  const engaged = close.some((fight) => takesPart(turn, fight, unit, tiles));
  if (!seen && !engaged) return false;

  const differsIn = (read: (piece: Piece) => unknown): boolean =>
    differ(pair, ({ trail }) => [trail?.before, trail?.after].map((piece) => piece && read(piece)));
  if (
    differ(
      pair,
      ({ trail }) => trail && [trail.unit.type.kind, trail.unit.owner, trail.tiles, trail.fate, !trail.after],
    )
  )
    return true;
  if (differ(pair, ({ twin, trail }) => trail && twin.hurried(trail))) return true;
  const looks = differsIn(({ stance, works, unsupplied, strength }) => [stance, works, unsupplied, bandOf(strength)]);
  const figures = looks || differsIn(({ strength, disorder }) => [strength, disorder]);
  if (unit.side === turn.side)
    return figures || differsIn(({ banked }) => banked) || differ(pair, ({ twin, trail }) => trail && twin.ways(trail));
  if (!figures) return false;
  const isHurt = ({ from, area }: Fight): boolean => [from, ...area].some((tile) => tiles.includes(tile));
  const hurt = twins.some(({ fights }) => fights.some(isHurt));
  return engaged || fought.has(mark) || ((looks || hurt) && within(lookout.adjacent));
}

function mayExcuse({ seat, side, wayward }: Turn, unit: Piece): boolean {
  return unit.side !== side || (wayward && unit.owner !== seat);
}

/** Whether a unit that stood on these tiles could have had a hand in a close fight's figures. */
function takesPart({ grid, lookout }: Turn, fight: Fight, unit: Piece, tiles: readonly Tile[]): boolean {
  const { type, actor, to, area } = fight;
  if (actor?.unit.mark === unit.mark) return true;
  if (type === "flak") return unit.type.kind === "flak" && tiles.some((tile) => area.includes(tile));
  // Supporters stand beside the target, and guns within their range of it.
  if (type === "clash" || type === "reaction")
    return tiles.some((tile) => distance(grid, tile, to) <= Math.max(1, unit.type.support));
  return type !== "strike" && tiles.some((tile) => area.includes(tile) && lookout.sighted.has(tile));
}
