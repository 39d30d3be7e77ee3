/**
 * Victory is a schedule and not a term: the Track that can be won soonest, the turn by which, and the Standing that
 * is still needed for it. The nearer that turn and the more that is lacking, the more a city is worth.
 */

import { slopeOf, turnsUntil } from "../../../../kit/belief/trends.ts";
import { sideOf } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import { NEUTRAL, standingOf } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";
import { dominionShare, shareOfStanding, tracksOpen } from "../../model/victory.ts";
import { ownCities, type View } from "../../view/view.ts";
import { greatWorkTurn, readClock } from "../staff/clock.ts";
import type { Aim, Council } from "./council.ts";

/** Turns before its deadline from which a shortfall starts to press. */
const LEAD_TIME = 24;
const FEW = 3;
/** It gives up only with less than this share, per mille, of the leader's Standing and of the rivals' force. */
const HOPELESS = { standing: 250, force: 250 };

export function setDeadline(council: Council): void {
  const { view, skills, weights } = council;
  readClock(council);
  stakeTallies(council);
  stakeGreatWorks(council);
  stakeTenure(council);
  stakeVigil(council);
  const aims = [dominion(council), ...(skills.tracks ? [ascendancy(council), greatWork(council)] : [])];
  const inTime = aims.flatMap((aim) => (aim && aim.by <= council.deadline ? aim : []));
  const { track, by, short } = inTime.sort((a, b) => a.by - b.by)[0] ?? lastHope(council);
  const pressure = Math.max(0, LEAD_TIME - (by - view.turn));
  council.aim = { track, by, short, urgency: short > 0 ? Math.floor((weights.urgency * pressure) / LEAD_TIME) : 0 };
  const cities = Math.ceil(short / RULES.standing.city);
  council.thoughts.push({
    goal: `Win by ${track} on turn ${by}`,
    verdict: "chosen",
    reason: cities > 0 ? `about ${cities} more ${cities === 1 ? "city" : "cities"} by turn ${by}` : "keep what is held",
  });
}

/** With an ally still in the game there is always something to fight for. */
export function considerResigning(council: Council): void {
  const { view, memory, belief, soldiers, weights } = council;
  const { opening, scores, gazette, side, turn, seat, out } = view;
  if (opening.sides.some((of, other) => of === side && other !== seat && !out.includes(other))) return;
  const leader = Math.max(...scores.map((score, other) => (other === side || score.out ? 0 : score.standing)));
  const force = soldiers.reduce((sum, soldier) => sum + (soldier.unit.type.line ? soldier.force : 0), 0);
  const crushed =
    scores[side].standing <= perMille(leader, HOPELESS.standing) && force < perMille(belief.total, HOPELESS.force);
  const open = tracksOpen(opening.schedule, scores, gazette.totalStanding, side, turn);
  const declining = turn - memory.grew >= weights.declineTurns && slopeOf(memory.trends.standing) <= 0;
  // With a third side in the game, anything may yet happen.
  const duel = scores.filter((score) => !score.out).length === 2;
  if (!crushed || (open.length > 0 && !(duel && declining && losesFirst(council)))) return;
  council.resigns = true;
  council.thoughts.push({
    goal: "Resign",
    verdict: "chosen",
    reason: open.length > 0 ? "the rival's win cannot be stopped" : "no Track can still be won",
  });
}

/** A point is worth more the nearer anybody is to having enough, and the game when it would be their last. */
function stakeTallies({ view, stakes, weights, skills }: Council): void {
  const { board, scores, gazette, turn } = view;
  const points = scores.map(({ ascendancy, out }) => (out ? 0 : ascendancy));
  for (const tally of gazette.tallies) {
    const holders = tally.lit.map((tile) => sideOf(board, board.cities.get(tile)?.owner ?? NEUTRAL));
    const most = Math.max(...points);
    for (const holder of holders) if (holder !== NEUTRAL) points[holder]++;
    const decides = Math.max(...points) >= RULES.ascendancy.points || points[view.side] + 1 >= RULES.ascendancy.points;
    const value = decides ? weights.gameValue : skills.tracks ? weights.pointValue * (1 + most) : 0;
    const stake = Math.floor(value / Math.max(weights.tallyLead, tally.turn - turn));
    for (const tile of tally.lit) stakes.set(tile, (stakes.get(tile) ?? 0) + stake);
  }
}

/** The site of a Great Work that would be finished in time is worth the game, to whoever builds it and to the rest. */
function stakeGreatWorks({ view, stakes, weights, deadline }: Council): void {
  for (const [side, { site, out }] of view.scores.entries()) {
    if (site === null || out || greatWorkTurn(view, side) > deadline) continue;
    const stake = Math.floor(weights.gameValue / Math.max(weights.tallyLead, greatWorkTurn(view, side) - view.turn));
    stakes.set(site, (stakes.get(site) ?? 0) + stake);
  }
}

/** Near the Horizon, a city whose loss or capture would change who leads Tenure there, alone or with a few others, is worth the game or its part. */
function stakeTenure({ view, stakes, weights, deadline }: Council): void {
  const { opening, side, turn, board } = view;
  const left = opening.schedule.horizon - turn + 1;
  if (left > weights.lastTurns || deadline < opening.schedule.horizon) return;
  const lead = tenureLead(view);
  for (const city of board.cities.values()) {
    const ours = sideOf(board, city.owner) === side;
    const swing = standingOf(city) * left * (city.owner === NEUTRAL ? 1 : 2);
    const matters = lead > 0 ? ours || city.owner === NEUTRAL : !ours;
    const needed = swing > 0 ? Math.max(1, Math.ceil(Math.abs(lead) / swing)) : Number.POSITIVE_INFINITY;
    if (matters && needed <= FEW)
      stakes.set(city.tile, (stakes.get(city.tile) ?? 0) + Math.floor(weights.gameValue / (left * needed * needed)));
  }
}

/** While it keeps a Vigil, so is a city that it cannot spare. */
function stakeVigil({ view, stakes, weights }: Council): void {
  const { opening, scores, side, turn, gazette } = view;
  const { dominion, horizon } = opening.schedule;
  const { vigil, standing } = scores[side];
  if (!dominion || vigil === 0) return;
  for (const city of ownCities(view))
    if (shareOfStanding(standing - standingOf(city), gazette.totalStanding) < dominionShare(dominion, horizon, turn))
      stakes.set(city.tile, (stakes.get(city.tile) ?? 0) + Math.floor((weights.vigilValue * vigil) / dominion.vigil));
}

/** By how much it would lead Tenure at the Horizon, if nothing changed hands. */
function tenureLead({ opening, scores, side, turn }: View): number {
  const left = opening.schedule.horizon - turn + 1;
  const ends = scores.map((score) => (score.out ? 0 : score.tenure + score.standing * left));
  return ends[side] - Math.max(0, ...ends.filter((_, other) => other !== side));
}

/** Whether a rival's win is on the clock. */
function losesFirst({ deadline, view, aim }: Council): boolean {
  return deadline < view.opening.schedule.horizon && aim.short > 0;
}

/** The first turn at which its Standing, growing as it has been, meets the Ebb. */
function dominion({ view, memory }: Council): Omit<Aim, "urgency"> | undefined {
  const { opening, scores, side, turn, gazette } = view;
  const { dominion: terms, horizon } = opening.schedule;
  if (!terms) return undefined;
  const { standing, vigil } = scores[side];
  for (let start = turn; start + terms.vigil - vigil - 1 <= horizon; start++) {
    const needed = Math.ceil((dominionShare(terms, horizon, start) * gazette.totalStanding) / 1000);
    const turns = standing >= needed ? 0 : turnsUntil(memory.trends.standing, needed);
    if (turns !== undefined && turn + turns <= start)
      return { track: "Dominion", by: start + terms.vigil - vigil - 1, short: Math.max(0, needed - standing) };
  }
  return undefined;
}

/** The Tally at which it would have its points, if it went on holding the share of the Landmarks that it holds now. */
function ascendancy({ view }: Council): Omit<Aim, "urgency"> | undefined {
  const { opening, scores, side, board, gazette } = view;
  const landmarks = [...board.cities.values()].filter(({ landmark }) => landmark);
  const held = landmarks.filter(({ owner }) => sideOf(board, owner) === side).length;
  const [next] = gazette.tallies;
  if (!opening.schedule.ascendancy || !next || 2 * held < landmarks.length) return undefined;
  const { points, lit, every } = RULES.ascendancy;
  const tallies = Math.ceil(((points - scores[side].ascendancy) * landmarks.length) / (lit * held));
  const by = next.turn + every * Math.max(0, tallies - 1);
  if (by > opening.schedule.horizon) return undefined;

  return { track: "Ascendancy", by, short: 0 };
}

function greatWork({ view }: Council): Omit<Aim, "urgency"> | undefined {
  if (view.scores[view.side].site === null) return undefined;
  return { track: "Great Work", by: greatWorkTurn(view, view.side), short: 0 };
}

/** With no Track in sight: Dominion before a rival wins, or else the Standing that would lead Tenure at the Horizon. */
function lastHope({ view, deadline }: Council): Omit<Aim, "urgency"> {
  const { horizon, dominion: terms } = view.opening.schedule;
  if (deadline < horizon && terms) {
    const needed = perMille(view.gazette.totalStanding, dominionShare(terms, horizon, deadline - terms.vigil));
    return { track: "Dominion", by: deadline, short: Math.max(1, needed - view.scores[view.side].standing) };
  }
  const lead = tenureLead(view);
  return {
    track: "Tenure",
    by: horizon,
    short: lead > 0 ? 0 : 1 + Math.floor(-lead / (2 * (horizon - view.turn + 1))),
  };
}
