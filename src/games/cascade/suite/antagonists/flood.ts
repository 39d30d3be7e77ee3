/**
 * Makes many cheap contacts. An opponent that spends its thought contact by contact has none left for plans, so
 * ten Scouts turn its difficulty down. They stand where they are seen, apart so that each is a contact of its own,
 * and out of reach. Being all over its rear, they also see everything, and overrun any Cadre that walks alone.
 */
import { buildArmy } from "../../ai/doctrine/army.ts";
import type { Plan } from "../../ai/doctrine/plan.ts";
import { nearest } from "../../ai/staff/places.ts";
import { idleCities } from "../../ai/staff/production.ts";
import { commission } from "../../ai/staff/purse.ts";
import { scout } from "../../ai/staff/scouting.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import { ownCities } from "../../view/view.ts";
import { dispatch, exposure, rivalCities, spareScouts, watchedTiles } from "./pickets.ts";
import type { Trick } from "./trick.ts";

interface Notes {
  swarm: UnitId[];
}

/** It keeps one Scout for each so many Works of its income, up to `most`. */
const SWARM = { income: 6, most: 10 };
/** The contacts at once that make a flood. */
const FLOOD = 4;
/** Tiles apart at which two contacts cannot be taken for one. */
const APART = 3;
/** What being seen, each tile apart and each tile nearer to a rival's city are worth, as attack that it would bear. */
const WORTH = { seen: 300, apart: 120, nearer: 20 };

export const flood: Trick<Notes> = {
  name: "flood",
  notes: () => ({ swarm: [] }),
  steps: [
    { before: scout, run: swarm },
    { before: buildArmy, run: breed },
  ],
  played({ swarm }, _, view) {
    const watched = watchedTiles(view);
    const shown = new Set(swarm.flatMap((id) => view.board.units[id]?.tile ?? []).filter((tile) => watched[tile]));
    return Number(shown.size >= FLOOD);
  },
};

function swarm(plan: Plan, notes: Notes): void {
  const watched = watchedTiles(plan.view);
  const cities = rivalCities(plan.view).map(({ tile }) => tile);
  const posts: Tile[] = [];
  notes.swarm = [];
  // The two eldest go on exploring.
  for (const soldier of spareScouts(plan).slice(2)) {
    const picket = dispatch(plan, "Be seen", [soldier], (post) => {
      const apart = Math.min(APART, nearest(plan, post, posts));
      const show = WORTH.seen * watched[post] + WORTH.apart * apart;
      return show - WORTH.nearer * nearest(plan, post, cities) - exposure(plan, post);
    });
    if (!picket) continue;
    posts.push(picket.post);
    notes.swarm.push(picket.unit);
  }
}

/** One at a time, with men and in a city that could not have gone to Armour instead. */
function breed(plan: Plan): void {
  const { purse, view } = plan;
  const wanted = Math.min(SWARM.most, Math.floor(purse.income / SWARM.income));
  const city = idleCities(plan, ownCities(view)).findLast(({ industry }) => industry < UNITS.armour.industry);
  if (city && purse.have.scout < wanted && purse.manpower >= UNITS.armour.manpower + UNITS.scout.manpower)
    commission(plan, city, "scout", "to flood");
}
