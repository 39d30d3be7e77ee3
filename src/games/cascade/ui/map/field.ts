/**
 * Tiles as smooth fields. Each sample blends the four tiles around a point that noise has nudged, so regions get
 * rounded, wandering edges that still keep to their tiles. The noise is fixed, and so tells nothing of the map.
 */
import { createNoise2D } from "simplex-noise";
import { type Area, makePen } from "../../../../ui/frame.ts";
import type { Grid, Tile } from "../../model/grid.ts";

/** Samples of an area, `density` to a tile, both edges included. */
export interface Lattice {
  readonly area: Area;
  readonly density: number;
  readonly across: number;
  readonly down: number;
  /** By sample: the nudged point, counted from the first tile's centre; and slow noise from -1 to 1. */
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly mottle: Float32Array;
}

const NUDGE = 0.14;

/** A fixed number from 0 up to 1 for each pair of integers. */
export function scatter(a: number, b: number): number {
  let bits = Math.imul(a + 0x9e37, 0x85ebca6b) ^ Math.imul(b + 0x7f4a, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

let drawn = 0;
const noise = createNoise2D(() => scatter(drawn++, 0));

export function makeLattice(area: Area, density: number): Lattice {
  const across = Math.round((area.right - area.left) * density) + 1;
  const down = Math.round((area.bottom - area.top) * density) + 1;
  const [x, y, mottle] = [0, 1, 2].map(() => new Float32Array(across * down));
  for (let sample = 0; sample < x.length; sample++) {
    const u = area.left + (sample % across) / density;
    const v = area.top + Math.floor(sample / across) / density;
    const first = noise(u * 0.62, v * 0.62);
    const second = noise(v * 0.62 + 40, u * 0.62 + 90);
    x[sample] = u - 0.5 + NUDGE * first;
    y[sample] = v - 0.5 + NUDGE * second;
    mottle[sample] = 0.7 * noise(u * 0.23 + 7, v * 0.23 + 19) + 0.18 * (first - second);
  }
  return { area, density, across, down, x, y, mottle };
}

/** Blends `values[layer[tile]]` between the tiles' centres. */
export function blend({ x, y }: Lattice, grid: Grid, layer: Uint8Array, values: ArrayLike<number>): Float32Array {
  const { width, height } = grid;
  const field = new Float32Array(x.length);
  for (let sample = 0; sample < field.length; sample++) {
    const u = Math.min(width - 1.001, Math.max(0, x[sample]));
    const v = Math.min(height - 1.001, Math.max(0, y[sample]));
    const tile = (v | 0) * width + (u | 0);
    const east = soften(u - (u | 0));
    const south = soften(v - (v | 0));
    const upper = values[layer[tile]] * (1 - east) + values[layer[tile + 1]] * east;
    const lower = values[layer[tile + width]] * (1 - east) + values[layer[tile + width + 1]] * east;
    field[sample] = upper * (1 - south) + lower * south;
  }
  return field;
}

/** 0 up to `from`, 1 from `to`, and a smooth rise between. */
export function ramp(value: number, from: number, to: number): number {
  const part = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return part * part * (3 - 2 * part);
}

/** Halfway between a straight blend, which makes diamonds, and a smooth one, which makes squares. */
function soften(part: number): number {
  return (part + part * part * (3 - 2 * part)) / 2;
}

/** A canvas with a pixel for each sample. `shade` fills in red, green, blue and alpha. */
export function picture(
  { across, down }: Lattice,
  shade: (sample: number, pixel: Float32Array) => void,
): HTMLCanvasElement {
  const pixels = new ImageData(across, down);
  const { data } = pixels;
  const pixel = new Float32Array(4);
  for (let sample = 0; sample < across * down; sample++) {
    shade(sample, pixel);
    for (let channel = 0; channel < 4; channel++) data[4 * sample + channel] = pixel[channel];
  }
  const pen = makePen(across, down);
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}

export function tilesAround({ width, height }: Grid, area: Area, margin: number): Tile[] {
  const tiles: Tile[] = [];
  for (let y = Math.max(0, area.top - margin); y < Math.min(height, area.bottom + margin); y++) {
    for (let x = Math.max(0, area.left - margin); x < Math.min(width, area.right + margin); x++)
      tiles.push(y * width + x);
  }
  return tiles;
}

/** A number that changes with a layer's values on these tiles. */
export function fingerprint(layer: Uint8Array, tiles: readonly Tile[]): number {
  return tiles.reduce((sum, tile) => Math.imul(sum ^ layer[tile], 0x01000193), 1);
}
