/** What the reader and the writer of map files agree on. A road is a mark after a tile, so letter case means nothing. */
import type { Terrain } from "../../model/table.ts";

export const SYMBOLS: Readonly<Record<Exclude<Terrain, "unexplored">, string>> = {
  plain: ".",
  forest: "f",
  hill: "h",
  marsh: "m",
  mountain: "^",
  lake: "o",
  river: "~",
  ford: ":",
  city: "@",
};
export const ROAD_MARK = "+";

export const MAP_LIMITS = {
  characters: 500_000,
  side: 160,
  cities: 500,
  units: 8000,
  name: 24,
  horizon: 1000,
} as const;
