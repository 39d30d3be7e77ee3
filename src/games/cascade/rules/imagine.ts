/**
 * A world that a view could have come from.
 *
 * One id serves everywhere: a unit that a seat knows of when the world is made has the same id on that seat's board
 * as on the true one, and in a whole world it is the id that the imagining seat uses. Only a unit that a seat meets
 * later is numbered afresh, as in any game.
 */
import type { Draw } from "../../../core/draw.ts";
import { enrol, makeBoard, place, reserveIds, sideOf, sightRadius } from "../model/board.ts";
import { type City, VETERAN } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import { makeNews } from "../view/update.ts";
import { alarmSites, copyView, makeView, NEVER, type View } from "../view/view.ts";
import { makePiece } from "./forces.ts";
import { glimpse, glimpseCity } from "./glimpse.ts";
import { drawPicture, type Figure, type Guess, type Picture } from "./imagine/picture.ts";
import type { Numbering } from "./imagine/renumber.ts";
import { postWatcher, showTile } from "./sight.ts";
import { brief } from "./upkeep.ts";
import type { Piece, Staff, World } from "./world.ts";

/** Without a guess, contacts are where they were last seen, and every other city out of sight has a Militia. */
export function imagine(view: View, draw: Draw, guess?: Guess): World {
  const picture = drawPicture(view, draw, guess);
  return enact(picture, copyView(view), picture.figures, picture.cities.values(), (id) => id);
}

/** A world of some of a picture's units and cities. `own` becomes the seat's knowledge, and is numbered by `idOf`. */
export function enact(
  picture: Picture,
  own: View,
  figures: readonly Figure[],
  cities: Iterable<City>,
  idOf: Numbering,
): World {
  const { opening, turn, gazette, scores, out, outcome } = own;
  const board = makeBoard<Piece, City>(own.board.grid, opening.sides);
  board.ground.set(picture.ground);
  for (const city of cities) board.cities.set(city.tile, { ...city });
  const pieces = figures.map((figure) => {
    const known = own.board.units[idOf(figure.id)];
    // Marked by the picture's id, so that a unit has the same luck in every front.
    const piece = makePiece(board, idOf(figure.id), figure, known?.fielded ?? VETERAN, figure.id);
    piece.banked = known?.banked ?? 0;
    enrol(board, piece);
    return piece;
  });
  reserveIds(board, own.board.units.length);
  const staffs = opening.sides.map((_, seat): Staff => {
    const view = seat === own.seat ? own : makeView({ ...opening, seat });
    const ids = view.board.units.map((known) => known?.id ?? 0);
    return { view, news: makeNews(null), ids, nextId: 1 };
  });
  // biome-ignore format: in the order of `startWorld`, so that worlds have the same shape
  const world: World = { board, dice: picture.dice, schedule: opening.schedule, staffs, turn, gazette, scores, out, outcome };
  const others = { ...world, staffs: staffs.filter(({ view }) => view !== own) };
  survey(others, own, pieces);
  for (const piece of pieces) place(board, piece, piece.tile);
  for (const staff of others.staffs) introduce(staff, pieces);
  for (const staff of staffs) {
    staff.nextId = board.units.length;
    staff.news = makeNews(null, true);
  }
  return world;
}

/** The other seats know the land that they see and the cities that are public. An ally knows all that the seat does. */
function survey(others: World, own: View, pieces: readonly Piece[]): void {
  const { board } = others;
  // The board stands empty, so this gives them the date and the news and no more.
  brief({ ...others, board: { ...board, units: [] } });
  for (const staff of others.staffs) {
    const { view } = staff;
    const allied = view.side === own.side;
    view.manpower = RULES.economy.manpower;
    if (allied) view.board.ground.set(own.board.ground);
    for (const city of board.cities.values()) {
      if (!city.landmark && city.capital === null && !(allied && own.board.cities.has(city.tile))) continue;
      view.board.ground[city.tile] = board.ground[city.tile];
      glimpseCity(staff, city, NEVER);
    }
    for (const tile of alarmSites(others.gazette, view.side)) showTile(others, staff, tile, 1);
  }
  for (const city of board.cities.values())
    postWatcher(others, sideOf(board, city.owner), city.tile, RULES.sight.city, 1);
  for (const piece of pieces) postWatcher(others, piece.side, piece.tile, sightRadius(board, piece), 1);
}

/** Friends come first, since how well an enemy is seen depends on who stands beside it. */
function introduce(staff: Staff, pieces: readonly Piece[]): void {
  for (const friends of [true, false])
    for (const piece of pieces) {
      if ((piece.side === staff.view.side) !== friends) continue;
      staff.nextId = piece.id;
      glimpse(staff, piece);
    }
}
