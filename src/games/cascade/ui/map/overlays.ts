/** What is pencilled on the map for a moment: regions, marked tiles, and the flash and smoke of playback. */
import { contains, type Frame } from "../../../../ui/frame.ts";
import type { Grid } from "../../model/grid.ts";
import { scatter } from "./field.ts";
import { centreOf, type Effect, type Mark, type Region } from "./scene.ts";
import { disc, paintShape, roundedBox, stamp, tag } from "./sprites.ts";

const REGIONS: Readonly<Record<Region["kind"], { fill?: string; ink: string }>> = {
  reach: { fill: "rgb(150 215 255 / 16%)", ink: "#2f86dc" },
  range: { ink: "#d9434f" },
  threat: { fill: "rgb(214 48 49 / 17%)", ink: "rgb(190 36 40 / 75%)" },
};
const MARKS: Readonly<Record<Mark["kind"], string>> = {
  cursor: "#fffaeb",
  barred: "#ff6a55",
  spotlight: "#ffd257",
  supporter: "#6fe3a5",
};
const CORNERS = "M-.48-.26V-.48H-.26M.26-.48H.48V-.26M.48.26V.48H.26M-.26.48H-.48V.26";

export function paintRegion(frame: Frame, grid: Grid, { kind, tiles }: Region): void {
  const { pen, tile, ratio } = frame;
  const { fill, ink } = REGIONS[kind];
  const edge = new Path2D();
  const side = (x: number, y: number, across: number, down: number): void => {
    edge.moveTo(x * tile, y * tile);
    edge.lineTo((x + across) * tile, (y + down) * tile);
  };
  pen.fillStyle = fill ?? "";
  for (const at of tiles) {
    const [x, y] = [grid.x[at], grid.y[at]];
    if (!contains(frame, { x, y }, 1)) continue;
    if (fill) pen.fillRect(x * tile, y * tile, tile, tile);
    if (!tiles.has(at - grid.width)) side(x, y, 1, 0);
    if (!tiles.has(at + grid.width)) side(x, y + 1, 1, 0);
    if (x === 0 || !tiles.has(at - 1)) side(x, y, 0, 1);
    if (x === grid.width - 1 || !tiles.has(at + 1)) side(x + 1, y, 0, 1);
  }
  if (!fill) pen.setLineDash([tile / 8, tile / 8]);
  paintShape(pen, edge, undefined, ink, 2 * ratio);
  pen.setLineDash([]);
}

export function paintMark({ pen, tile, ratio }: Frame, grid: Grid, mark: Mark): void {
  const { x, y } = centreOf(grid, mark.tile);
  const round = mark.kind === "spotlight" ? disc(0, 0, 0.72) : roundedBox(-0.47, -0.42, 0.94, 0.84, 0.12);
  const shape = {
    cursor: CORNERS,

    barred: "M-.2-.2L.2.2M.2-.2L-.2.2",
    spotlight: round,
    supporter: round,
  }[mark.kind];
  const width = ((mark.kind === "spotlight" ? 4 : 2.2) * ratio) / tile;
  pen.save();
  pen.translate(x * tile, y * tile);
  pen.scale(tile, tile);
  paintShape(pen, shape, undefined, "rgb(23 27 33 / 80%)", width + (2 * ratio) / tile);
  paintShape(pen, shape, undefined, MARKS[mark.kind], width);
  pen.restore();
}

export function paintEffect({ pen, tile, ratio }: Frame, effect: Effect): void {
  const { at, phase } = effect;
  pen.save();
  pen.translate(at.x * tile, at.y * tile);
  pen.globalAlpha = Math.min(1, 3 * (1 - phase));
  if ("text" in effect) {
    const [fill, height] = effect.kind === "loss" ? ["#b3162b", 0.2] : ["#171b21", 0.65];
    stamp(pen, tag(effect.text, Math.round(20 * ratio), fill, "#fffaeb"), 0, -tile * (height + 0.3 * phase));
  } else {
    pen.scale(tile, tile);
    if ("from" in effect) {
      const [x, y] = [effect.from.x - at.x, effect.from.y - at.y];
      const lift = effect.kind === "shell" ? 0.9 * Math.hypot(x, y) : 0;
      const flown = (part: number): string => `${x * (1 - part)} ${y * (1 - part) - lift * part * (1 - part)}`;
      const trail = `M${flown(Math.max(0, phase - 0.3))}L${flown(Math.max(0, phase - 0.15))}L${flown(phase)}`;
      pen.globalAlpha = 1;
      paintShape(pen, trail, undefined, "#8c2a10", 0.1);
      paintShape(pen, trail, undefined, "#ffd970", 0.055);
    } else if (effect.kind === "ripple")
      paintShape(pen, disc(0, 0, 0.5 + phase), undefined, "#ffd257", 0.12 * (1.2 - phase));
    else {
      const size = 0.3 + 0.32 * Math.sqrt(phase);
      paintShape(pen, disc(0, -0.15 * phase, size * 0.9), `rgb(50 44 40 / ${35 * phase}%)`);
      paintShape(pen, starburst(size), "#f0762b", "#7d220c", 0.02);
      paintShape(pen, starburst(size * 0.6 * (1 - phase)), "#fff0a8");
    }
  }
  pen.restore();
}

function starburst(radius: number): Path2D {
  const path = new Path2D();
  for (let point = 0; point < 18; point++) {
    const away = radius * (point % 2 ? 0.42 : 0.7 + 0.3 * scatter(point, 7));
    path.lineTo(away * Math.cos((point * Math.PI) / 9), away * Math.sin((point * Math.PI) / 9));
  }
  path.closePath();
  return path;
}
