/** The watercolour under the ink: tinted regions and shaded relief, then contour lines and lakes. */
import type { Area, Pen } from "../../../../ui/frame.ts";
import type { Grid } from "../../model/grid.ts";
import { ROAD, terrainOf } from "../../model/ground.ts";
import type { Terrain } from "../../model/table.ts";
import { contour } from "./contour.ts";
import { blend, type Lattice, makeLattice, picture, ramp } from "./field.ts";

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
export const PAPER = `rgb(${TINTS.plain})`;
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
  const wash = picture(lattice, (at, pixel) => {
    const slope = (height[at + lattice.across + 1] ?? 0) - (height[at - lattice.across - 1] ?? 0);
    const light = 1 + (slope > 0 ? 0.009 : 0.028) * slope * lattice.density;
    for (let channel = 0; channel < 3; channel++) pixel[channel] = TINTS.plain[channel];
    tinge(pixel, MEADOW, ramp(lattice.mottle[at], -0.3, 0.9));
    for (const { tint, field } of tints) if (field[at] > 0.25) tinge(pixel, tint, ramp(field[at], 0.25, 0.55));
    for (let channel = 0; channel < 3; channel++) pixel[channel] *= light;
    pixel[3] = 255;
  });
  pen.drawImage(
    wash,
    0.5,
    0.5,
    wash.width - 1,
    wash.height - 1,
    rim.left,
    rim.top,
    rim.right - rim.left,
    rim.bottom - rim.top,
  );
  if (tile >= 20) paintContours(pen, lattice, height);
  paintLakes(pen, lattice, blend(lattice, grid, ground, LAKE));
}

function tinge(pixel: Float32Array, tint: Colour, part: number): void {
  for (let channel = 0; channel < 3; channel++) pixel[channel] += (tint[channel] - pixel[channel]) * part;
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
