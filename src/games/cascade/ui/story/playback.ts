/** When each of a turn's events is shown. Marches overlap, a fight has the stage to itself, and a long turn is hurried. */

import type { Seat } from "../../../../core/game.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import type { Event } from "../../view/events.ts";
import { type Chapter, castOf, ONLOOKER } from "./chronicle.ts";

/** Times are in milliseconds at normal speed. */
export interface Beat {
  readonly event: Event;
  /** The event's place among all of the turn's. */
  readonly index: number;
  readonly start: number;
  readonly length: number;
}

export interface Playback extends Chapter {
  /** In the order of the events. */
  readonly beats: readonly Beat[];
  readonly length: number;
}

export const LONGEST_MS = 8000;
const STEP_MS = 170;
/** From the start of one march to the start of the next. */
const STAGGER_MS = 50;
const LENGTHS: Partial<Record<Event["type"], number>> = {
  clash: 1000,
  reaction: 600,
  bombardment: 800,
  destroyed: 700,
  captured: 900,
  built: 400,
  sighted: 150,
  faded: 150,
};
/** The share of a fight that has passed when the next thing begins. */
const HANDOVER = 0.7;

export function makePlayback(chapter: Chapter): Playback {
  const beats: Beat[] = [];
  const busy = new Map<UnitId, number>();
  /** When the next march may start, when the latest one ends, and when all of them have. */
  let [next, latest, still] = [0, 0, 0];
  for (const [index, event] of chapter.events.entries()) {
    const length = event.type === "moved" ? STEP_MS * (event.path.length - 1) : LENGTHS[event.type];
    if (!length) continue;
    let start = Math.max(next, still);
    if (event.type === "moved" || event.type === "sighted" || event.type === "faded") {
      start = Math.max(event.type === "moved" ? next : Math.max(next, latest - STEP_MS), busy.get(event.unit) ?? 0);
      busy.set(event.unit, start + length);
      still = Math.max(still, start + length);
      if (event.type === "moved") [next, latest] = [next + STAGGER_MS, start + length];
    } else if (event.type !== "built") next = start + HANDOVER * length;
    beats.push({ event, index, start, length });
  }
  const whole = beats.reduce((end, { start, length }) => Math.max(end, start + length), 0);
  const haste = Math.min(1, LONGEST_MS / whole);
  return {
    ...chapter,
    beats: beats.map((beat) => ({ ...beat, start: beat.start * haste, length: beat.length * haste })),
    length: Math.min(whole, LONGEST_MS),
  };
}

/** How many of the turn's events have been seen by this time: those before the first beat that is not half over. */
export function toldAt({ beats, events }: Playback, time: number): number {
  return beats.find(({ start, length }) => time < start + length / 2)?.index ?? events.length;
}

/** Beats shorter than this go by too fast for the camera to follow. */
const WATCHABLE_MS = 350;

/** Where the fighting is at this moment, if there is any worth turning to. A seat is not dragged to others' fights. */
export function focusAt(playback: Playback, time: number): Tile | undefined {
  const { seat } = playback.after;
  const beat = playback.beats.findLast(
    ({ start, length }) => start <= time && time < start + length && length >= WATCHABLE_MS,
  );
  const concerns = (...owners: (Seat | undefined)[]): boolean => seat === ONLOOKER || owners.includes(seat);
  const event = beat?.event;
  if (event?.type === "captured") return concerns(event.from, event.to) ? event.city : undefined;
  const parties =
    event?.type === "clash" ? [event.defender, event.attacker].filter((party) => party !== undefined) : [];
  return concerns(...parties.map(({ unit }) => castOf(playback, unit)?.owner)) ? parties[0]?.tile : undefined;
}
