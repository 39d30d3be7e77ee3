/** Whether an agent keeps what it has built and taken: its Cadre and Depots, its Industry and its conquests. */
import { incomeOf } from "../../model/economy.ts";
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { ownCities, ownUnits, type View } from "../../view/view.ts";
import { type CascadeTripwire, reading, type Turn, turnsOf } from "./turns.ts";

/** The turns over which Industry is compared, and for which a conquest must be kept. */
const TREND = 20;
const KEPT = 10;

export const clericalLosses: CascadeTripwire = {
  measure: "share of its Works that it lost in Cadre and Depots",
  of: "Works made",
  limit: { under: 0.03 },
  read(game) {
    let [sum, cases] = [0, 0];
    for (const seat of game.seats) {
      for (const turn of turnsOf(game, seat)) {
        sum += clerksLost(turn);
        for (const city of ownCities(turn.view)) cases += incomeOf(city).works;
      }
    }
    return { sum, cases };
  },
};

/** Each city is compared with itself, as it first held it in the spell, so that conquering poor ones is no fall. */
export const industryFalls: CascadeTripwire = {
  measure: `share of ${TREND}-turn spells in which its cities' mean Industry fell`,
  of: "spells",
  limit: { under: 0.25 },
  read: reading(function* (turns) {
    let [length, before] = [0, new Map<Tile, number>()];
    for (const { view, update } of turns) {
      const cities = ownCities(view);
      for (const { tile, industry } of cities) if (!before.has(tile)) before.set(tile, industry);
      if (length++ < TREND && !update.outcome) continue;
      const change = cities.reduce((sum, { tile, industry }) => sum + industry - (before.get(tile) ?? 0), 0);
      yield Number(change < 0);
      [length, before] = [1, new Map(cities.map(({ tile, industry }) => [tile, industry]))];
    }
  }),
};

/** A city that it razes was never meant to be kept, and one that it holds when the game ends was kept. */
export const capturesLost: CascadeTripwire = {
  measure: `share of the cities that it took from a rival and lost within ${KEPT} turns`,
  of: "captures",
  limit: { under: 0.33 },
  read: reading(function* (turns) {
    const held = new Map<Tile, number>();
    for (const { view, update } of turns) {
      for (const event of update.events) {
        if (event.type !== "captured" && event.type !== "revolted") continue;
        const since = held.get(event.city);
        if (since !== undefined && event.from === view.seat) {
          held.delete(event.city);
          yield Number(view.turn - since <= KEPT);
        }
        if (event.type === "captured" && event.to === view.seat && event.from !== NEUTRAL)
          held.set(event.city, view.turn);
      }
    }
    yield* Array.from(held, () => 0);
  }),
};

/** In Works. A Cadre counts for what it would cost to replace. */
function clerksLost({ view, update }: Turn): number {
  let [lost, cadres] = [0, cadresOf(view)];
  for (const event of update.events) {
    if (event.type !== "destroyed" || event.owner !== view.seat || event.fate === "disbanded") continue;
    if (event.kind === "depot") lost += UNITS.depot.works;
    if (event.kind === "cadre") lost += RULES.cadre.works[Math.min(cadres--, RULES.cadre.works.length) - 1];
  }
  return lost;
}

function cadresOf(view: View): number {
  return ownUnits(view).filter(({ type }) => type === UNITS.cadre).length;
}
