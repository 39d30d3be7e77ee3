/** What a map file's opening position gives away. A side is named by a city, since files and forms number seats differently. */
import { sideOf } from "../../model/board.ts";
import { incomeOf } from "../../model/economy.ts";
import { gridOf } from "../../model/grid.ts";
import { BLANK_LEDGER, standingOf } from "../../model/pieces.ts";
import { RULES, UNITS } from "../../model/table.ts";
import type { Deployment, Settlement, Theatre } from "../../model/theatre.ts";
import { dominionShare, dominionTurn, NO_SCORE, shareOfStanding } from "../../model/victory.ts";
import { unfairnessOf } from "../fairness.ts";
import { travelCosts } from "../travel.ts";
import { type Finding, note, turns, warning } from "./finding.ts";

/** How much better than another a start may be, per mille, before it is unfair. */
const TOLERANCE = 500;

interface Camp {
  readonly name: string;
  readonly cities: readonly Settlement[];
  readonly units: readonly Deployment[];
}

export function worksOf(city: Settlement): number {
  return incomeOf({ ...BLANK_LEDGER, integration: 100, ...city, founder: city.owner, loyalty: 0 }).works;
}

export function instantTracks(theatre: Theatre): Finding[] {
  return campsOf(theatre).flatMap((camp) => [...instantDominion(theatre, camp), ...instantAscendancy(theatre, camp)]);
}

function instantDominion({ schedule, cities }: Theatre, camp: Camp): Finding[] {
  const { dominion, horizon } = schedule;
  if (!dominion || dominion.vigil > horizon) return [];
  const [standing, total] = [sum(camp.cities, standingOf), sum(cities, standingOf)];
  const [share, needed] = [shareOfStanding(standing, total), dominionShare(dominion, horizon, 1)];
  const start = `${camp.name} starts with ${Math.floor(share / 10)}% of all Standing`;
  const won = dominionTurn(schedule, { ...NO_SCORE, standing }, total, 1);
  if (won !== undefined)
    return [warning("instant", `${start}, and wins by Dominion on turn ${won} unless it loses a city.`)];
  return 1000 * share >= RULES.alarm.from * needed
    ? [warning("instant", `${start}, close to the ${Math.ceil(needed / 10)}% that Dominion asks for.`)]
    : [];
}

function instantAscendancy({ schedule, cities }: Theatre, camp: Camp): Finding[] {
  const { every, lit, points } = RULES.ascendancy;
  const landmarks = cities.filter(({ landmark }) => landmark);
  const won = every * Math.ceil(points / Math.min(lit, landmarks.length));
  return schedule.ascendancy && won <= schedule.horizon && landmarks.every((city) => camp.cities.includes(city))
    ? [
        warning(
          "instant",
          `${camp.name} starts with every Landmark, and wins by Ascendancy on turn ${won} unless it loses one.`,
        ),
      ]
    : [];
}

/** Whether the Horizon comes before Infantry could walk from anything that a side has to any rival's city. */
export function shortGame(theatre: Theatre): Finding[] {
  const { width, height, ground, schedule } = theatre;
  const camps = campsOf(theatre);
  const ways = camps.flatMap((camp) => {
    const costs = travelCosts(
      gridOf(width, height),
      ground,
      [...camp.cities, ...camp.units].map(({ tile }) => tile),
    );
    return camps.flatMap((rival) => (rival === camp ? [] : rival.cities.map(({ tile }) => costs[tile])));
  });
  const march = Math.ceil(Math.min(...ways) / (UNITS.infantry.move * RULES.movement.pointsPerMove));
  return march > schedule.horizon
    ? [
        warning(
          "length",
          `The game ends on turn ${schedule.horizon}, and Infantry needs ${turns(march)} to reach a rival's city.`,
        ),
      ]
    : [];
}

export function unequalStarts(theatre: Theatre): Finding[] {
  const camps = campsOf(theatre);
  const worthOf = ({ kind, strength = 100 }: Deployment): number => Math.ceil((UNITS[kind].works * strength) / 100);
  const compare = (what: (most: number) => string, measure: (camp: Camp) => number): Finding[] => {
    const [most, least] = [Math.max(...camps.map(measure)), Math.min(...camps.map(measure))];
    const best = camps.find((camp) => measure(camp) === most);
    return best && 1000 * most > (1000 + TOLERANCE) * least
      ? [warning("unfair", `${best.name} starts with ${what(most)}, and another with ${least}.`)]
      : [];
  };
  return [
    ...compare(
      (most) => `${most} Standing`,
      ({ cities }) => sum(cities, standingOf),
    ),
    ...compare(
      (most) => `${most} Works a turn`,
      ({ cities }) => sum(cities, worksOf),
    ),
    ...compare(
      (most) => `an army worth ${most} Works`,
      ({ units }) => sum(units, worthOf),
    ),
    ...unequalWays(theatre),
  ];
}

function unequalWays(theatre: Theatre): Finding[] {
  if (theatre.cities.filter(({ capital }) => capital !== null).length < theatre.sides.length) return [];
  const { cities, landmarks } = unfairnessOf(theatre);
  return Object.entries({ "neutral cities": cities, Landmarks: landmarks }).flatMap(([goal, farther]) =>
    farther > TOLERANCE ? [note("unfair", `One capital is much farther from the ${goal} than another.`)] : [],
  );
}

function campsOf(theatre: Theatre): Camp[] {
  return [...new Set(theatre.sides)].map((side) => {
    const isOurs = ({ owner }: { owner: number }): boolean => sideOf(theatre, owner) === side;
    const cities = theatre.cities.filter(isOurs);
    const home = cities.find(({ capital }) => capital !== null) ?? cities[0];
    return { name: `The side that holds ${home.name}`, cities, units: theatre.units.filter(isOurs) };
  });
}

function sum<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((total, item) => total + measure(item), 0);
}
