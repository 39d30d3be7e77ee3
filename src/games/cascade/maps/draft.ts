/**
 * A map while it is being drawn.
 *
 * Two equal sides get a map that is the same after a half turn. That lets either guess the far half from its own,
 * but nothing else makes two starts exactly as good. Every stroke goes through `paint`, which keeps the symmetry.
 */
import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import { drawFrom, type Salt } from "../../../core/draw.ts";
import type { Grid, Tile } from "../model/grid.ts";
import { type Ground, groundOf } from "../model/ground.ts";

export const PLAIN = groundOf("plain");
export const FOREST = groundOf("forest");
export const HILL = groundOf("hill");
export const MARSH = groundOf("marsh");
export const MOUNTAIN = groundOf("mountain");
export const LAKE = groundOf("lake");
export const RIVER = groundOf("river");
export const FORD = groundOf("ford");

export interface Draft {
  readonly grid: Grid;
  readonly ground: Uint8Array;
  readonly symmetric: boolean;
  /** An integer from 0 up to but excluding `below`, fixed by the map's seed, the purpose and the subject. */
  readonly draw: (purpose: string, subject: number, below: number) => number;
  readonly noise: NoiseFunction2D;
}

export function makeDraft(grid: Grid, salt: Salt, symmetric: boolean): Draft {
  const draw: Draft["draw"] = (purpose, subject, below) => drawFrom(salt, 0, subject, purpose, below);
  let shuffled = 0;
  const noise = createNoise2D(() => draw("noise", shuffled++, 0x10000) / 0x10000);
  return { grid, ground: new Uint8Array(grid.size).fill(PLAIN), symmetric, draw, noise };
}

/** Where a half turn takes a tile. */
export function opposite(grid: Grid, tile: Tile): Tile {
  return grid.size - 1 - tile;
}

/** A tile, and the other one that must match it, if there is one. */
export function withTwin({ grid, symmetric }: Draft, tile: Tile): Tile[] {
  const twin = opposite(grid, tile);
  return symmetric && twin !== tile ? [tile, twin] : [tile];
}

export function paint({ grid, ground, symmetric }: Draft, tile: Tile, kind: Ground): void {
  ground[tile] = kind;
  if (symmetric) ground[opposite(grid, tile)] = kind;
}

/** The middle tile, or the one just above and to the left of the middle. */
export function centreOf({ width, height }: Grid): Tile {
  return ((height - 1) >> 1) * width + ((width - 1) >> 1);
}

/** The square of the straight-line distance, which shapes things rounder than the rules' own distance does. */
export function squareSpan({ x, y }: Grid, a: Tile, b: Tile): number {
  return (x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b]);
}

/** How many tiles lie between a tile and the nearest edge. */
export function inset({ x, y, width, height }: Grid, tile: Tile): number {
  return Math.min(x[tile], y[tile], width - 1 - x[tile], height - 1 - y[tile]);
}

/**
 * Smooth noise by tile, from about -1000 to 1000, with features about `span` tiles across. A symmetric map adds
 * the field to its own half turn, so no seam shows in the middle.
 */
export function noiseField({ grid, symmetric, draw, noise }: Draft, purpose: string, span: number): Int16Array {
  const { size, x, y } = grid;
  const [left, top] = [draw(purpose, 0, 25600) / 100, draw(purpose, 1, 25600) / 100];
  const field = new Int16Array(size);
  for (let tile = 0; tile < size; tile++) field[tile] = 1000 * noise(left + x[tile] / span, top + y[tile] / span);
  if (!symmetric) return field;
  for (let tile = 0, twin = size - 1; tile <= twin; tile++, twin--) {
    field[tile] = field[twin] = (field[tile] + field[twin]) * Math.SQRT1_2;
  }
  return field;
}
