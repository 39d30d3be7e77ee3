/** The public clocks. Every seat is told all of this, for every side. */
import type { Tile } from "./grid.ts";
import { RULES } from "./table.ts";

export type Track = "dominion" | "tenure" | "ascendancy" | "greatWork";

/** Tenure is always in play. The other Tracks, and Warrants, are off when null or left out. */
export interface Schedule {
  /** The last turn. Tenure decides there. */
  readonly horizon: number;
  readonly dominion: Dominion | null;
  readonly ascendancy?: boolean;
  readonly greatWork?: boolean;
  readonly warrants?: boolean;
}

export interface Dominion {
  /** The share of all Standing, per mille, that it asks for until the Ebb begins. */
  readonly share: number;
  readonly ebbFrom: number;
  /** Turns running for which the share must be held. */
  readonly vigil: number;
}

/** How one side stands. */
export interface Score {
  readonly standing: number;
  /** Standing summed over the turns so far. */
  readonly tenure: number;
  /** Turns running in which it has held Dominion's share. */
  readonly vigil: number;
  /** Turns running in which it has had the most Standing, alone. */
  readonly led: number;
  /** Lit Landmarks held at Tallies. */
  readonly ascendancy: number;
  /** The Works in its Great Work, where that stands, and the first turn in which a lost one may be sited again. */
  readonly sunk: number;
  readonly site: Tile | null;
  readonly resiteFrom: number;
  /** Set once its last seat has left. Its figures are then only a record, and stand in nobody's way. */
  readonly out?: true;
}

export const NO_SCORE: Score = {
  standing: 0,
  tenure: 0,
  vigil: 0,
  led: 0,
  ascendancy: 0,
  sunk: 0,
  site: null,
  resiteFrom: 0,
};

export interface Tally {
  /** It is counted at the end of this turn. */
  readonly turn: number;
  readonly lit: readonly Tile[];
}

/** A side is near to winning, and every other side sees the tiles that it is winning with. */
export interface Alarm {
  readonly side: number;
  readonly tracks: readonly Track[];
  readonly sites: readonly Tile[];
  /** The latest turn at whose end it was that near. */
  readonly rung: number;
}

/** A reward for the first seat to hold a tile, with a unit that holds ground, for some turns running. */
export interface Warrant {
  readonly site: Tile;
  /** The first and last turns that count. */
  readonly opens: number;
  readonly closes: number;
  /** The side that holds it, and for how long it has. */
  readonly holder: number | null;
  readonly held: number;
}

/** What is published to every seat, beside the scores. */
export interface Gazette {
  /** The Standing of every city on the map, neutral ones included. */
  readonly totalStanding: number;
  /** Those still to come that have been published, soonest first. */
  readonly tallies: readonly Tally[];
  readonly alarms: readonly Alarm[];
  readonly warrants: readonly Warrant[];
  /** The side in whose favour a Verdict is on offer this turn. */
  readonly verdict: number | null;
}

export const NO_GAZETTE: Gazette = { totalStanding: 0, tallies: [], alarms: [], warrants: [], verdict: null };

/** The share that Dominion asks for at the end of a turn. The Ebb runs out one Vigil before the Horizon. */
export function dominionShare({ share, ebbFrom, vigil }: Dominion, horizon: number, turn: number): number {
  const span = Math.max(1, horizon - vigil - ebbFrom);
  const ebbed = Math.min(span, Math.max(0, turn - ebbFrom));
  return share - Math.floor(((share - RULES.ebbFloor) * ebbed) / span);
}

/** The most Works that a Great Work takes in a turn. In a long game it is slower, so that rivals have time to reach it. */
export function greatWorkRate({ horizon }: Schedule): number {
  const { works, rate, span } = RULES.greatWork;
  return Math.min(rate, Math.ceil((1000 * works) / (span * horizon)));
}

export function shareOfStanding(standing: number, total: number): number {
  return Math.floor((1000 * standing) / total);
}

/** The turn on which a side would win by Dominion if nothing changed hands from `turn` on, if it would at all. */
export function dominionTurn(
  { horizon, dominion }: Schedule,
  score: Score,
  total: number,
  turn: number,
): number | undefined {
  if (!dominion) return undefined;
  const share = shareOfStanding(score.standing, total);
  for (let at = turn, vigil = score.vigil; at <= horizon; at++) {
    vigil = share >= dominionShare(dominion, horizon, at) ? vigil + 1 : 0;
    if (vigil >= dominion.vigil) return at;
  }
  return undefined;
}

/** The one side still in the game with the most of something, if there is only one. */
export function soleLeader(
  scores: readonly Score[],
  measure: "standing" | "tenure" | "ascendancy" | "sunk",
): number | undefined {
  const sides = [...scores.keys()].filter((side) => !scores[side].out);
  const most = Math.max(...sides.map((side) => scores[side][measure]));
  const leaders = sides.filter((side) => scores[side][measure] === most);
  return leaders.length === 1 ? leaders[0] : undefined;
}

/** The accumulating Tracks in play that a side could still win, if everything went its way from `turn` on. */
export function tracksOpen(
  schedule: Schedule,
  scores: readonly Score[],
  total: number,
  side: number,
  turn: number,
): Track[] {
  const { tenure, ascendancy, sunk, resiteFrom, out } = scores[side];
  if (out) return [];
  const rivals = scores.filter((rival, other) => other !== side && !rival.out);
  const turnsFrom = (first: number): number => Math.max(0, schedule.horizon - first + 1);
  const { every, lit, points } = RULES.ascendancy;
  const best = ascendancy + lit * (Math.floor(schedule.horizon / every) - Math.floor((turn - 1) / every));
  const open: Track[] = [];
  if (rivals.every((rival) => tenure + total * turnsFrom(turn) >= rival.tenure)) open.push("tenure");
  if (schedule.ascendancy && best >= points && rivals.every((rival) => best > rival.ascendancy))
    open.push("ascendancy");
  const [{ works }, rate] = [RULES.greatWork, greatWorkRate(schedule)];
  if (schedule.greatWork && sunk + rate * turnsFrom(Math.max(turn, resiteFrom)) >= works) open.push("greatWork");
  return open;
}
