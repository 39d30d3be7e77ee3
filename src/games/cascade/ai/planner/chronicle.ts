/** What a turn's news adds to memory, apart from belief: trends, raiders, kites, results, and causes to replan. */
import { extendTrend } from "../../../../kit/belief/trends.ts";
import { extendStreak } from "../../../../kit/mixing.ts";
import { sideOf } from "../../model/board.ts";
import { incomeOf, isIntegrated } from "../../model/economy.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import type { Event } from "../../view/events.ts";
import { ownCities, ownUnits, REMEMBERED, type View } from "../../view/view.ts";
import type { Memory, TrendName } from "./memory.ts";

/** Turns that a trend covers, and for which a raider or a fight is remembered. */
const WINDOW = 20;
const MOST_NOTES = 32;
/** Tiles from an integrated city within which an enemy is a raider, if no friend is as near to it. */
const REAR = 4;
/** The share of its army, per mille, whose loss in one turn is a major one. */
const MAJOR_LOSS = 150;

export function chronicle(memory: Memory, view: View, events: readonly Event[]): void {
  const recent = ([, turn]: readonly [Tile, number]): boolean => view.turn - turn < WINDOW;
  const dated = (tiles: readonly Tile[]): [Tile, number][] => [...new Set(tiles)].map((tile) => [tile, view.turn]);
  const fought = events.flatMap((event) => (event.type === "clash" ? (event.defender?.tile ?? []) : []));
  memory.fights = [...memory.fights.filter(recent), ...dated(fought)].slice(-MOST_NOTES);
  memory.raiders = [...memory.raiders.filter(recent), ...dated(raidsIn(view, events))].slice(-MOST_NOTES);
  noteTrends(memory, view);
  noteKites(memory, view, events);
  noteTenancies(memory, view);

  const sited = view.scores[view.side].site !== null;
  if (sited && !memory.sited) memory.sitings++;
  memory.sited = sited;
  const { lost, won } = lossesIn(view, events);
  if (lost !== won) memory.streak = extendStreak(memory.streak, won > lost);
  memory.upset = upsetBy(memory, view, events, lost);
}

function noteTrends(memory: Memory, view: View): void {
  const cities = ownCities(view);
  const total = (figure: (city: (typeof cities)[number]) => number): number =>
    cities.reduce((sum, city) => sum + figure(city), 0);
  const readings: Record<TrendName, number> = {
    industry: total(({ industry }) => industry - 1),
    works: total((city) => incomeOf(city).works),
    cadre: ownUnits(view).filter(({ type }) => type === UNITS.cadre).length,
    integrated: cities.filter(isIntegrated).length,
    standing: view.scores[view.side]?.standing ?? 0,
  };
  for (const name of Object.keys(readings) as TrendName[])
    memory.trends[name] = extendTrend(memory.trends[name], readings[name], WINDOW);
}

function noteKites(memory: Memory, { board, side }: View, events: readonly Event[]): void {
  const kites = new Map(memory.kites.filter(([id]) => board.units[id]));
  for (const event of events) {
    const id = event.type === "clash" ? (event.defender?.unit ?? 0) : 0;
    if (event.type !== "clash" || !board.units[id] || board.units[id].side === side) continue;
    if (event.result === "withdrew") kites.set(id, (kites.get(id) ?? 0) + 1);
    else kites.delete(id);
  }
  memory.kites = [...kites].slice(-MOST_NOTES);
}

function noteTenancies(memory: Memory, { board, side, turn }: View): void {
  const since = new Map(memory.tenancies);
  memory.tenancies = [...board.cities.values()]
    .filter(({ owner }) => owner !== NEUTRAL && sideOf(board, owner) !== side)
    // One that is first seen late in the game has probably been theirs for a while.
    .map(({ tile, seen }) => [tile, since.get(tile) ?? (seen < turn - 1 ? turn : turn - (turn >> 2))]);
}

function raidsIn(view: View, events: readonly Event[]): Tile[] {
  const { board, seat, side } = view;
  const homes = ownCities(view).filter(isIntegrated);
  return events.flatMap((event) => {
    if (event.type === "destroyed") return event.owner === seat && event.fate === "overrun" ? event.tile : [];
    const unit = event.type === "sighted" ? board.units[event.unit] : undefined;
    if (!unit?.type.line || unit.side === side || unit.owner === NEUTRAL || unit.sight === REMEMBERED) return [];
    return (
      homes.find(({ tile }) => board.control[tile] === 0 && distance(board.grid, tile, unit.tile) <= REAR)?.tile ?? []
    );
  });
}

/** In Works. */
function lossesIn({ board, seat, side }: View, events: readonly Event[]): { lost: number; won: number } {
  let [lost, won] = [0, 0];
  for (const event of events) {
    if (event.type !== "destroyed" || event.owner === NEUTRAL) continue;
    if (event.owner === seat) lost += UNITS[event.kind].works;
    else if (sideOf(board, event.owner) !== side) won += UNITS[event.kind].works;
  }
  return { lost, won };
}

function upsetBy(memory: Memory, view: View, events: readonly Event[], lost: number): string | null {
  const { alarms, warrants } = view.gazette;
  const [before, now] = [memory.news, `${alarms.map(({ side }) => side)} ${warrants.map(({ site }) => site)}`];
  memory.news = now;
  const army = ownUnits(view).reduce((sum, { type }) => sum + type.works, lost);
  if (events.some((event) => event.type === "captured" && event.from === view.seat)) return "a front has given way";
  if (1000 * lost > MAJOR_LOSS * army) return "a major loss";
  if (before.split(" ")[0] !== now.split(" ")[0]) return "an Alarm has changed";
  return before !== now ? "a Warrant has changed" : null;
}
