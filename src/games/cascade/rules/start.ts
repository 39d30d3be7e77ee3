/** The world on its first turn. */
import type { Salt } from "../../../core/draw.ts";
import { makeBoard, sideOf } from "../model/board.ts";
import { gridOf } from "../model/grid.ts";
import { CITY } from "../model/ground.ts";
import { BLANK_LEDGER, type City, NEUTRAL, VETERAN } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import type { Settlement, Theatre } from "../model/theatre.ts";
import { NO_GAZETTE, NO_SCORE } from "../model/victory.ts";
import { makeNews } from "../view/update.ts";
import { makeView, NEVER, type Opening } from "../view/view.ts";
import { raise } from "./forces.ts";
import { asKnownTo } from "./glimpse.ts";
import { postWatcher } from "./sight.ts";
import { situate } from "./situation.ts";
import { standings } from "./tracks.ts";
import { brief } from "./upkeep.ts";
import type { Piece, Staff, World } from "./world.ts";

export function startWorld(theatre: Theatre, dice: Salt): World {
  const { width, height, sides, schedule, turn = 1 } = theatre;
  const board = makeBoard<Piece, City>(gridOf(width, height), sides);
  const cities = theatre.cities.map(found);
  board.ground.set(theatre.ground);
  for (const city of cities) board.cities.set(city.tile, city);
  const staffs = sides.map((_, seat) => makeStaff({ seat, width, height, sides, schedule }, cities, turn));
  const world: World = {
    board,
    dice,
    schedule,
    staffs,
    turn,
    gazette: NO_GAZETTE,
    scores: [],
    out: [],
    outcome: null,
  };

  for (const unit of theatre.units) raise(world, unit, VETERAN);
  for (const city of cities) postWatcher(world, sideOf(board, city.owner), city.tile, RULES.sight.city, 1);
  world.scores = standings(world).map((standing) => ({ ...NO_SCORE, standing, tenure: standing * (turn - 1) }));
  situate(world, theatre);
  brief(world);
  for (const staff of staffs) staff.news = makeNews(null, true);
  return world;
}

function found({ tile, name, size, landmark, capital, owner, industry, build, integration, sunk }: Settlement): City {
  const city: City = {
    tile,
    name,
    size,
    landmark,
    capital,
    owner,
    industry,
    founder: owner,
    loyalty: 0,
    ...BLANK_LEDGER,
  };
  city.integration = owner === NEUTRAL ? 0 : (integration ?? 100);
  city.build = sunk === undefined ? (build ?? null) : "greatWork";
  city.repeat = !!build;
  return city;
}

/** A seat starts out knowing where the capitals and Landmarks are, and whose each capital is. */
function makeStaff(opening: Opening, cities: readonly City[], turn: number): Staff {
  const view = makeView(opening);
  view.turn = turn;
  view.works = RULES.economy.works;
  view.manpower = RULES.economy.manpower;
  for (const city of cities) {
    if (!city.landmark && city.capital === null) continue;
    view.board.ground[city.tile] = CITY;
    view.board.cities.set(city.tile, {
      ...asKnownTo(opening.seat, city, NEVER),
      owner: city.capital ?? NEUTRAL,
      industry: 0,
    });
  }
  return { view, news: makeNews(null), ids: [0], nextId: 1 };
}
