/**
 * Who wins if nothing changes hands, and when. The places on which that turns gain in value, and a side that is going
 * to lose gives up its margins as the turn nears.
 */
import { sideOf } from "../../model/board.ts";
import { perMille } from "../../model/clash.ts";
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";
import { dominionTurn, greatWorkRate, tracksOpen } from "../../model/victory.ts";
import { alarmSites, type View } from "../../view/view.ts";
import type { Desk } from "./desk.ts";

interface Finish {
  readonly side: number;
  readonly track: "Dominion" | "Ascendancy" | "Great Work";
  readonly turn: number;
}

export function readClock(desk: Desk): void {
  const { view, weights } = desk;
  const { opening, scores, side, turn, out, gazette } = view;
  const { schedule, sides } = opening;
  const playing = [...scores.keys()].filter((other) => sides.some((of, seat) => of === other && !out.includes(seat)));
  for (const tile of alarmSites(gazette, side)) stake(desk, tile, weights.alarmValue);
  for (const { site, sunk } of scores)
    if (site !== null) stake(desk, site, Math.floor((weights.greatWorkValue * sunk) / RULES.greatWork.works));

  const [first] = playing.flatMap((other) => finishesOf(view, other)).sort((a, b) => a.turn - b.turn);
  stakeTallies(desk, first);
  if (first) {
    desk.deadline = first.turn;
    if (first.side !== side) hurry(desk, `Stop a rival's ${first.track} by turn ${first.turn}`, first.turn);
    else desk.thoughts.push({ goal: `Win by ${first.track} on turn ${first.turn}`, verdict: "chosen" });
    return;
  }
  const tenure = (of: number): number => scores[of].tenure + scores[of].standing * (schedule.horizon - turn + 1);
  if (playing.some((other) => other !== side && tenure(other) >= tenure(side)))
    hurry(desk, "Take more cities: Tenure is against us", schedule.horizon - (schedule.horizon >> 2));
}

/** It accepts a Verdict only when it has no Track left and is not recovering. */
export function vote(desk: Desk): void {
  const { opening, scores, side, turn, gazette } = desk.view;
  if (gazette.verdict === null || gazette.verdict === side) return;
  if (turn - desk.memory.grew < desk.weights.declineTurns) return;
  if (tracksOpen(opening.schedule, scores, gazette.totalStanding, side, turn).length > 0) return;
  desk.concedes = true;
  desk.thoughts.push({ goal: "Accept the Verdict", verdict: "chosen", reason: "no Track can still be won" });
}

/** The turns over which something built now can be expected to pay. */
export function turnsLeft({ view, deadline, weights }: Desk): number {
  const usual = perMille(view.opening.schedule.horizon, weights.usualLength);
  return Math.min(deadline, Math.max(usual, (view.turn + deadline) >> 1)) - view.turn;
}

/** The turn on which a side's Great Work would be finished, if nothing held it up. */
export function greatWorkTurn({ scores, turn, opening }: View, side: number): number {
  return turn - 1 + Math.ceil((RULES.greatWork.works - scores[side].sunk) / greatWorkRate(opening.schedule));
}

function finishesOf(view: View, side: number): Finish[] {
  const { opening, scores, gazette, turn } = view;
  const { schedule } = opening;
  const turns = [
    ["Dominion", dominionTurn(schedule, scores[side], gazette.totalStanding, turn)],
    ["Ascendancy", ascendancyTurn(view, side)],
    ["Great Work", scores[side].site === null ? undefined : greatWorkTurn(view, side)],
  ] as const;
  return turns.flatMap(([track, at]) => (at !== undefined && at <= schedule.horizon ? { side, track, turn: at } : []));
}

function ascendancyTurn({ board, scores, gazette }: View, side: number): number | undefined {
  const points = scores.map(({ ascendancy }) => ascendancy);
  for (const { turn, lit } of gazette.tallies) {
    for (const tile of lit) {
      const owner = board.cities.get(tile)?.owner ?? NEUTRAL;
      if (owner !== NEUTRAL) points[sideOf(board, owner)]++;
    }
    const alone = points.every((theirs, other) => other === side || theirs < points[side]);
    if (alone && points[side] >= RULES.ascendancy.points) return turn;
  }
  return undefined;
}

/** A Lit Landmark is worth more as its Tally nears, and far more when the game turns on it. */
function stakeTallies(desk: Desk, first: Finish | undefined): void {
  const { view, weights } = desk;
  for (const { turn, lit } of view.gazette.tallies) {
    const away = turn - view.turn;
    const decides = first?.track === "Ascendancy" && turn <= first.turn;
    const value = Math.floor((weights.tallyValue * weights.tallyTurns) / Math.max(weights.tallyTurns, away));
    for (const tile of lit) {
      stake(desk, tile, decides ? perMille(value, weights.matchPoint) : value);
      if (!desk.due.has(tile)) desk.due.set(tile, turn);
    }
  }
}

/** Adds to what a place is worth. */
export function stake({ stakes }: Desk, tile: Tile, value: number): void {
  stakes.set(tile, (stakes.get(tile) ?? 0) + value);
}

function hurry(desk: Desk, goal: string, by: number): void {
  const { alarmTurns, desperation } = desk.weights;
  const left = Math.max(0, by - desk.view.turn);
  if (left >= alarmTurns) return;
  desk.prudence = desperation + Math.floor(((1000 - desperation) * left) / alarmTurns);
  desk.thoughts.push({ goal, verdict: "chosen", reason: `caution is down to ${Math.floor(desk.prudence / 10)}%` });
}
