/** Putting a world of few units back as it was, by touching only the tiles that they stood on or explored. */
import type { Salt } from "../../../../core/draw.ts";
import type { Board } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { UNEXPLORED } from "../../model/ground.ts";
import type { City, Unit } from "../../model/pieces.ts";
import { copyKnown, type View } from "../../view/view.ts";
import { copy, copyPiece, type World } from "../world.ts";

export class Rewind {
  readonly start: World;
  private readonly live: World;
  /** By seat: the tiles explored since the start. */
  private readonly explored: Tile[][];

  constructor(live: World) {
    this.start = copy(live);
    this.live = live;
    this.explored = live.staffs.map(() => []);
  }

  /** Call after every turn, before its news is replaced. */
  noteTurn(): void {
    for (const { view, news } of this.live.staffs) for (const tile of news.tiles) this.explored[view.seat].push(tile);
  }

  /** The world at its start, with these dice. It takes over the boards of the world before it. */
  restore(dice: Salt): World {
    const { board, staffs } = this.live;
    const { schedule, turn, gazette, scores, out, outcome } = this.start;
    restoreBoard(board, this.start.board, copyPiece, (city) => ({ ...city }));
    for (const staff of staffs) {
      const { view, ids } = staff;
      const old = this.start.staffs[view.seat];
      const explored = this.explored[view.seat];
      for (const tile of explored) view.board.ground[tile] = UNEXPLORED;
      explored.length = 0;
      restoreView(view, old.view);
      ids.length = old.ids.length;
      for (let id = 0; id < ids.length; id++) ids[id] = old.ids[id];
      staff.nextId = old.nextId;
      staff.news = old.news;
    }
    return { board, dice, schedule, staffs, turn, gazette, scores, out, outcome };
  }
}

/** A known city is replaced and never changed, so it needs no copy. */
function restoreView(view: View, old: View): void {
  restoreBoard(view.board, old.board, copyKnown, (city) => city);
  view.watchers.set(old.watchers);
  view.turn = old.turn;
  view.works = old.works;
  view.manpower = old.manpower;
  view.plans = old.plans;
  view.scores = old.scores;
  view.out = old.out;
  view.outcome = old.outcome;
}

function restoreBoard<U extends Unit, C extends City>(
  board: Board<U, C>,
  old: Board<U, C>,
  copyUnit: (unit: U) => U,
  copyCity: (city: C) => C,
): void {
  const { units, cities } = board;
  for (const unit of units) if (unit) restoreTile(board, old, unit.tile);
  units.length = old.units.length;
  for (let id = 1; id < units.length; id++) {
    const unit = old.units[id];
    units[id] = unit && copyUnit(unit);
    if (unit) restoreTile(board, old, unit.tile);
  }
  board.guns.set(old.guns);
  if (cities.size !== old.cities.size) cities.clear();
  for (const city of old.cities.values()) cities.set(city.tile, copyCity(city));
}

function restoreTile(board: Board, old: Board, tile: Tile): void {
  board.first[tile] = old.first[tile];
  board.count[tile] = old.count[tile];
  board.holder[tile] = old.holder[tile];
  board.control[tile] = old.control[tile];
}
