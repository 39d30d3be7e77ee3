/**
 * Who could strike each enemy stack this turn, and from where. It reads any board for either side, so the same
 * judgement gives the planner's attacks, an imagined enemy's, and the threats that a rollout ends with.
 */
import { type Board, heldByEnemy, inEnemyZone, isHelpless, sideBit, stackAt, tilesHeld } from "../../../model/board.ts";
import { anyWithin, distance, type Tile } from "../../../model/grid.ts";
import { initiativeOf } from "../../../model/initiative.ts";
import { allowance, flood } from "../../../model/movement.ts";
import type { Unit } from "../../../model/pieces.ts";
import { isReadyToWithdraw, retreatTiles } from "../../../model/retreat.ts";
import { RULES } from "../../../model/table.ts";
import type { Blow, Body, Mark } from "./run.ts";

/** A board, and how one side reads it. */
export interface Arena {
  readonly board: Board;
  readonly turn: number;
  bodyOf(unit: Unit): Body;
  /** The value of taking the city on a tile, or 0. */
  prize(tile: Tile): number;
  /** Per mille: that a stack which could march off before an attack will not. */
  stays(enemy: Unit): number;
  /** Whether it knows that a stack with no way out is destroyed. */
  readonly seesTraps: boolean;
}

export interface Fighter {
  readonly unit: Unit;
  readonly body: Body;
  /** It fights only from where it stands. */
  readonly rooted: boolean;
  /** What it gives up by fighting from a tile. */
  cost(post: Tile): number;
}

export interface Part extends Blow {
  readonly fighter: Fighter;
  readonly post: Tile;
  /** Lower acts sooner. */
  readonly rank: number;
  readonly cost: number;
}

export interface Opening extends Mark {
  readonly tile: Tile;
  readonly units: readonly Unit[];
  /** The tile that each bit of `exits` stands for. */
  readonly ways: readonly Tile[];
  /** For each who could attack, its parts from the likeliest post and from the next. */
  readonly attackers: (readonly Part[])[];
  readonly backers: Fighter[];
}

/** Per mille: that an attack still lands on a stack that has been driven back a tile. */
const CHASE = { armour: 850, near: 550, far: 100 };
const PLACES = 1 << 22;

export function findOpenings(arena: Arena, fighters: readonly Fighter[]): Opening[] {
  const { board } = arena;
  const openings = new Map<Tile, Opening>();
  const openingAt = (tile: Tile): Opening => {
    const opening = openings.get(tile) ?? makeOpening(arena, tile);
    openings.set(tile, opening);
    return opening;
  };
  for (const fighter of fighters) {
    const { unit } = fighter;
    const enemies = ~sideBit(unit.side);
    if (!anyWithin(board.grid, board.control, unit.tile, radiusOf(unit), enemies)) continue;
    const held = tilesHeld(board, unit.tile, radiusOf(unit), enemies).filter((tile) => !isHelpless(board, tile));
    for (const tile of held)
      if (distance(board.grid, tile, unit.tile) <= unit.type.support) openingAt(tile).backers.push(fighter);
    if (unit.type.range > 0) continue;
    const points = fighter.rooted ? undefined : flood(board, unit).points;
    const found = held.map((tile) => postsFor(board, unit, tile, points));
    for (const [index, posts] of found.entries()) {
      if (posts.length === 0) continue;
      const opening = openingAt(held[index]);
      // An attack on a city follows up into it, which would leave a keeper's own empty.
      if (fighter.rooted && opening.prize > 0) continue;
      opening.attackers.push(posts.map((post) => partOf(arena, opening, fighter, post, true)));
    }
  }
  return [...openings.values()].filter(({ attackers }) => attackers.length > 0);
}

/** A fighter's cheapest marches that close some of the ways out that are still `open`, one for each set of them. */
export function closingParts(arena: Arena, opening: Opening, fighter: Fighter, open: number): Part[] {
  const { board } = arena;
  const { unit } = fighter;
  if (fighter.rooted || unit.type.range > 0) return [];
  if (distance(board.grid, unit.tile, opening.tile) > radiusOf(unit) + 2) return [];
  const posts = flood(board, unit).tiles.filter(
    (post) => post !== unit.tile && !heldByEnemy(board, unit.side, post) && closedBy(board, opening, post) & open,
  );
  const cheapest = new Map<number, Part>();
  for (const post of posts) {
    const part = partOf(arena, opening, fighter, post, false);
    const other = cheapest.get(part.closes & open);
    if (!other || part.cost < other.cost) cheapest.set(part.closes & open, part);
  }
  return [...cheapest.values()];
}

/** The farthest that a unit could strike, by road all the way. */
export function radiusOf(unit: Unit): number {
  return Math.max(unit.type.range, Math.ceil(allowance(unit) / RULES.movement.road));
}

function makeOpening(arena: Arena, tile: Tile): Opening {
  const { board } = arena;
  const units = stackAt(board, tile);
  const ways = arena.seesTraps ? retreatTiles(board, tile) : [tile];
  return {
    ground: board.ground[tile],
    stack: units.filter(({ type }) => !type.helpless).map((unit) => arena.bodyOf(unit)),
    exits: (1 << ways.length) - 1,
    withdraws: units.every(isReadyToWithdraw),
    prize: arena.prize(tile),
    baggage: units.reduce((sum, unit) => sum + (unit.type.helpless ? arena.bodyOf(unit).worth : 0), 0),
    tile,
    units,
    ways,
    attackers: [],
    backers: [],
  };
}

/** The two tiles beside a target that are cheapest to strike from, the straighter first among equals. */
function postsFor({ grid }: Board, unit: Unit, target: Tile, points: Int8Array | undefined): Tile[] {
  if (distance(grid, unit.tile, target) === 1) return [unit.tile];
  if (!points) return [];
  const { x, y } = grid;
  const ease = (post: Tile): number =>
    32 * points[post] - Math.abs(x[post] - x[unit.tile]) - Math.abs(y[post] - y[unit.tile]);
  return grid.neighbours[target]
    .filter((post) => points[post] > 0)
    .sort((a, b) => ease(b) - ease(a))
    .slice(0, 2);
}

function partOf(arena: Arena, opening: Opening, fighter: Fighter, post: Tile, attacks: boolean): Part {
  const { board, turn } = arena;
  const { unit, body } = fighter;
  const initiative = initiativeOf(board, unit, turn, !attacks);
  const place = turn % 2 === 0 ? PLACES - 1 - unit.tile : unit.tile;
  return {
    body,
    attacks,
    closes: closedBy(board, opening, post),
    sure: sureOf(arena, opening, initiative),
    chase: fighter.rooted ? 0 : unit.type.armoured ? CHASE.armour : post === unit.tile ? CHASE.near : CHASE.far,
    fighter,
    post,
    rank: place - PLACES * initiative,
    cost: fighter.cost(post),
  };
}

/** An enemy's own stack keeps a tile open. */
function closedBy({ grid, count }: Board, { ways }: Opening, post: Tile): number {
  let bits = 0;
  for (let i = 0; i < ways.length; i++) if (count[ways[i]] === 0 && distance(grid, ways[i], post) <= 1) bits |= 1 << i;
  return bits;
}

/** A stack that acts first may be gone. A garrison stays. */
function sureOf(arena: Arena, { tile, units: [enemy], prize }: Opening, initiative: number): number {
  const march = inEnemyZone(arena.board, enemy.side, tile) ? 0 : RULES.initiative.march;
  const theirs = enemy.type.initiative + march;
  if (prize > 0 || theirs < initiative) return 1000;
  return theirs === initiative ? (1000 + arena.stays(enemy)) >> 1 : arena.stays(enemy);
}
