/** The watercolour under the ink: tinted regions and shaded relief, then contour lines and lakes. */
import { type Area, makePen, type Pen } from "../../../../ui/frame.ts";
import type { Grid } from "../../model/grid.ts";
import { ROAD, terrainOf } from "../../model/ground.ts";
import type { Terrain } from "../../model/table.ts";
import { blend, contour, type Lattice, makeLattice, ramp } from "./field.ts";

export type Colour = readonly [red: number, green: number, blue: number];

export const TINTS: Readonly<Record<Terrain, Colour>> = {
  unexplored: [236, 227, 197],
  plain: [236, 227, 197],
  forest: [172, 194, 138],
  hill: [221, 202, 152],
  marsh: [186, 208, 188],
  mountain: [192, 178, 152],
  lake: [140, 186, 208],
  river: [140, 186, 208],
  ford: [176, 206, 214],
  city: [206, 186, 160],
};
export const WATER = `rgb(${TINTS.lake})`;
export const SHORE = "#4f86a5";

const MEADOW: Colour = [219, 222, 178];
const CONTOURS = [0.42, 0.68, 0.92, 1.12, 1.45];

function byTerrain(values: Partial<Record<Terrain, number>>): number[] {
  return Array.from({ length: 2 * ROAD }, (_, ground) => values[terrainOf(ground)] ?? 0);
}

const HEIGHT = byTerrain({ hill: 1, mountain: 1.8 });
const LAKE = byTerrain({ lake: 1 });
const TINTED = (["forest", "marsh", "hill", "mountain"] as const).map((terrain) => ({
  tint: TINTS[terrain],
  values: byTerrain({ [terrain]: 1 }),
}));

export function paintWash(pen: Pen, grid: Grid, ground: Uint8Array, area: Area, tile: number): void {
  const rim = { left: area.left - 0.5, top: area.top - 0.5, right: area.right + 0.5, bottom: area.bottom + 0.5 };
  const lattice = makeLattice(rim, tile < 20 ? 4 : tile < 64 ? 8 : 10);
  const height = blend(lattice, grid, ground, HEIGHT).map((level, at) => level * (1 + 0.3 * lattice.mottle[at]));
  const tints = TINTED.map(({ tint, values }) => ({ tint, field: blend(lattice, grid, ground, values) }));
  const pixels = new ImageData(lattice.across, lattice.down);
  const { data } = pixels;
  for (let at = 0; at < height.length; at++) {
    const slope = (height[at + lattice.across + 1] ?? 0) - (height[at - lattice.across - 1] ?? 0);
    const light = 1 + (slope > 0 ? 0.009 : 0.028) * slope * lattice.density;
    const green = ramp(lattice.mottle[at], -0.3, 0.9);
    let [r, g, b] = [
      mix(TINTS.plain, MEADOW, 0, green),
      mix(TINTS.plain, MEADOW, 1, green),
      mix(TINTS.plain, MEADOW, 2, green),
    ];
    for (const { tint, field } of tints) {
      if (field[at] < 0.25) continue;
      const part = ramp(field[at], 0.25, 0.55);
      r += (tint[0] - r) * part;
      g += (tint[1] - g) * part;
      b += (tint[2] - b) * part;
    }
    data[4 * at] = r * light;
    data[4 * at + 1] = g * light;
    data[4 * at + 2] = b * light;
    data[4 * at + 3] = 255;
  }
  const wash = makePen(pixels.width, pixels.height);
  wash.putImageData(pixels, 0, 0);
  stretch(pen, wash.canvas, lattice, 1);
  if (tile >= 20) paintContours(pen, lattice, height);
  paintLakes(pen, lattice, blend(lattice, grid, ground, LAKE));
}

/** Draws a picture that has one pixel for each sample over the lattice's area. */
export function stretch(pen: Pen, picture: HTMLCanvasElement, { area, density }: Lattice, tile: number): void {
  const step = tile / density;
  const [left, top] = [area.left * tile - step / 2, area.top * tile - step / 2];
  pen.drawImage(picture, left, top, picture.width * step, picture.height * step);
}

function mix(from: Colour, to: Colour, channel: number, part: number): number {
  return from[channel] + (to[channel] - from[channel]) * part;
}

function paintContours(pen: Pen, lattice: Lattice, height: Float32Array): void {
  const lines = new Path2D();
  for (const level of CONTOURS) contour(lattice, height, level, lines);
  pen.strokeStyle = "rgb(146 100 44 / 50%)";
  pen.lineWidth = 0.016;
  pen.stroke(lines);
}

function paintLakes(pen: Pen, lattice: Lattice, depth: Float32Array): void {
  const [shore, water, ripples] = [new Path2D(), new Path2D(), new Path2D()];
  contour(lattice, depth, 0.42, shore, water);
  for (const level of [0.66, 0.88]) contour(lattice, depth, level, ripples);
  pen.fillStyle = WATER;
  pen.fill(water);
  pen.strokeStyle = SHORE;
  pen.lineWidth = 0.03;
  pen.stroke(shore);
  pen.strokeStyle = "rgb(255 255 255 / 40%)";
  pen.lineWidth = 0.018;
  pen.stroke(ripples);
}
