/** Plans aimed at a city or a date: expansion, siege, timed arrival and the feint. */
import { sideOf } from "../../../model/board.ts";
import { perMille } from "../../../model/clash.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import { NEUTRAL, standingOf } from "../../../model/pieces.ts";
import { UNSUPPLIED } from "../../../model/supply.ts";
import { RULES, UNITS } from "../../../model/table.ts";
import { dominionShare, shareOfStanding } from "../../../model/victory.ts";
import { inSight, type KnownCity, ownCities } from "../../../view/view.ts";
import { TURN } from "../../staff/duty.ts";
import { nearest, wasEmpty } from "../../staff/places.ts";
import { forceAbout, priceAt } from "../cities.ts";
import type { Council } from "../council.ts";
import type { Proposal } from "./plan.ts";

/** Only the nearest cities are weighed, so that a turn's cost does not grow with the map. */
const MOST_TARGETS = 16;
const MOST_RAIDS = 4;
const FARTHEST_RESPONSE = 12;
/** Tiles that a feint must be from the siege that it covers, and movement points at which it shows itself. */
const FEINT = { apart: 6, standOff: 9 };

export function cityPlans(council: Council): Proposal[] {
  const { view, soldiers, stakes } = council;
  const { board } = view;
  const homes = ownCities(view).map(({ tile }) => tile);
  const bases = [...new Set([...homes, ...soldiers.flatMap(({ unit }) => (unit.type.line ? unit.tile : []))])];
  return [...board.cities.values()]
    .filter((city) => city.size !== "ruins" && sideOf(board, city.owner) !== view.side)
    .map((city) => ({ city, away: stakes.has(city.tile) ? 0 : nearest(council, city.tile, bases) }))
    .sort((a, b) => a.away - b.away || a.city.tile - b.city.tile)
    .slice(0, MOST_TARGETS)
    .map(({ city }) => against(council, city, nearest(council, city.tile, homes)));
}

/** Armour falls on a rival's city that is probably all but empty. It need not be kept to do harm. */
export function incursionPlans(council: Council): Proposal[] {
  const { view, memory, weights, skills, survey } = council;
  if (!skills.cityPricing) return [];
  return memory.tenancies
    .flatMap(([tile]): Proposal | [] => {
      const inside = forceOn(council, tile);
      const unknown = memory.seen[tile] === 0 || view.turn - memory.seen[tile] > weights.raidSight;
      if (inside > survey.worth.militia) return [];
      const opposition =
        forceAbout(council, tile, unknown ? weights.raidLurking : weights.raidLurking >> 2) +
        perMille(inside, weights.garrisonWeight);
      return {
        kind: "depotRaid",
        tile,
        name: view.board.cities.get(tile)?.name ?? "",
        aim: "errand",
        value: perMille(perMille(priceAt(council, tile), weights.raidValue), unknown ? weights.blindRaid : 1000),
        opposition,
        need: 1 + perMille(opposition, weights.raidMargin),
        labour: 3 * inside,
        by: view.turn + weights.raidRange,
        suits: ({ unit }) => unit.type.armoured,
      };
    })
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_RAIDS);
}

/** A Warrant that can still be earned. One that knows its worth leaves a contest that it is losing. */
export function warrantPlans(council: Council): Proposal[] {
  const { view, weights, skills } = council;
  return view.gazette.warrants.flatMap(({ site, opens, closes, held }): Proposal | [] => {
    if (opens - view.turn > weights.warrantLead) return [];
    const opposition = forceAbout(council, site) + forceOn(council, site);
    return {
      kind: "timedArrival",
      tile: site,
      name: "the Warrant",
      aim: "errand",
      value: weights.warrantValue,
      opposition,
      need: 1 + perMille(opposition, skills.sideObjectives ? weights.margin : weights.margin >> 1),
      by: closes - RULES.warrant.hold + held + 1,
      on: opens,
      side: true,
    };
  });
}

/** While a siege is gathering, one cheap unit shows itself before another of the rival's cities. */
export function feintPlans(council: Council): Proposal[] {
  const { view, memory, weights } = council;
  const gathering = memory.resolve.commitments.find(
    ({ kind, tile }) => kind === "siege" && !memory.intentions.pressing.includes(tile),
  );
  if (!gathering || !council.skills.mixing) return [];
  const { grid, cities } = view.board;
  return memory.tenancies
    .filter(
      ([tile]) => distance(grid, tile, gathering.tile) >= FEINT.apart && council.survey.lines[tile] !== UNSUPPLIED,
    )
    .slice(0, 1)
    .map(([tile]) => ({
      kind: "feint",
      tile,
      name: cities.get(tile)?.name ?? "",
      aim: "errand",
      value: weights.feintValue,
      opposition: 0,
      need: 1,
      standOff: FEINT.standOff,
      side: true,
      suits: ({ unit }) => unit.type === UNITS.infantry,
    }));
}

function against(council: Council, city: KnownCity, depth: number): Proposal {
  const { weights, survey, due, prudence, skills } = council;
  const { tile, name } = city;
  const inside = perMille(garrisonOf(council, city), weights.garrisonWeight);
  const outside = forceAbout(council, tile) + (city.owner === NEUTRAL ? 0 : responseTo(council, tile, depth));
  const neutral = city.owner === NEUTRAL;
  // A neutral garrison never strikes back, so it costs time and little else.
  const opposition = outside + (neutral ? 0 : inside);
  // What the game turns on is gone for at any odds.
  const decisive = (council.stakes.get(tile) ?? 0) >= weights.gameValue >> 5;
  const margin = perMille(
    perMille(decisive ? weights.margin >> 1 : weights.margin, prudence),
    skills.concentration ? 1000 : 600,
  );
  const fight = perMille(opposition, margin) + (neutral ? 0 : weights.leastNeed + weights.depthNeed * depth);
  const chore = neutral && inside > 0 && !decisive ? weights.neutralNeed + (inside >> 2) : 1;
  const starved = skills.supplyCuts && !decisive && survey.lines[tile] === UNSUPPLIED;
  return {
    kind: due.has(tile) ? "timedArrival" : !neutral && opposition > 0 ? "siege" : "expansion",
    tile,
    name,
    aim: "take",
    value: perMille(priceAt(council, tile), opposition < survey.worth.militia ? weights.openGoal : 1000),
    opposition,
    need: chore + (starved ? perMille(fight, weights.starvedNeed) : fight),
    labour: Math.floor((inside * weights.siegeTime) / TURN),
    on: due.get(tile),
    by: decisive && council.prudence < 1000 ? due.get(tile) : undefined,
    barred: wouldRingEarly(council, city) ? "it would ring the Alarm before the Vigil could be kept" : undefined,
  };
}

/** A rival sees a long march coming, and part of whatever is nearer to the city will be there first. */
function responseTo({ view, survey, belief, weights }: Council, tile: Tile, depth: number): number {
  const radius = Math.min(FARTHEST_RESPONSE, depth - 2);
  if (radius < 3) return 0;
  let force = belief.near(tile, radius);
  for (const foe of survey.foes) if (distance(view.board.grid, foe.unit.tile, tile) <= radius) force += foe.force;
  return perMille(force, weights.response);
}

function garrisonOf(council: Council, city: KnownCity): number {
  const { view, weights, survey } = council;
  if (city.owner === NEUTRAL) return wasEmpty(council, city.tile) ? 0 : survey.worth.militia;
  const known = forceOn(council, city.tile);
  if (inSight(view, city.tile)) return known;
  return Math.max(known, city.capital === null ? weights.unseenGarrison : weights.unseenCapital);
}

function forceOn({ survey }: Council, tile: number): number {
  return survey.foes.reduce((sum, { unit, force }) => sum + (unit.tile === tile ? force : 0), 0);
}

/** An Alarm shows the rivals every garrison, so it is rung only with the army to keep the Vigil, or when time is short. */
function wouldRingEarly(council: Council, city: KnownCity): boolean {
  const { view, skills, belief, soldiers, stakes } = council;
  const { dominion, horizon } = view.opening.schedule;
  if (!skills.underAlarm || !dominion || stakes.has(city.tile) || council.deadline < horizon) return false;
  if (horizon - view.turn < 3 * dominion.vigil || (city.founder === view.seat && city.loyalty > 0)) return false;
  const bell = perMille(dominionShare(dominion, horizon, view.turn), RULES.alarm.from);
  const { standing } = view.scores[view.side];
  const rings = (total: number): boolean => shareOfStanding(total, view.gazette.totalStanding) >= bell;
  if (rings(standing) || !rings(standing + standingOf(city))) return false;
  return soldiers.reduce((sum, { unit, force }) => sum + (unit.type.line ? force : 0), 0) < belief.total;
}
