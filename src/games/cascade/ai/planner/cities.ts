/** What a city is worth to take or to keep, and the enemy force that bears on a place. */
import { sideOf } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import { isIntegrated } from "../../model/economy.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { allowance } from "../../model/movement.ts";
import { NEUTRAL, standingOf } from "../../model/pieces.ts";
import { CITY_TABLE, RULES, UNITS } from "../../model/table.ts";
import { type KnownCity, ownCities } from "../../view/view.ts";
import { fieldTo } from "../staff/atlas.ts";
import { TURN } from "../staff/duty.ts";
import { nearest } from "../staff/places.ts";
import type { Foe } from "../staff/survey.ts";
import { likelyIntegration } from "./belief.ts";
import type { Council } from "./council.ts";

/** Tiles within which a Cadre could soon be at work in a city. */
const CADRE_RANGE = 10;

/** The value of the city or Warrant on a tile, to whichever side stands to gain or lose it; 0 where there is none. */
export function priceAt(council: Council, tile: Tile): number {
  const city = council.view.board.cities.get(tile);
  if (!city || city.size === "ruins") return city ? 0 : warrantAt(council, tile);
  const price = council.prices.get(tile) ?? priceOf(council, city);
  council.prices.set(tile, price);
  return price;
}

/** What a turn's hold on a tile is worth, if it is an open Warrant's. */
export function warrantAt({ view, weights }: Council, tile: Tile): number {
  const warrant = view.gazette.warrants.find(({ site, opens }) => site === tile && opens <= view.turn);
  return warrant ? Math.floor((weights.warrantHold * (warrant.held + 1)) / RULES.warrant.hold) : 0;
}

/** Each of its cities, as something to hold. An enemy counts against the city that it is nearest to. */
export function listHomes(council: Council): void {
  const { view, survey, atlas, deadline } = council;
  const homes = ownCities(view);
  const threats = homes.map(() => 0);
  for (const foe of survey.foes) {
    let [closest, least] = [-1, view.board.grid.size];
    for (let index = 0; index < homes.length; index++) {
      const away = distance(view.board.grid, foe.unit.tile, homes[index].tile);
      if (away < least) [closest, least] = [index, away];
    }
    if (closest >= 0) threats[closest] += bearing(council, foe, homes[closest].tile);
  }
  for (const [index, { tile, name }] of homes.entries()) {
    const [value, field] = [priceAt(council, tile), fieldTo(atlas, tile)];
    const opposition = threats[index];
    council.objectives.push({
      tile,
      name,
      aim: "hold",
      by: deadline,
      value,
      opposition,
      need: 0,
      field,
      group: [],
      pressing: false,
    });
  }
}

/** A rival's cities are worth a Scout's look by what a raid on them would gain. */
export function worthWatching(council: Council): Map<Tile, number> {
  const { memory, weights, skills } = council;
  const cities = skills.scouting ? memory.tenancies : [];
  return new Map(cities.map(([tile]) => [tile, perMille(priceAt(council, tile), weights.watching)]));
}

/** How much of a foe's force bears on a place: all of it within a move, and less with each turn beyond. */
export function bearing({ view, atlas, weights }: Council, { unit, force }: Foe, tile: Tile): number {
  const pace = Math.max(allowance(unit), RULES.movement.pointsPerMove);
  const limit = TURN + weights.bearing;
  if (TURN * distance(view.board.grid, unit.tile, tile) * RULES.movement.road >= limit * pace) return 0;
  const time = Math.floor((TURN * fieldTo(atlas, tile).from(unit.tile)) / pace);
  return Math.floor((force * Math.max(0, Math.min(weights.bearing, limit - time))) / weights.bearing);
}

/** The force that would meet a plan at a place, seen or believed, leaving out whoever stands on the tile itself. */
export function forceAbout(council: Council, tile: Tile, lurking: number = council.weights.lurking): number {
  let force = perMille(council.belief.near(tile, council.weights.lurkRadius), lurking);
  for (const foe of council.survey.foes) if (foe.unit.tile !== tile) force += bearing(council, foe, tile);
  return force;
}

function priceOf(council: Council, city: KnownCity): number {
  const { view, weights, stakes, aim, skills } = council;
  const gone = Math.floor((1000 * view.turn) / view.opening.schedule.horizon);
  const { works } = CITY_TABLE[city.size];
  const rival = city.owner !== NEUTRAL && sideOf(view.board, city.owner) !== view.side;
  const standing = perMille(perMille(standingOf(city), weights.standingValue), 1000 + gone + aim.urgency);
  const lit = city.landmark && skills.tracks && view.opening.schedule.ascendancy ? weights.landmarkValue : 0;
  const staked = (aim.track === "Ascendancy" ? lit + (lit >> 1) : lit) + (stakes.get(city.tile) ?? 0);
  if (!skills.cityPricing) return staked + standing + works * weights.incomeValue;

  const own = city.owner === view.seat;
  const settled = own ? city.integration : city.founder === view.seat ? city.loyalty : 0;
  const denied = rival ? perMille(likelyIntegration(council.memory, view, city), weights.denial) : 0;
  const hoped = settled < 100 && hasCadreFor(council, city) ? weights.prospect : 0;
  const income = works * (weights.incomeValue + hoped + perMille(weights.loyaltyValue, 10 * (settled + denied)));
  // A capture wrecks a level of Industry and the work in hand, and retaking the city brings neither back.
  const replacement =
    (city.industry >= UNITS.armour.industry ? weights.industryValue : 0) + (own ? 2 * city.progress : 0);
  const upkeep = own || settled === 100 ? 0 : weights.garrisonCost * CITY_TABLE[city.size].garrison;
  const value = staked + standing + perMille(income, 1000 - (gone >> 1)) + replacement - upkeep;
  if (own) return perMille(value, weights.rivalValue);
  const kept = weights.fleeting + perMille(1000 - weights.fleeting, holdChance(council, city));
  return Math.max(1, perMille(perMille(value, kept), rival ? weights.rivalValue : 1000));
}

function hasCadreFor({ soldiers, view }: Council, city: KnownCity): boolean {
  return soldiers.some(
    ({ unit }) => unit.type === UNITS.cadre && distance(view.board.grid, unit.tile, city.tile) <= CADRE_RANGE,
  );
}

/** Per mille: by how much nearer the city is to its own sources of supply than to the rivals' cities. */
function holdChance(council: Council, city: KnownCity): number {
  const homes = ownCities(council.view).filter(isIntegrated);
  const theirs = council.memory.tenancies.flatMap(([tile]) => (tile === city.tile ? [] : tile));
  const own = nearest(
    council,
    city.tile,
    homes.map(({ tile }) => tile),
  );
  const rivals = Math.min(2 * own, nearest(council, city.tile, theirs));
  return Math.min(1000, Math.floor((1500 * rivals) / (own + rivals + 1)));
}
