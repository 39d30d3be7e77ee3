/** A world as plain data. Each seat's knowledge is saved as one whole update, the form in which it is also sent. */
import { enrol, makeBoard, place, reserveIds, unitsOf } from "../model/board.ts";
import type { Tile } from "../model/grid.ts";
import type { City, UnitId } from "../model/pieces.ts";
import type { UnitKind } from "../model/table.ts";
import { absorb, copyNews, describeAll, type News, type Update } from "../view/update.ts";
import { makePiece } from "./forces.ts";
import type { Piece, Staff, World } from "./world.ts";

interface SavedStaff extends Pick<Staff, "ids" | "nextId"> {
  readonly knowledge: Update;
  readonly news: Omit<News, "units" | "cities"> & { readonly units: UnitId[]; readonly cities: Tile[] };
}

interface SavedWorld extends Pick<World, "dice"> {
  readonly ground: number[];
  readonly cities: City[];
  readonly units: (Omit<Piece, "type" | "side" | "next" | "spent"> & { readonly kind: UnitKind })[];
  /** The id that the next unit will get. */
  readonly nextId: UnitId;
  readonly staffs: SavedStaff[];
}

export function save({ board, dice, staffs }: World): unknown {
  const saved: SavedWorld = {
    dice,
    ground: Array.from(board.ground),
    cities: [...board.cities.values()],
    units: unitsOf(board).map(({ type, side: _side, next: _next, spent: _spent, ...unit }) => ({
      kind: type.kind,
      ...unit,
    })),
    nextId: board.units.length,
    staffs: staffs.map(({ view, news, ids, nextId }) => ({
      knowledge: describeAll(view),
      news: { ...news, units: [...news.units].sort((a, b) => a - b), cities: [...news.cities].sort((a, b) => a - b) },
      ids,
      nextId,
    })),
  };
  return JSON.parse(JSON.stringify(saved));
}

/** What is public, such as the turn and the scores, is saved once for each seat and read from the first. */
export function load(data: unknown): World {
  const saved: SavedWorld = JSON.parse(JSON.stringify(data));
  const staffs = saved.staffs.map(({ knowledge, news, ids, nextId }) => ({
    view: absorb(undefined, knowledge),
    news: copyNews(news),
    ids,
    nextId,
  }));
  const { opening, turn, gazette, scores, out, outcome, board: known } = staffs[0].view;
  const board = makeBoard<Piece, City>(known.grid, opening.sides);
  board.ground.set(saved.ground);
  for (const city of saved.cities) board.cities.set(city.tile, city);
  for (const facts of saved.units) {
    const unit = makePiece(board, facts.id, facts, facts.fielded, facts.mark);
    unit.banked = facts.banked;
    enrol(board, unit);
    place(board, unit, unit.tile);
  }
  reserveIds(board, saved.nextId);
  return {
    board,
    dice: saved.dice,
    schedule: opening.schedule,
    staffs,
    turn,
    gazette,
    scores,
    out,
    outcome,
  };
}
