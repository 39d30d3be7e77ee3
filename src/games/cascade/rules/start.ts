/** The world on its first turn. */
import type { Salt } from "../../../core/draw.ts";
import { makeBoard, sideOf } from "../model/board.ts";
import { gridOf } from "../model/grid.ts";
import { CITY } from "../model/ground.ts";
import { type City, NEUTRAL, standingOf, VETERAN } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import type { Settlement, Theatre } from "../model/theatre.ts";
import { makeNews } from "../view/update.ts";
import { makeView, NEVER, type Opening } from "../view/view.ts";
import { standings } from "./ending.ts";
import { raise } from "./forces.ts";
import { fromOutside } from "./glimpse.ts";
import { postWatcher } from "./sight.ts";
import { brief } from "./upkeep.ts";
import type { Piece, Staff, World } from "./world.ts";

export function startWorld(theatre: Theatre, dice: Salt): World {
  const { width, height, sides, schedule } = theatre;
  const board = makeBoard<Piece, City>(gridOf(width, height), sides);
  const cities = theatre.cities.map(found);
  board.ground.set(theatre.ground);
  for (const city of cities) board.cities.set(city.tile, city);
  const totalStanding = cities.reduce((sum, city) => sum + standingOf(city), 0);
  const staffs = sides.map((_, seat) => makeStaff({ seat, width, height, sides, schedule, totalStanding }, cities));
  const world: World = { board, dice, schedule, totalStanding, staffs, turn: 1, scores: [], out: [], outcome: null };

  for (const unit of theatre.units) raise(world, unit, VETERAN);
  for (const city of cities) postWatcher(world, sideOf(board, city.owner), city.tile, RULES.sight.city, 1);
  world.scores = standings(world).map((standing) => ({ standing, tenure: 0, vigil: 0 }));
  brief(world);
  for (const staff of staffs) staff.news = makeNews(null, true);
  return world;
}

function found({ tile, name, size, landmark, capital, owner, industry, build }: Settlement): City {
  return {
    tile,
    name,
    size,
    landmark,
    capital,
    owner,
    industry,
    build: build ?? null,
    repeat: !!build,
    progress: 0,
    ordered: 0,
  };
}

/** A seat starts out knowing where the capitals and Landmarks are, and whose each capital is. */
function makeStaff(opening: Opening, cities: readonly City[]): Staff {
  const view = makeView(opening);
  view.works = RULES.economy.works;
  view.manpower = RULES.economy.manpower;
  for (const city of cities) {
    if (!city.landmark && city.capital === null) continue;
    view.board.ground[city.tile] = CITY;
    view.board.cities.set(city.tile, {
      ...fromOutside(city),
      owner: city.capital ?? NEUTRAL,
      industry: 0,
      seen: NEVER,
    });
  }
  return { view, news: makeNews(null), ids: [0], nextId: 1 };
}
