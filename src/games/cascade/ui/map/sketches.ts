/** Standing orders as they are pencilled on the map: ground to hold or to shell, lines to screen, and named flags. */
import type { Point } from "../../../../ui/camera.ts";
import { contains, type Frame } from "../../../../ui/frame.ts";
import type { Grid, Tile } from "../../model/grid.ts";
import { paintShape, roundedBox, stamp, tag } from "./sprites.ts";

export type Sketch = {
  readonly tone: "posture" | "front" | "fire";
  /** Those of whatever is in hand are drawn strongly. */
  readonly bold: boolean;
} & (
  | {
      readonly kind: "zone";
      readonly from: Tile;
      readonly to: Tile;
      readonly margin: number;
      readonly filled?: boolean;
    }
  /** A line that is held, and one that is to be travelled. */
  | { readonly kind: "line" | "heading"; readonly from: Tile; readonly to: Tile }
  | { readonly kind: "flag"; readonly tile: Tile; readonly text: string }
);

const INKS: Readonly<Record<Sketch["tone"], string>> = { posture: "#0b6f69", front: "#7a2f9e", fire: "#c2410c" };
const CASING = "#fffaeb";
const PENNANT = "M0 0V-30H20L14-23.5L20-17H2V0Z";

/** Zones and lines, which go under the counters. */
export function paintSketches(frame: Frame, grid: Grid, sketches: readonly Sketch[]): void {
  const { pen, tile, ratio } = frame;
  for (const sketch of sketches) {
    if (sketch.kind === "flag") continue;
    const { tone, bold } = sketch;
    const [from, to] = [middleOf(frame, grid, sketch.from), middleOf(frame, grid, sketch.to)];
    const reach = sketch.kind === "zone" ? (sketch.margin + 0.44) * tile : 0;
    const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)].map((edge) => Math.max(0, edge - reach));
    const right = Math.min(grid.width * tile, Math.max(from.x, to.x) + reach);
    const bottom = Math.min(grid.height * tile, Math.max(from.y, to.y) + reach);
    const off = right / tile < frame.left - 1 || left / tile > frame.right + 1;
    if (off || bottom / tile < frame.top - 1 || top / tile > frame.bottom + 1) continue;
    const width = (bold ? 3 : 1.6) * ratio;
    const shape =
      sketch.kind === "zone"
        ? roundedBox(left, top, right - left, bottom - top, 0.35 * tile)
        : sketch.kind === "line"
          ? picketLine(from, to, tile)
          : `M${from.x} ${from.y}L${to.x} ${to.y}`;
    const filled = sketch.kind === "zone" && sketch.filled;
    if (filled) paintShape(pen, shape, `${INKS[tone]}38`);
    pen.setLineDash(
      sketch.kind === "line" || filled ? [] : sketch.kind === "zone" ? [9 * ratio, 7 * ratio] : [0, 3 * width],
    );
    const thickness = sketch.kind === "zone" ? width : 1.4 * width;
    paintShape(pen, shape, undefined, bold ? CASING : `${CASING}90`, thickness + 2 * ratio);
    paintShape(pen, shape, undefined, INKS[tone], thickness);
  }
  pen.setLineDash([]);
}

/** Flags go over the counters. Those on one tile fly one above the other. */
export function paintFlags(frame: Frame, grid: Grid, sketches: readonly Sketch[]): void {
  const { pen, tile, ratio } = frame;
  const flown = new Map<Tile, number>();
  for (const sketch of sketches) {
    if (sketch.kind !== "flag") continue;
    const { x, y } = middleOf(frame, grid, sketch.tile);
    if (!contains(frame, { x: x / tile, y: y / tile }, 1 + (300 * ratio) / tile)) continue;
    const ink = INKS[sketch.tone];
    const foot = y - 0.3 * tile;
    const size = Math.round((sketch.bold ? 20 : 17) * ratio);
    const pole = sketch.tone === "fire" || flown.has(sketch.tile) ? 0 : 22 * ratio;
    const height = (flown.get(sketch.tile) ?? 0) + pole + size + ratio;
    flown.set(sketch.tile, height);
    if (pole > 0) {
      pen.save();
      pen.translate(x, foot);
      pen.scale(0.7 * ratio, 0.7 * ratio);
      paintShape(pen, PENNANT, ink, CASING, 1.6);
      pen.restore();
    }
    stamp(pen, tag(sketch.text, size, ink, CASING), x, foot - height + size / 2);
  }
}

function middleOf({ tile }: Frame, grid: Grid, at: Tile): Point {
  return { x: (grid.x[at] + 0.5) * tile, y: (grid.y[at] + 0.5) * tile };
}

/** A line with a stroke across it for about every tile. */
function picketLine(from: Point, to: Point, tile: number): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.max(1, Math.hypot(across, down));
  const [x, y] =
    across === 0 && down === 0 ? [0, 0.16 * tile] : [(-down * 0.16 * tile) / length, (across * 0.16 * tile) / length];
  const gaps = Math.max(1, Math.round(length / tile));
  const strokes = Array.from(
    { length: gaps + 1 },
    (_, n) => `M${from.x + (across * n) / gaps - x} ${from.y + (down * n) / gaps - y}l${2 * x} ${2 * y}`,
  );
  return `M${from.x} ${from.y}L${to.x} ${to.y}${strokes.join("")}`;
}
