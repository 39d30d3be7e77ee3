/** The whole truth of a game: the board as it is, and beside it what each seat knows and has ordered. */
import type { Salt } from "../../../core/draw.ts";
import type { Outcome, Seat } from "../../../core/game.ts";
import { type Board, copyBoard } from "../model/board.ts";
import type { Unit, UnitId } from "../model/pieces.ts";
import type { Gazette, Schedule, Score } from "../model/victory.ts";
import type { Event } from "../view/events.ts";
import { copyNews, type News } from "../view/update.ts";
import { copyView, type KnownUnit, type View } from "../view/view.ts";

export interface Piece extends Unit {
  /** The subject of its draws. It comes from where and when the unit was raised, and from no counter. */
  readonly mark: number;
}

/** One seat's headquarters. Its view is also the only record of its standing orders, Works and Manpower. */
export interface Staff {
  readonly view: View;
  news: News;
  /** By true id: the seat's own id for that unit, or 0 if it has not met it. */
  readonly ids: UnitId[];
  nextId: UnitId;
}

export interface World {
  readonly board: Board<Piece>;
  readonly dice: Salt;
  readonly schedule: Schedule;
  /** By seat. */
  readonly staffs: readonly Staff[];
  turn: number;
  /** The rest are public, and are replaced rather than changed, so views can share them. */
  gazette: Gazette;
  scores: readonly Score[];
  out: readonly Seat[];
  outcome: Outcome | null;
}

/** A seat's own record of a unit, if it has one. */
export function knownAs({ view, ids }: Staff, unit: Piece): KnownUnit | undefined {
  return view.board.units[ids[unit.id] ?? 0];
}

export function isAlive(world: World, unit: Piece): boolean {
  return world.board.units[unit.id] === unit;
}

/** Copies share only what is never changed in place: the grid, orders, routes, and news of a turn already played. */
export function copy({ board, dice, schedule, staffs, turn, gazette, scores, out, outcome }: World): World {
  // biome-ignore format: in the order of `startWorld`, so that copies have the same shape
  return { board: copyBoard(board, copyPiece), dice, schedule, staffs: staffs.map(copyStaff), turn, gazette, scores, out, outcome };
}

function copyStaff({ view, news, ids, nextId }: Staff): Staff {
  return { view: copyView(view), news: copyNews(news), ids: ids.slice(), nextId };
}

/** Spelt out in the order of `makePiece`, so that copies have the same shape. */
export function copyPiece(unit: Piece): Piece {
  const { id, type, owner, side, tile, next, strength, disorder, works, unsupplied, stance, fielded, spent } = unit;
  const { banked, mark } = unit;
  // biome-ignore format: one line, as above
  return { id, type, owner, side, tile, next, strength, disorder, works, unsupplied, stance, fielded, spent, banked, mark };
}

export function amendScore(world: World, side: number, changes: Partial<Score>): void {
  world.scores = world.scores.map((score, index) => (index === side ? { ...score, ...changes } : score));
}

/** Tells every seat of something public. */
export function announce({ staffs }: World, event: Event): void {
  for (const { news } of staffs) news.events.push(event);
}
