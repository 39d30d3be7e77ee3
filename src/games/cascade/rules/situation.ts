/** What a theatre says has already happened when its game starts: savings, scores, Tallies and knowledge. */
import { sideOf } from "../model/board.ts";
import type { Theatre } from "../model/theatre.ts";
import { glimpseCity } from "./glimpse.ts";
import { showTile } from "./sight.ts";
import { publishGazette } from "./tracks.ts";
import { amendScore, type World } from "./world.ts";

/** Call once the units and cities are in place. It publishes the first Gazette. */
export function situate(world: World, { cities, units, footings = [], tallies = [] }: Theatre): void {
  const { board, staffs, turn } = world;
  for (const { tile, owner, sunk } of cities) {
    if (sunk !== undefined) amendScore(world, sideOf(board, owner), { site: tile, sunk });
  }
  for (const { seat, works, manpower, explored, ...score } of footings) {
    const staff = staffs[seat];
    staff.view.works = works ?? staff.view.works;
    staff.view.manpower = manpower ?? staff.view.manpower;
    amendScore(world, staff.view.side, score);
    if (!explored) continue;
    staff.view.board.ground.set(board.ground);
    for (const city of board.cities.values()) glimpseCity(staff, city, turn);
  }
  for (const { tile, known } of units) {
    if (!known) continue;
    for (const staff of staffs) for (const change of [1, -1] as const) showTile(world, staff, tile, change);
  }

  // A Gazette is published at the end of the turn before the one that it is for.
  world.turn = turn - 1;
  publishGazette(world, turn);
  world.turn = turn;
  const calendar = world.gazette.tallies.map((drawn) => tallies.find((given) => given.turn === drawn.turn) ?? drawn);
  world.gazette = { ...world.gazette, tallies: calendar };
}
