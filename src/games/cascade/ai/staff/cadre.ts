/**
 * Integration. Each Cadre goes to the city that repays its turns best, travel included, under a Garrison Posture. Near
 * the enemy it travels with an Escort or not at all, and another is raised on the spot when that would pay for itself.
 */

import { perMille } from "../../model/clash.ts";
import { buildRate, incomeOf, isIntegrated, priceOf } from "../../model/economy.ts";
import { distance } from "../../model/grid.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { CITY_TABLE, RULES } from "../../model/table.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { fieldTo } from "./atlas.ts";
import { best } from "./best.ts";
import { turnsLeft } from "./clock.ts";
import { convoy } from "./convoy.ts";
import { type Desk, ofKind, type Soldier } from "./desk.ts";
import { SURVEYED } from "./duty.ts";
import { commission, isIdle } from "./purse.ts";

/** Tiles from a neutral city at which a Cadre waits for it to fall. */
const STAND_OFF = 2;

/** Each goes where `rank` puts it highest. */
export function sendCadre(desk: Desk, rank: typeof rateOf = rateOf): void {
  const { view, survey } = desk;
  const idle = new Set(ofKind(desk, "cadre"));
  const cities = ownCities(view);
  const waiting = new Set(cities.filter((city) => !isIntegrated(city) && desk.purse.builds.get(city.tile) !== "cadre"));
  const offers = [...idle]
    .flatMap((soldier) => [...waiting].map((city) => ({ soldier, city, rate: rank(desk, soldier, city) })))
    .filter(({ rate }) => rate > 0)
    .sort((a, b) => b.rate - a.rate);
  for (const { soldier, city } of offers) {
    if (!idle.has(soldier) || !waiting.has(city)) continue;
    idle.delete(soldier);
    waiting.delete(city);
    desk.awaited.add(city.tile);
    convoy(desk, soldier, city.tile, { is: "garrison", city: city.tile });
    desk.thoughts.push({ goal: `Integrate ${city.name}`, verdict: "chosen", at: city.tile });
  }
  // One with no work follows the army to a neutral city, or else waits in the nearest safe one.
  const coming = desk.memory.intentions.pressing.flatMap((tile) => view.board.cities.get(tile) ?? []);
  const next = new Set(coming.filter(({ owner, tile }) => owner === NEUTRAL && survey.hostile[tile] === 0));
  for (const soldier of idle) {
    const away = ({ tile }: KnownCity): number => distance(view.board.grid, soldier.unit.tile, tile);
    const ahead = best([...next], (city) => rateOf(desk, soldier, city));
    const home = best(cities, (city) => -away(city) - survey.hostile[city.tile]);
    if (ahead) next.delete(ahead);
    const goal = ahead ?? home;
    const to = !goal || (ahead && away(ahead) <= STAND_OFF) ? soldier.unit.tile : goal.tile;
    convoy(desk, soldier, to, { is: "march", to });
  }
}

/** A new Cadre must repay its price in the city that raises it, with its share of those that are still waiting. */
export function raiseCadre(desk: Desk): void {
  const { view, weights, survey, purse } = desk;
  if ([...purse.builds.values()].includes("cadre")) return;
  const waiting = ownCities(view).filter((city) => !isIntegrated(city) && !desk.awaited.has(city.tile));
  const gains = (city: KnownCity): number => {
    const delay = Math.ceil(
      priceOf(view.board, city, "cadre").works / Math.min(purse.income + 1, buildRate(city, view.opening.schedule)),
    );
    return gainOf(desk, city, delay);
  };
  const city = best(waiting, (city) => {
    const ready = isIdle(desk, city) && view.board.count[city.tile] < RULES.stack;
    return ready && survey.hostile[city.tile] === 0 ? gains(city) : undefined;
  });
  if (!city) return;
  const others = waiting.reduce((sum, other) => sum + (other === city ? 0 : gains(other)), 0);
  const returns = gains(city) + Math.floor(others / (2 * purse.have.cadre + 2));
  const { works, manpower } = priceOf(view.board, city, "cadre");
  if (returns > perMille(works + manpower, weights.cadreReturn)) commission(desk, city, "cadre", "to integrate it");
}

/** The gain for each turn that the job takes. A Cadre finishes what it has begun, and shuns a city that may fall. */
function rateOf(desk: Desk, { unit }: Soldier, city: KnownCity): number {
  const { survey, weights, atlas } = desk;
  if (unit.tile === city.tile) return Number.MAX_SAFE_INTEGER;
  if (survey.hostile[city.tile] > survey.friendly[city.tile]) return 0;
  const tiles = distance(desk.view.board.grid, unit.tile, city.tile);
  const points = tiles > SURVEYED ? tiles * RULES.movement.pointsPerMove : fieldTo(atlas, city.tile).from(unit.tile);
  const travel = Math.ceil(points / RULES.movement.road);
  const rate = Math.floor((100 * gainOf(desk, city, travel)) / (travel + workOf(city) + 1));
  const bound = unit.duty.posture?.is === "garrison" && unit.duty.posture.city === city.tile;
  return bound ? perMille(rate, weights.persistence) : rate;
}

/** A beginner's ranking: the greatest gain, however long the walk and the work. */
export function richestFirst(desk: Desk, { unit }: Soldier, city: KnownCity): number {
  return unit.tile === city.tile ? Number.MAX_SAFE_INTEGER : gainOf(desk, city, 0);
}

/** The Works and Manpower, and the supply, that Integration begun after a delay would bring before the game ends. */
function gainOf(desk: Desk, city: KnownCity, delay: number): number {
  const [now, then] = [incomeOf(city), incomeOf({ ...city, integration: 100 })];
  const more = then.works - now.works + then.manpower - now.manpower + desk.weights.supplyYield;
  return more * Math.max(1, turnsLeft(desk) - delay - (workOf(city) >> 1));
}

function workOf({ size, integration }: KnownCity): number {
  return Math.ceil((100 - integration) / CITY_TABLE[size].integration);
}
