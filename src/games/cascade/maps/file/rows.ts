/** The picture in a map file: one symbol a tile, with any amount of white space between them. */
import { InputError } from "../../../../core/input-error.ts";
import { type Grid, gridOf } from "../../model/grid.ts";
import { type Ground, groundOf, hasRoad, ROAD, terrainOf } from "../../model/ground.ts";
import type { Terrain } from "../../model/table.ts";
import { MAP_LIMITS, ROAD_MARK, SYMBOLS } from "./legend.ts";
import { fail, type Line, quote } from "./lines.ts";

const GROUNDS = new Map(Object.entries(SYMBOLS).map(([terrain, symbol]) => [symbol, groundOf(terrain as Terrain)]));
const LEGEND = `${Object.entries(SYMBOLS)
  .map(([terrain, symbol]) => `${symbol} ${terrain}`)
  .join(", ")}, ${ROAD_MARK} road, # comment`;
const ROADLESS: readonly Terrain[] = ["mountain", "lake", "ford", "city"];

export function parseRows(lines: readonly Line[]): { grid: Grid; ground: Uint8Array } {
  const { side } = MAP_LIMITS;
  const rows = lines.slice(0, side).map(parseRow);
  if (rows.length === 0) throw new InputError("the map has no rows of terrain");
  if (lines.length > side) fail(lines[side], `a map can be at most ${side} rows tall`);
  // The usual length is taken as the right one, so that a slip in the first row is not blamed on the second.
  const width = rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1];
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) fail(lines[ragged], `this row is ${rows[ragged].length} tiles wide, but others are ${width}`);
  return { grid: gridOf(width, rows.length), ground: Uint8Array.from(rows.flat()) };
}

function parseRow(line: Line): Ground[] {
  const row: Ground[] = [];
  for (const symbol of line.text.replace(/\s/g, "")) {
    if (symbol === ROAD_MARK) row.push(pave(line, row.pop()));
    else row.push(GROUNDS.get(symbol.toLowerCase()) ?? fail(line, `unknown character ${quote(symbol)} (${LEGEND})`));
    if (row.length > MAP_LIMITS.side) fail(line, `a map can be at most ${MAP_LIMITS.side} tiles wide`);
  }
  return row;
}

function pave(line: Line, ground: Ground | undefined): Ground {
  if (ground === undefined || hasRoad(ground)) {
    fail(line, `each ${ROAD_MARK} must follow the terrain that its road runs over, as in .+ or f+`);
  }
  if (ROADLESS.includes(terrainOf(ground))) fail(line, `a ${terrainOf(ground)} cannot have a road on it`);
  return ground + ROAD;
}
