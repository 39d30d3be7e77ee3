/**
 * Plans aimed at what feeds an enemy: the corridor cut and the Depot raid. Both ask the rules' own supply what it
 * would be with one thing changed, taking the rival's long-held cities to be its sources and every Depot to be fixed.
 */

import { type Board, sideOf } from "../../../model/board.ts";
import { perMille } from "../../../model/clash.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import { groundOf } from "../../../model/ground.ts";
import { NEUTRAL } from "../../../model/pieces.ts";
import { supplyField, UNSUPPLIED } from "../../../model/supply.ts";
import { UNITS } from "../../../model/table.ts";
import { copyKnown, inSight, type KnownCity, type KnownUnit, REMEMBERED } from "../../../view/view.ts";
import { best } from "../../staff/best.ts";
import type { Foe } from "../../staff/survey.ts";
import { givesSupply } from "../belief.ts";
import { forceAbout, priceAt } from "../cities.ts";
import type { Council } from "../council.ts";
import type { Group } from "./forces.ts";
import type { Proposal } from "./plan.ts";

const WALL = groundOf("mountain");
/** How many groups, Depots and places on a supply line are tried. */
const MOST = { groups: 3, depots: 4, places: 3 };
/** Tiles that a cut must be from the group that it starves. */
const CLEAR = 2;

export function raidPlans(council: Council): Proposal[] {
  const { view, weights, skills, survey } = council;
  const { board, side, turn } = view;
  const prey = board.units.filter((unit): unit is KnownUnit => {
    if (!unit?.type.helpless || unit.side === side || board.cities.has(unit.tile)) return false;
    if (unit.sight !== REMEMBERED) return true;
    return unit.type === UNITS.depot && !inSight(view, unit.tile);
  });
  return prey.slice(0, MOST.depots).map((unit) => {
    const opposition =
      forceAbout(council, unit.tile) +
      survey.foes.reduce((sum, foe) => sum + (foe.unit.tile === unit.tile ? foe.force : 0), 0);
    const starved = skills.supplyCuts && unit.type === UNITS.depot ? starvedWithout(council, unit) : [];
    const starves = starved.reduce((sum, { force }) => sum + force, 0);
    return {
      kind: "depotRaid",
      tile: unit.tile,
      name: unit.type.name,
      aim: "errand",
      value: survey.worth[unit.type.kind] + perMille(starves, 2 * weights.cutValue),
      opposition,
      need: 1 + perMille(opposition, starves > 0 ? weights.margin >> 2 : weights.margin),
      refusals: starved.map(({ unit }) => unit.tile),
      by: turn + (unit.type === UNITS.depot ? weights.reliefTurns : 2),
    };
  });
}

/** A place on a group's supply line where one unit's zone would cut it, and that nobody much is near. */
export function cutPlans(council: Council, groups: readonly Group[]): Proposal[] {
  const { weights, skills, survey, view } = council;
  if (!skills.supplyCuts) return [];
  const worthIt = groups.filter(({ strength }) => strength >= 2 * survey.worth.infantry).slice(0, MOST.groups);
  return worthIt.flatMap(({ centre, members, strength }): Proposal | [] => {
    const { owner } = members[0].foe.unit;
    const board = theirBoard(council, owner);
    const line = lineFrom(board, supplyField(board, owner), centre)
      .filter((tile) => distance(board.grid, tile, centre) >= CLEAR && !board.cities.has(tile))
      .sort((a, b) => survey.hostile[a] - survey.friendly[a] - survey.hostile[b] + survey.friendly[b]);
    const tile = line.slice(0, MOST.places).find((place) => {
      const ground = board.ground.slice();
      for (const shut of [place, ...board.grid.neighbours[place]]) ground[shut] = WALL;
      return supplyField({ ...board, ground }, owner, undefined, [centre])[centre] === UNSUPPLIED;
    });
    if (tile === undefined) return [];
    const opposition = forceAbout(council, tile);
    return {
      kind: "corridorCut",
      tile,
      name: "the supply line",
      aim: "errand",
      value: perMille(strength + priceAt(council, centre), weights.cutValue),
      opposition,
      need: 1 + perMille(opposition, weights.cutMargin),
      refusals: members.map(({ place }) => place),
      by: view.turn + 2,
    };
  });
}

function starvedWithout(council: Council, depot: KnownUnit): Foe[] {
  const board = theirBoard(council, depot.owner);
  const now = supplyField(board, depot.owner);
  const then = supplyField({ ...board, units: board.units.with(depot.id, undefined) }, depot.owner);
  return council.survey.foes.filter(({ unit: { tile } }) => now[tile] !== UNSUPPLIED && then[tile] === UNSUPPLIED);
}

function theirBoard({ view, memory }: Council, seat: number): Board {
  const { board } = view;
  const isSource = (city: KnownCity): boolean => theirs(city.owner) && givesSupply(memory, view, city);
  const theirs = (owner: number): boolean => owner !== NEUTRAL && sideOf(board, owner) === sideOf(board, seat);
  const cities = new Map(
    [...board.cities].map(([tile, city]) => [tile, isSource(city) ? { ...city, integration: 100 } : city]),
  );
  const units = board.units.map((unit) =>
    unit?.type === UNITS.depot && unit.owner === seat ? Object.assign(copyKnown(unit), { works: 1 }) : unit,
  );
  return { ...board, cities, units };
}

/** The tiles by which supply comes to a place, from it back to the source. */
function lineFrom({ grid }: Board, supply: Int8Array, start: Tile): Tile[] {
  const line: Tile[] = [];
  for (let at: Tile | undefined = supply[start] === UNSUPPLIED ? undefined : start; at !== undefined; ) {
    const here: Tile = at;
    line.push(here);
    at = best(grid.neighbours[here], (tile) => (supply[tile] > supply[here] ? supply[tile] : undefined));
  }
  return line;
}
