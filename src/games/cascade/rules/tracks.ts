/** Keeping score on every Track, and publishing what follows from it: Tallies, Alarms and the offer of a Verdict. */
import { drawFrom } from "../../../core/draw.ts";
import { sideOf } from "../model/board.ts";
import type { Tile } from "../model/grid.ts";
import { type City, NEUTRAL, standingOf } from "../model/pieces.ts";
import { RULES } from "../model/table.ts";
import { type Alarm, dominionShare, shareOfStanding, soleLeader, type Tally, type Track } from "../model/victory.ts";
import { alarmSites } from "../view/view.ts";
import { showTile } from "./sight.ts";
import { postWarrants } from "./warrants.ts";
import { announce, type World } from "./world.ts";

/** The Standing of each side's cities. */
export function standings({ board }: World): number[] {
  const bySide = Array.from({ length: Math.max(...board.sides) + 1 }, () => 0);
  for (const city of board.cities.values())
    if (city.owner !== NEUTRAL) bySide[sideOf(board, city.owner)] += standingOf(city);
  return bySide;
}

/** Adds the turn to Tenure, to any Vigil and lead, and to Ascendancy if it has a Tally. */
export function keepScore(world: World): void {
  const held = standings(world);
  const total = totalStanding(world);
  const points = countTally(world);
  world.scores = world.scores.map((score, side) => {
    const standing = held[side];
    return {
      ...score,
      standing,
      tenure: score.tenure + standing,
      vigil: shareOfStanding(standing, total) >= shareNeeded(world) ? score.vigil + 1 : 0,
      led: held.every((other, rival) => rival === side || other < standing) ? score.led + 1 : 0,
      ascendancy: score.ascendancy + (points?.[side] ?? 0),
    };
  });
}

/** Publishes what every seat will know when it orders a turn. */
export function publishGazette(world: World, turn: number): void {
  const before = world.gazette;
  const total = totalStanding(world);
  world.gazette = {
    totalStanding: total,
    tallies: world.schedule.ascendancy ? calendar(world, turn) : [],
    alarms: turn === 1 ? [] : world.scores.flatMap((_, side) => alarmOf(world, side, total) ?? []),
    warrants: world.schedule.warrants ? postWarrants(world, turn) : [],
    verdict: verdictFor(world),
  };
  for (const staff of world.staffs) {
    for (const tile of alarmSites(world.gazette, staff.view.side)) showTile(world, staff, tile, 1);
    for (const tile of alarmSites(before, staff.view.side)) showTile(world, staff, tile, -1);
  }
}

function totalStanding({ board }: World): number {
  let total = 0;
  for (const city of board.cities.values()) total += standingOf(city);
  return total;
}

function shareNeeded({ schedule: { dominion, horizon }, turn }: World): number {
  return dominion ? dominionShare(dominion, horizon, turn) : Number.POSITIVE_INFINITY;
}

function countTally(world: World): number[] | undefined {
  const { board, gazette, scores, turn } = world;
  const [tally] = gazette.tallies;
  if (tally?.turn !== turn) return undefined;
  const holders = tally.lit.map((tile) => sideOf(board, board.cities.get(tile)?.owner ?? NEUTRAL));
  const points = scores.map((_, side) => holders.filter((holder) => holder === side).length);
  announce(world, { type: "tally", lit: tally.lit, points });
  return points;
}

function calendar({ board, dice, gazette, schedule }: World, turn: number): Tally[] {
  const { every, ahead, lit } = RULES.ascendancy;
  const tallies = gazette.tallies.filter((tally) => tally.turn >= turn);
  const last = Math.min(schedule.horizon, turn + ahead);
  for (
    let next = (tallies.at(-1)?.turn ?? every * Math.floor((turn - 1) / every)) + every;
    next <= last;
    next += every
  ) {
    const dark = [...board.cities.values()].filter(({ landmark }) => landmark).map(({ tile }) => tile);
    const chosen: Tile[] = [];
    while (chosen.length < lit && dark.length > 0)
      chosen.push(...dark.splice(drawFrom(dice, next, chosen.length, "tally", dark.length), 1));
    tallies.push({ turn: next, lit: chosen.sort((a, b) => a - b) });
  }
  return tallies;
}

/** An Alarm that is ringing, or has only lately stopped. */
function alarmOf(world: World, side: number, total: number): Alarm | undefined {
  const { board, scores, gazette, turn } = world;
  const ringing = nearlyWon(world, side, total);
  const old = gazette.alarms.find((alarm) => alarm.side === side && turn - alarm.rung <= RULES.alarm.lingers);
  const tracks = ringing.length > 0 ? ringing : old?.tracks;
  if (!tracks) return undefined;
  const counts = (city: City): boolean =>
    tracks.some(
      (track) => track === "dominion" || (track === "ascendancy" ? city.landmark : city.tile === scores[side].site),
    );
  const sites = [...board.cities.values()].filter((city) => sideOf(board, city.owner) === side && counts(city));
  return { side, tracks, sites: sites.map(({ tile }) => tile), rung: old && ringing.length === 0 ? old.rung : turn };
}

function nearlyWon(world: World, side: number, total: number): Track[] {
  const { scores } = world;
  const near = (measure: "standing" | "ascendancy" | "sunk", has: number, goal: number): boolean =>
    has >= Math.floor((goal * RULES.alarm.from) / 1000) && soleLeader(scores, measure) === side;
  const { standing, ascendancy, sunk } = scores[side];
  const tracks: Track[] = [];
  if (near("standing", shareOfStanding(standing, total), shareNeeded(world))) tracks.push("dominion");
  if (near("ascendancy", ascendancy, RULES.ascendancy.points)) tracks.push("ascendancy");
  if (near("sunk", sunk, RULES.greatWork.works)) tracks.push("greatWork");
  return tracks;
}

function verdictFor({ scores }: World): number | null {
  const leader = scores.findIndex(({ led }) => led >= RULES.verdict.led);
  if (leader < 0 || soleLeader(scores, "tenure") !== leader) return null;
  const isBeaten = (side: number): boolean =>
    scores[side].vigil === 0 && scores[leader].standing >= RULES.verdict.ratio * scores[side].standing;
  return scores.every((_, side) => side === leader || isBeaten(side)) ? leader : null;
}
