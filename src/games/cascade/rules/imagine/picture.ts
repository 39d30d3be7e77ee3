/**
 * One complete guess at what a seat cannot see: the land, every unit, and the dice. It is drawn once, and then serves
 * for a whole world or for any number of fronts.
 */
import type { Draw, Salt } from "../../../../core/draw.ts";
import { sideOf, unitsOf } from "../../model/board.ts";
import { distance, type Tile, tilesWithin } from "../../model/grid.ts";
import { STEP_COST } from "../../model/ground.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";
import type { Deployment } from "../../model/theatre.ts";
import { likelyCase } from "../../view/predictor.ts";
import { inSight, type KnownUnit, REMEMBERED, type View } from "../../view/view.ts";
import { imagineLand, type Land } from "./land.ts";

export interface HiddenUnit extends Deployment {
  /** The remembered contact that it is, if it is one. */
  readonly id?: UnitId;
}

/**
 * All of the rivals' units that are out of sight. One that cannot be on its tile stands on the nearest where it can,
 * or is left out if none is near. Neutral Militia need not be guessed.
 */
export interface Guess {
  readonly units: readonly HiddenUnit[];
}

/** A unit of a picture. Its id is the seat's own, or one above all of those if the seat has never met it. */
export interface Figure extends Deployment {
  readonly id: UnitId;
}

export interface Picture extends Land {
  /** A picture is good only until this view changes. */
  readonly view: View;
  /** Lowest id first. */
  readonly figures: readonly Figure[];
  readonly dice: Salt;
}

/** How far a hidden unit is moved to find a tile that could hide it. */
const LEEWAY = 5;
const WORDS = 0x1_0000_0000;

export function drawPicture(view: View, draw: Draw, guess?: Guess): Picture {
  const land = imagineLand(view, draw);
  const known = unitsOf(view.board);
  const remembered = known.filter(({ sight }) => sight === REMEMBERED).map((unit) => likely(view, unit));
  const inView = known.filter(({ sight }) => sight !== REMEMBERED).map((unit) => likely(view, unit));
  const guessed = guess ? [...guess.units, ...remembered.filter(({ owner }) => owner === NEUTRAL)] : remembered;
  const manned = new Set(guessed.map(({ tile }) => tile));
  const garrisons = [...land.cities.values()]
    .filter(({ tile, size }) => size !== "ruins" && !inSight(view, tile) && !manned.has(tile))
    .filter(({ owner }) => owner === NEUTRAL || !guess)
    .map(({ tile, owner }): HiddenUnit => ({ kind: "militia", owner, tile }));
  const figures = [...inView, ...hide(view, land, [...garrisons, ...guessed])].sort((a, b) => a.id - b.id);
  const word = (n: number): number => draw(view.turn, n, "imagined dice", WORDS) | 0;
  return { ...land, view, figures, dice: [word(0), word(1), word(2), word(3)] };
}

function likely({ turn }: View, unit: KnownUnit): Figure {
  const { id, type, owner, tile, stance } = unit;
  const { strength, disorder, works, unsupplied } = likelyCase(unit, turn);
  return { id, kind: type.kind, owner, tile, strength, disorder, works, unsupplied, stance };
}

/** Gives each unit an id, and a tile on which it could be without the seat seeing it. */
function hide(view: View, { ground, cities }: Land, units: readonly HiddenUnit[]): Figure[] {
  const { board } = view;
  const stacks = new Map<Tile, { side: number; count: number }>();
  const named = new Set<UnitId>();
  const figures: Figure[] = [];
  let nextId = board.units.length;
  for (const unit of units) {
    const side = sideOf(board, unit.owner);
    if (side === undefined || side === view.side || board.ground[unit.tile] === undefined)
      throw new Error(`no hidden unit can be seat ${unit.owner}'s and on tile ${unit.tile}`);
    const contact = board.units[unit.id ?? 0];
    const isContact = contact?.type.kind === unit.kind && contact.owner === unit.owner;
    const placed = isContact && (contact.sight !== REMEMBERED || named.has(contact.id));
    if (placed || view.out.includes(unit.owner) || (unit.strength ?? 100) < 1) continue;
    const canHide = (tile: Tile): boolean => {
      if (inSight(view, tile) || STEP_COST[ground[tile]] === 0) return false;
      const [stack, city] = [stacks.get(tile), cities.get(tile)];
      if (city && city.size !== "ruins" && sideOf(board, city.owner) !== side) return false;
      return !stack || (stack.side === side && stack.count < RULES.stack);
    };
    const tile = nearest(view, unit.tile, unit.owner === NEUTRAL ? 0 : LEEWAY, canHide);
    if (tile === undefined) continue;
    stacks.set(tile, { side, count: (stacks.get(tile)?.count ?? 0) + 1 });
    const id = isContact ? contact.id : nextId++;
    named.add(id);
    const strength = Math.min(100, Math.round(unit.strength ?? 100));
    figures.push({ ...unit, id, tile, strength, works: tile === unit.tile ? unit.works : 0 });
  }
  return figures;
}

function nearest(
  { board: { grid } }: View,
  to: Tile,
  within: number,
  suits: (tile: Tile) => boolean,
): Tile | undefined {
  if (suits(to)) return to;
  for (let radius = 1; radius <= within; radius++) {
    const tile = tilesWithin(grid, to, radius).find((each) => distance(grid, to, each) === radius && suits(each));
    if (tile !== undefined) return tile;
  }
  return undefined;
}
