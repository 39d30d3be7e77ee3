/** The kinds of map that can be made from a seed. */
import type { Dominion, Schedule } from "../model/victory.ts";

export const MAP_CLASS_NAMES = ["battle", "duel", "standard", "grand"] as const;
export type MapClass = (typeof MAP_CLASS_NAMES)[number];

export interface MapSpec {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  /** Capitals and Landmarks included. */
  readonly cities: number;
  readonly landmarks: number;
  readonly seats: { readonly least: number; readonly most: number };
  readonly schedule: Schedule & { readonly dominion: Dominion };
  /** Whether each seat starts with its own cities at work and an army in the field. */
  readonly deployed: boolean;
  /** An estimate of one person's playing time. */
  readonly minutes: number;
}

const EVERY_TRACK = { ascendancy: true, greatWork: true, warrants: true };
const DOMINION_ALONE = { ascendancy: false, greatWork: false, warrants: false };

export const MAP_CLASSES: Readonly<Record<MapClass, MapSpec>> = {
  battle: {
    title: "Battle",
    width: 23,
    height: 17,
    cities: 9,
    landmarks: 3,
    seats: { least: 2, most: 2 },
    schedule: { horizon: 32, dominion: { share: 850, ebbFrom: 18, vigil: 4 }, ...DOMINION_ALONE },
    deployed: true,
    minutes: 40,
  },
  duel: {
    title: "Duel",
    width: 32,
    height: 24,
    cities: 14,
    landmarks: 4,
    seats: { least: 2, most: 2 },
    schedule: { horizon: 90, dominion: { share: 750, ebbFrom: 30, vigil: 6 }, ...EVERY_TRACK },
    deployed: false,
    minutes: 90,
  },
  standard: {
    title: "Standard",
    width: 64,
    height: 48,
    cities: 48,
    landmarks: 6,
    seats: { least: 2, most: 4 },
    schedule: { horizon: 160, dominion: { share: 700, ebbFrom: 55, vigil: 8 }, ...EVERY_TRACK },
    deployed: false,
    minutes: 240,
  },
  grand: {
    title: "Grand",
    width: 128,
    height: 96,
    cities: 160,
    landmarks: 12,
    seats: { least: 2, most: 6 },
    schedule: { horizon: 240, dominion: { share: 700, ebbFrom: 80, vigil: 10 }, ...EVERY_TRACK },
    deployed: false,
    minutes: 600,
  },
};
