/** How a drill names tiles: `4,2`, a rectangle `4,2-6,9`, a city, a name of its own, or several joined by `+`. */
import { InputError } from "../../../../core/input-error.ts";
import { plainName, quote } from "../../../../lab/yaml.ts";
import type { Tile } from "../../model/grid.ts";

export interface Gazetteer {
  readonly width: number;
  readonly height: number;
  /** By plain name, the cities among them. */
  readonly places: ReadonlyMap<string, readonly Tile[]>;
  /** How many tiles have been named so far. A few characters can name a whole map, so a file's size is no limit. */
  readonly named: { count: number };
}

const MOST_NAMED = 1_000_000;
const RECTANGLE = /^(\d+) ?, ?(\d+)(?: ?[-–] ?(\d+) ?, ?(\d+))?$/;

/** A rectangle's tiles come row by row, from the corner that is written first. */
export function parsePlace(text: string, gazetteer: Gazetteer): Tile[] {
  const parts = text.split("+").map((part) => {
    const tiles = tilesOf(part.trim(), gazetteer);
    gazetteer.named.count += tiles.length;
    if (gazetteer.named.count > MOST_NAMED) throw new InputError(`a drill can name at most ${MOST_NAMED} tiles in all`);
    return tiles;
  });
  return [...new Set(parts.flat())];
}

/** Whether the text is meant as a place, rather than as units. */
export function isPlace(text: string, { places }: Gazetteer): boolean {
  const first = text.split("+", 1)[0].trim();
  return /^-?\d/.test(first) || places.has(plainName(first));
}

function tilesOf(text: string, { width, height, places }: Gazetteer): readonly Tile[] {
  const named = places.get(plainName(text));
  if (named) return named;
  const corners = RECTANGLE.exec(text);
  if (!corners) {
    throw new InputError(`unknown place ${quote(text)} (expected 4,2 or 4,2-6,9, a city, or a name under "places")`);
  }
  const [left, top, right, bottom] = [corners[1], corners[2], corners[3] ?? corners[1], corners[4] ?? corners[2]].map(
    Number,
  );
  if (Math.max(left, right) >= width || Math.max(top, bottom) >= height) {
    throw new InputError(`${quote(text)} is off the map, which runs from 0,0 to ${width - 1},${height - 1}`);
  }
  return run(top, bottom).flatMap((y) => run(left, right).map((x) => y * width + x));
}

function run(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from));
}
