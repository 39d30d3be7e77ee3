/** Whether an agent spends with an eye on how long the game will last, and on who is winning it. */

import { doctrine } from "../../ai/doctrine.ts";
import { MAP_CLASSES } from "../../maps/index.ts";
import { manpowerOf } from "../../model/economy.ts";
import { RULES } from "../../model/table.ts";
import { soleLeader } from "../../model/victory.ts";
import { ownCities } from "../../view/view.ts";
import { lateStandard } from "../grounds.ts";
import { type CascadeTripwire, reading } from "./turns.ts";

const PAYBACK = RULES.economy.expansion.works / RULES.economy.expansion.yield;

export const leviesInLead: CascadeTripwire = {
  measure: "Emergency Levies a turn while it leads Tenure",
  of: "turns in the lead",
  limit: { most: 0 },
  read: reading(function* (turns) {
    for (const { view, update } of turns) {
      if (soleLeader(view.scores, "tenure") !== view.side || !ownCities(view).some(manpowerOf)) continue;
      yield update.accepted?.cities?.filter(({ levy }) => levy).length ?? 0;
    }
  }),
};

/** Only a game as long as `standard` has a time at which an Expansion is right, so a shorter one is not read. */
export const lateExpansions: CascadeTripwire = {
  measure: `share of Works Expansions in what it finished within ${PAYBACK} turns of the Horizon`,
  of: "late builds",
  limit: { most: 0 },
  stage: { setup: lateStandard, opponent: doctrine },
  read: reading(function* (turns) {
    for (const { view, update } of turns) {
      const { horizon } = view.opening.schedule;
      if (horizon < MAP_CLASSES.standard.schedule.horizon) return;
      if (horizon - view.turn >= PAYBACK) continue;
      for (const event of update.events) {
        if (event.type !== "built" && (event.type !== "completed" || event.what === "integration")) continue;
        if (view.board.cities.get(event.city)?.owner !== view.seat) continue;
        yield Number(event.type === "completed" && event.what === "expansion");
      }
    }
  }),
};

/**
 * A game in which it held a Landmark is an opportunity, whether or not it began a Great Work there. The limit is what
 * is lost with a nearly finished Work in one game of three.
 */
export const greatWorksLost: CascadeTripwire = {
  measure: "Works that it lost with the site of a Great Work",
  of: "games with a site to build on",
  limit: { under: RULES.greatWork.works / 6 },
  read: reading(function* (turns) {
    let [able, lost] = [false, 0];
    for (const { view, update } of turns) {
      able ||= !!view.opening.schedule.greatWork && ownCities(view).some(({ landmark }) => landmark);
      lost += Math.max(0, view.scores[view.side].sunk - update.scores[view.side].sunk);
    }
    if (able) yield lost;
  }),
};
