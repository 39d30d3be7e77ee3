/** What is pencilled on the map for a moment: regions, marked tiles, and the flash and smoke of playback. */
import type { Frame, Pen } from "../../../../ui/frame.ts";
import { seatLook } from "../../../../ui/seats.tsx";
import type { Grid } from "../../model/grid.ts";
import { RULES } from "../../model/table.ts";
import { scatter } from "./field.ts";
import { centreOf, type Effect, type Mark, type Region } from "./scene.ts";
import { disc, paintShape, roundedBox, sprite, stamp, tag } from "./sprites.ts";

interface RegionLook {
  readonly fill?: string;
  readonly ink: string;
  readonly dashed?: boolean;
  /** Striped and not flat, so that it cannot be taken for a red seat's territory. */
  readonly hatched?: boolean;
}

const REGIONS: Readonly<Record<Region["kind"], RegionLook>> = {
  reach: { fill: "rgb(150 215 255 / 16%)", ink: "#2f86dc" },
  range: { ink: "#d9434f", dashed: true },
  threat: { fill: "rgb(200 30 38 / 32%)", ink: "rgb(190 36 40 / 75%)", hatched: true },
  supply: { fill: "rgb(0 170 150 / 24%)", ink: "#00695f", dashed: true },
  territory: { ink: "#7b7261" },
};
const MARKS: Readonly<Record<Mark["kind"], string>> = {
  cursor: "#fffaeb",
  barred: "#ff6a55",
  spotlight: "#ffd257",
  supporter: "#6fe3a5",
};
const PLANE =
  "M.42 0L.3-.06H.14L0-.46H-.12L-.08-.06L-.28-.04L-.36-.18H-.43L-.4 0L-.43.18H-.36L-.28.04L-.08.06L-.12.46H0L.14.06H.3Z";
const CORNERS = "M-.48-.26V-.48H-.26M.26-.48H.48V-.26M.48.26V.48H.26M-.26.48H-.48V.26";

export function regionLook({ kind, seat }: Omit<Region, "tiles">): RegionLook {
  if (seat === undefined) return REGIONS[kind];
  const { colour } = seatLook(seat);
  return { ...REGIONS[kind], fill: colour + (kind === "supply" ? "20" : "34"), ink: colour };
}

/** Only the frame's own tiles are looked at, and a run of them is one rectangle: an overlay can cover the whole map. */
export function paintRegion(frame: Frame, { width, height }: Grid, region: Region): void {
  const { pen, tile, ratio } = frame;
  const { tiles, banks } = region;
  const outside = (at: number): boolean => !tiles.has(at) && !banks?.has(at);
  const { fill, ink, dashed, hatched } = regionLook(region);
  const [left, right] = [Math.max(0, Math.floor(frame.left) - 1), Math.min(width, frame.right + 1)];
  const edge = new Path2D();
  const side = (x: number, y: number, across: number, down: number): void => {
    edge.moveTo(x * tile, y * tile);
    edge.lineTo((x + across) * tile, (y + down) * tile);
  };
  pen.fillStyle = (fill && hatched ? pen.createPattern(stripes(fill, ratio), "repeat") : fill) ?? "";
  for (let y = Math.max(0, Math.floor(frame.top) - 1); y < Math.min(height, frame.bottom + 1); y++) {
    for (let x = left, from = left; x < right; x++) {
      const at = y * width + x;
      if (!tiles.has(at)) {
        from = x + 1;
        continue;
      }
      const last = x === width - 1 || !tiles.has(at + 1);
      if (fill && (last || x + 1 >= right)) pen.fillRect(from * tile, y * tile, (x + 1 - from) * tile, tile);
      if (outside(at - width)) side(x, y, 1, 0);
      if (outside(at + width)) side(x, y + 1, 1, 0);
      if (x === 0 || outside(at - 1)) side(x, y, 0, 1);
      if (x === width - 1 || outside(at + 1)) side(x + 1, y, 0, 1);
    }
  }
  if (dashed) pen.setLineDash([tile / 8, tile / 8]);
  paintShape(pen, edge, undefined, ink, 2 * ratio);
  pen.setLineDash([]);
}

function stripes(colour: string, ratio: number): HTMLCanvasElement {
  const size = 2 * Math.round(5 * ratio);
  return sprite(`stripes ${colour} ${size}`, size, size, (pen) => {
    pen.scale(size, size);
    paintShape(pen, "M-1 1L1-1M-1 0L0-1M0 1L1 0", undefined, colour, 0.2);
  });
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
    if (effect.kind === "plane") paintPlane(pen, effect.from.x - at.x, effect.from.y - at.y, phase);
    else if (effect.kind === "flak" || effect.kind === "smoke") paintPuffs(pen, effect.kind, phase);
    else if (effect.kind === "blast") paintBlast(pen, phase);
    else if ("from" in effect) {
      const [x, y] = [effect.from.x - at.x, effect.from.y - at.y];
      const lift = effect.kind === "shell" ? 0.9 * Math.hypot(x, y) : 0;
      const flown = (part: number): string => `${x * (1 - part)} ${y * (1 - part) - lift * part * (1 - part)}`;
      const trail = `M${flown(Math.max(0, phase - 0.3))}L${flown(Math.max(0, phase - 0.15))}L${flown(phase)}`;
      pen.globalAlpha = 1;
      paintShape(pen, trail, undefined, "#8c2a10", 0.1);
      paintShape(pen, trail, undefined, "#ffd970", 0.055);
    } else if (effect.kind === "ripple")
      paintShape(pen, disc(0, 0, 0.5 + phase), undefined, "#ffd257", 0.12 * (1.2 - phase));
    else paintBurst(pen, phase);
  }
  pen.restore();
}

function paintBurst(pen: Pen, phase: number): void {
  const size = 0.3 + 0.32 * Math.sqrt(phase);
  paintShape(pen, disc(0, -0.15 * phase, size * 0.9), `rgb(50 44 40 / ${35 * phase}%)`);
  paintShape(pen, starburst(size), "#f0762b", "#7d220c", 0.02);
  paintShape(pen, starburst(size * 0.6 * (1 - phase)), "#fff0a8");
}

/** The tiles that a salvo hits, and a burst on each in quick succession. */
function paintBlast(pen: Pen, phase: number): void {
  const { blast } = RULES.rockets;
  const side = 2 * blast + 1;
  paintShape(pen, roundedBox(-side / 2, -side / 2, side, side, 0.25), "rgb(240 118 43 / 26%)", "#b3400f", 0.05);
  for (let rocket = 0; rocket < side * side; rocket++) {
    const since = 2 * phase - scatter(rocket, 8);
    if (since < 0 || since > 1) continue;
    pen.save();
    pen.translate((rocket % side) - blast, Math.floor(rocket / side) - blast);
    pen.scale(0.7, 0.7);
    paintBurst(pen, since);
    pen.restore();
  }
}

/** Flak bursts all round a tile. Smoke rises from it. */
function paintPuffs(pen: Pen, kind: "flak" | "smoke", phase: number): void {
  for (let puff = 0; puff < 7; puff++) {
    const since = Math.min(1, 2 * phase - puff / 7);
    if (since < 0) continue;
    const [x, y] = [scatter(puff, 9) - 0.5, scatter(puff, 10) - 0.5];
    const cloud =
      kind === "flak" ? disc(1.6 * x, 1.6 * y, 0.1 + 0.14 * since) : disc(0.7 * x, y / 3 - since, 0.16 + 0.25 * since);
    paintShape(pen, cloud, since < 0.25 ? "#ffb347" : "rgb(44 40 38 / 62%)");
  }
}

/** A Bomber on its way in from a point. */
function paintPlane(pen: Pen, x: number, y: number, phase: number): void {
  pen.globalAlpha = 1;
  pen.translate(x * (1 - phase), y * (1 - phase));
  pen.rotate(Math.atan2(-y, -x));
  paintShape(pen, PLANE, "#2b3440", "#fffaeb", 0.035);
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
