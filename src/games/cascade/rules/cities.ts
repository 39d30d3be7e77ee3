/** A city changing hands, and what happens in it afterwards: Integration, Unrest, levies and razing. */
import type { Seat } from "../../../core/game.ts";
import { foreignCity, sideOf, stackAt } from "../model/board.ts";
import { garrisonShort, isIntegrated, lootOf } from "../model/economy.ts";
import { BLANK_LEDGER, type City, NEUTRAL, VETERAN } from "../model/pieces.ts";
import { retreatTile } from "../model/retreat.ts";
import { CITY_TABLE, RULES, UNITS } from "../model/table.ts";
import { razeFault } from "../view/city-faults.ts";
import type { Event } from "../view/events.ts";
import { inSight } from "../view/view.ts";
import { rout } from "./assault.ts";
import { raise } from "./forces.ts";
import { publishCity } from "./glimpse.ts";
import { postWatcher } from "./sight.ts";
import { amendScore, type Piece, type Staff, type World } from "./world.ts";

/** Takes the city that a unit stands in, if it is an enemy's. That costs it an Industry level. */
export function captureBy(world: World, unit: Piece): void {
  const city = unit.type.line ? foreignCity(world.board, unit.side, unit.tile) : undefined;
  if (!city) return;
  city.industry = Math.max(1, city.industry - 1);
  handOver(world, city, unit.owner);
}

/** The work in progress is lost. The old owner sees who came before it loses sight of the place. */
export function handOver(
  world: World,
  city: City,
  to: Seat,
  how: "captured" | "revolted" | "razed" = "captured",
): void {
  const { board } = world;
  const { tile, owner: from, levies, expansions } = city;
  const [oldSide, side] = [sideOf(board, from), sideOf(board, to)];
  if (from === city.founder) city.loyalty = city.integration;
  Object.assign(city, BLANK_LEDGER, { owner: to, levies, expansions });
  if (to !== NEUTRAL) {
    if (to === city.founder) city.integration = city.loyalty;
    else city.unrest = RULES.economy.unrest.captured;
    if (city.founder === NEUTRAL) city.founder = to;
  }
  if (oldSide !== side && world.scores[oldSide]?.site === tile) {
    const resiteFrom = world.turn + 1 + RULES.greatWork.resiteAfter;
    amendScore(world, oldSide, { sunk: Math.floor(world.scores[oldSide].sunk / 2), site: null, resiteFrom });
  }
  const event: Event = how === "captured" ? { type: how, city: tile, from, to } : { type: how, city: tile, from };
  for (const { view, news } of world.staffs) if (inSight(view, tile)) news.events.push(event);
  publishCity(world, city);
  postWatcher(world, side, tile, RULES.sight.city, 1);
  postWatcher(world, oldSide, tile, RULES.sight.city, -1);
}

export function levy({ view }: Staff, city: City): void {
  const { manpower, unrest } = RULES.economy.levy;
  view.manpower += manpower;
  city.levies++;
  city.unrest = Math.min(100, city.unrest + unrest);
}

/** Upkeep for every seat's cities. */
export function govern(world: World): void {
  for (const staff of world.staffs) {
    for (const orders of staff.news.accepted?.cities ?? [])
      if (orders.raze) raze(world, staff, world.board.cities.get(orders.city));
  }
  for (const city of world.board.cities.values()) {
    if (city.owner === NEUTRAL || (isIntegrated(city) && city.unrest === 0)) continue;
    integrate(world, city);
    const { step } = RULES.economy.unrest;
    if (city.unrest < 100) city.unrest = Math.max(0, city.unrest + (step * garrisonShort(world.board, city) || -step));
    if (city.unrest >= 100) revolt(world, city);
    else publishCity(world, city);
  }
}

function integrate({ board, staffs }: World, city: City): void {
  if (
    isIntegrated(city) ||
    !stackAt(board, city.tile).some(({ type, owner }) => type === UNITS.cadre && owner === city.owner)
  )
    return;
  city.integration = Math.min(100, city.integration + CITY_TABLE[city.size].integration);
  if (isIntegrated(city))
    staffs[city.owner].news.events.push({ type: "completed", city: city.tile, what: "integration" });
}

/** Whoever is in the city is put out of it, or lost if there is no way out, and a Militia rises in their place. */
function revolt(world: World, city: City): void {
  const { tile } = city;
  rout(world, stackAt(world.board, tile), retreatTile(world.board, tile, tile));
  handOver(world, city, NEUTRAL, "revolted");
  // Dated before the game began, or it could share its mark with a unit that was built here in this Upkeep.
  raise(world, { kind: "militia", owner: NEUTRAL, tile }, VETERAN - world.turn);
}

function raze(world: World, { view }: Staff, city: City | undefined): void {
  if (city?.owner !== view.seat || razeFault(view, city)) return;
  view.works += lootOf(city);
  Object.assign(city, { size: "ruins", industry: 0, expansions: 0 });
  handOver(world, city, NEUTRAL, "razed");
}
