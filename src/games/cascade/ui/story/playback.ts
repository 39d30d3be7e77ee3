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
  /** Whether it was squeezed so far that it shares the stage with others. */
  readonly hurried?: boolean;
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
  salvo: 1200,
  flak: 700,
  strike: 1100,
  destroyed: 700,
  captured: 900,
  revolted: 1000,
  razed: 1000,
  tally: 1100,
  warrant: 900,
  completed: 800,
  cutOff: 800,
  fires: 800,
  reflex: 600,
  opportunity: 700,
  built: 400,
  sighted: 150,
  faded: 150,
};
const FLIGHT_MS = 700;
/** Words that float up while the rest goes on. */
const ASIDES: readonly Event["type"][] = ["built", "completed", "cutOff", "fires", "reflex", "opportunity"];
/** However long the turn, nothing goes by faster than this. Beats overlap more instead. */
const BRIEFEST_MS = 450;
/** The share of a fight that has passed when the next thing begins. */
const HANDOVER = 0.7;

export function makePlayback(chapter: Chapter): Playback {
  const beats: Beat[] = [];
  const busy = new Map<UnitId, number>();
  /** When the next march may start, when the latest one ends, and when all of them have. */
  let [next, latest, still] = [0, 0, 0];
  for (const [index, event] of chapter.events.entries()) {
    const length = lengthOf(event);
    if (!length) continue;
    let start = Math.max(next, still);
    if (event.type === "moved" || event.type === "sighted" || event.type === "faded") {
      start = Math.max(event.type === "moved" ? next : Math.max(next, latest - STEP_MS), busy.get(event.unit) ?? 0);
      busy.set(event.unit, start + length);
      still = Math.max(still, start + length);
      if (event.type === "moved") [next, latest] = [next + STAGGER_MS, start + length];
    } else if (!ASIDES.includes(event.type)) next = start + HANDOVER * length;
    beats.push({ event, index, start, length });
  }
  const whole = beats.reduce((end, { start, length }) => Math.max(end, start + length), 0);
  return whole <= LONGEST_MS
    ? { ...chapter, beats, length: whole }
    : { ...chapter, beats: hurry(beats, (LONGEST_MS - BRIEFEST_MS) / whole), length: LONGEST_MS };
}

function lengthOf(event: Event): number | undefined {
  if (event.type === "moved") return event.gait === "flight" ? FLIGHT_MS : STEP_MS * (event.path.length - 1);
  const silent =
    (event.type === "fires" && event.what === "opened") || (event.type === "opportunity" && event.result === "left");
  return silent ? undefined : LENGTHS[event.type];
}

/** A march that is drawn out to be seen still ends before the unit's next one begins. */
function hurry(beats: readonly Beat[], haste: number): Beat[] {
  const nextMarch = new Map<UnitId, number>();
  const hurried = beats.toReversed().map((beat) => {
    const start = beat.start * haste;
    let length = Math.max(beat.length * haste, Math.min(beat.length, BRIEFEST_MS));
    if (beat.event.type === "moved") {
      length = Math.min(length, (nextMarch.get(beat.event.unit) ?? LONGEST_MS) - start);
      nextMarch.set(beat.event.unit, start);
    }
    return { ...beat, start, length, hurried: beat.length * haste < WATCHABLE_MS };
  });
  return hurried.reverse();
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
    ({ event, start, length, hurried }) =>
      start <= time && time < start + length && length >= WATCHABLE_MS && !hurried && !ASIDES.includes(event.type),
  );
  const concerns = (...owners: (Seat | undefined)[]): boolean => seat === ONLOOKER || owners.includes(seat);
  const event = beat?.event;
  if (event?.type === "captured") return concerns(event.from, event.to) ? event.city : undefined;
  if (event?.type === "revolted" || event?.type === "razed") return concerns(event.from) ? event.city : undefined;
  if (event?.type === "strike") {
    const owners = [
      playback.before.board.cities.get(event.tile),
      event.attacker && castOf(playback, event.attacker.unit),
    ];
    return concerns(...owners.map((each) => each?.owner)) ? event.tile : undefined;
  }
  const ends =
    event?.type === "clash"
      ? [event.defender, event.attacker]
      : event?.type === "salvo"
        ? [...event.hits, event.attacker]
        : [];
  const parties = ends.filter((party) => party !== undefined);
  return concerns(...parties.map(({ unit }) => castOf(playback, unit)?.owner)) ? parties[0]?.tile : undefined;
}
