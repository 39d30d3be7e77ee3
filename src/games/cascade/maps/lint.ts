/**
 * The Setup Linter. A generated map is judged by its class alone and is never drawn, so the findings come at once,
 * need no seed and tell nothing of the terrain. A map file is open to whoever chose it, and is judged in full.
 */
import { CITY_TABLE } from "../model/table.ts";
import { MAP_CLASSES, type MapSpec } from "./classes.ts";
import { type Finding, note, turns, warning } from "./lint/finding.ts";
import { instantTracks, shortGame, unequalStarts, worksOf } from "./lint/starts.ts";
import { canEndEarly, type Outline, unreachableTracks } from "./lint/tracks.ts";
import type { Setup } from "./setup.ts";
import { readMap, scheduleOf } from "./theatre.ts";

export type { Finding };

/** The share of the Horizon, per mille, that a game is expected to last when a Track can end it early. */
const USUAL_LENGTH = 650;

/** What may spoil a game that `parseSetup` accepted, warnings first. None of it stops the game from being played. */
export function lintSetup(setup: Omit<Setup, "seed">): readonly Finding[] {
  const { map, sides } = setup;
  const findings = [
    ...(typeof map === "string" ? lintClass(setup, MAP_CLASSES[map]) : lintFile(setup, map.text)),
    ...unevenTeams(sides),
  ];
  return [
    ...findings.filter(({ severity }) => severity === "warning"),
    ...findings.filter(({ severity }) => severity === "note"),
  ];
}

function lintClass(setup: Omit<Setup, "seed">, { schedule, landmarks, cities }: MapSpec): Finding[] {
  return lintClocks({ schedule: scheduleOf(schedule, setup), landmarks, works: cities * CITY_TABLE.town.works });
}

function lintFile(setup: Omit<Setup, "seed">, text: string): Finding[] {
  const written = readMap(text, setup.sides);
  const theatre = { ...written, schedule: scheduleOf(written.schedule, setup) };
  const { schedule, cities } = theatre;
  const landmarks = cities.filter(({ landmark }) => landmark).length;
  const works = cities.reduce((sum, city) => sum + worksOf({ ...city, integration: 100 }), 0);
  return [
    ...instantTracks(theatre),
    ...lintClocks({ schedule, landmarks, works }),
    ...shortGame(theatre),
    ...unequalStarts(theatre),
  ];
}

function lintClocks(outline: Outline): Finding[] {
  return [...unreachableTracks(outline), ...longGame(outline)];
}

function longGame(outline: Outline): Finding[] {
  const { horizon } = outline.schedule;
  const early = canEndEarly(outline);
  const expected = early ? Math.round((horizon * USUAL_LENGTH) / 1000) : horizon;
  const isLong = expected >= MAP_CLASSES.grand.schedule.horizon;
  if (early)
    return isLong
      ? [warning("length", `This game can be expected to last about ${expected} turns, which is very long.`)]
      : [];
  const text = `No Track can end this game early, so expect it to last all ${turns(horizon)}.`;
  return [isLong ? warning("length", text) : note("length", text)];
}

function unevenTeams(sides: readonly number[]): Finding[] {
  const sizes = [...new Set(sides)].map((side) => sides.filter((other) => other === side).length).sort((a, b) => b - a);
  if (sizes[0] === sizes.at(-1)) return [];
  return [warning("unfair", `The teams are uneven, with ${sizes[0]} seats against ${sizes.slice(1).join(" and ")}.`)];
}
