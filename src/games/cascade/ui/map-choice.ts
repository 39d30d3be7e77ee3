/** A map as the setup form shows it, whether it is a class or was read from a file. */
import { accept, type Checked, refuse } from "../../../core/game.ts";
import { MAP_CLASSES, MAP_LIMITS, type MapClass, type MapSpec, parseMap, type Setup } from "../maps/index.ts";
import type { Schedule } from "../model/victory.ts";

export interface MapChoice extends Pick<MapSpec, "title" | "width" | "height" | "cities" | "seats"> {
  readonly map: Setup["map"];
  /** With every Track that the map has. */
  readonly schedule: Schedule;
  /** Only a class has a playing time, and only a file has teams of its own. */
  readonly minutes?: number;
  readonly sides?: readonly number[];
}

/** UTF-8 takes at most this many bytes for what a string counts as one character. */
const BYTES_TO_A_CHARACTER = 3;

export function classChoice(map: MapClass): MapChoice {
  return { ...MAP_CLASSES[map], map };
}

/** A refusal is one line that starts with the file's name. */
export async function readMapFile(file: File): Promise<Checked<MapChoice>> {
  const fault = (reason: string): Checked<MapChoice> => refuse(`${file.name}: ${reason}.`);
  if (file.size > BYTES_TO_A_CHARACTER * MAP_LIMITS.characters)
    return fault(`a map can have at most ${MAP_LIMITS.characters} characters`);
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return fault("the file could not be read");
  const parsed = parseMap(text);
  if (!parsed.ok) return fault(parsed.reason);
  const { width, height, cities, sides, schedule } = parsed.value;
  const seats = { least: sides.length, most: sides.length };
  return accept({ map: { text }, title: file.name, width, height, cities: cities.length, seats, schedule, sides });
}

export function duration(minutes: number): string {
  return minutes < 120 ? `${minutes} minutes` : `${Math.round(minutes / 60)} hours`;
}
