/** Orders as a staff officer draws them: solid as far as the unit gets this turn, and dashed beyond. */
import type { Point } from "../../../../ui/camera.ts";
import { contains, type Frame } from "../../../../ui/frame.ts";
import { seatLook } from "../../../../ui/seats.tsx";
import type { Grid, Tile } from "../../model/grid.ts";
import { type Arrow, centreOf } from "./scene.ts";
import { disc, paintShape, stamp, tag } from "./sprites.ts";

/** Each kind's ink, and a paler one for arrows that are faint or only tried. */
const INKS: Readonly<Record<Arrow["kind"], readonly [string, string]>> = {
  move: ["#17456f", "#3f86c6"],
  attack: ["#a81226", "#e0524f"],
  fire: ["#a81226", "#e0524f"],
  retreat: ["#6a4a8c", "#6a4a8c"],
};
const WIDTHS: Readonly<Record<Arrow["weight"], number>> = { faint: 0.06, plain: 0.095, bold: 0.13, trial: 0.11 };
const CASING = "#fffaeb";

export function paintArrows(frame: Frame, grid: Grid, arrows: readonly Arrow[]): void {
  const { pen, tile, ratio } = frame;
  for (const arrow of arrows) {
    if (!crosses(frame, grid, arrow)) continue;
    const scaled = arrow.path.map((at) => ({ x: (grid.x[at] + 0.5) * tile, y: (grid.y[at] + 0.5) * tile }));
    if (arrow.kind === "fire") paintFire(frame, arrow, scaled[0], scaled[1]);
    else if (tile < (arrow.weight === "faint" ? 22 : 14) * ratio && arrow.weight !== "bold" && arrow.weight !== "trial")
      paintThread(frame, arrow, scaled);
    else paintMarch(frame, arrow, scaled);
    for (const waypoint of arrow.waypoints ?? []) {
      const { x, y } = centreOf(grid, waypoint);
      paintShape(pen, disc(x * tile, y * tile, tile * 0.1), CASING, inkOf(arrow), tile * 0.05);
    }
  }
}

/** Whether any leg comes near the frame, which while panning is a thin strip. Fire arcs well clear of its line. */
function crosses({ left, top, right, bottom }: Frame, { x, y }: Grid, { kind, path }: Arrow): boolean {
  const margin = kind === "fire" ? Number.POSITIVE_INFINITY : 0.6;
  const spans = (a: number, b: number, from: number, to: number): boolean =>
    Math.max(a, b) + 0.5 + margin >= from && Math.min(a, b) + 0.5 - margin <= to;
  return path.some(
    (at, step) =>
      step > 0 && spans(x[path[step - 1]], x[at], left, right) && spans(y[path[step - 1]], y[at], top, bottom),
  );
}

/** Heads of attacks and retreats, and labels, go over the counters, or they would be hidden just where they matter. */
export function paintArrowTips(frame: Frame, grid: Grid, arrows: readonly Arrow[]): void {
  const { pen, tile, ratio } = frame;
  const shown = arrows.filter(({ path }) =>
    contains(frame, centreOf(grid, path[path.length - 1]), 1 + (50 * ratio) / tile),
  );
  const place = (at: Tile): Point => ({ x: (grid.x[at] + 0.5) * tile, y: (grid.y[at] + 0.5) * tile });
  for (const arrow of shown) {
    if (arrow.path.length < 2 || arrow.kind === "move") continue;
    const [from, to] = arrow.path.slice(-2).map(place);
    if (arrow.kind === "fire") paintSight(frame, to);
    else paintHead(frame, arrow, from, toward(to, from, tile * 0.2));
  }
  for (const { kind, path, label } of shown) {
    const { x, y } = place(path[path.length - 1]);
    if (label) stamp(pen, tag(label, Math.round(18 * ratio), INKS[kind][0], CASING), x, y - tile * 0.36 - 9 * ratio);
  }
}

function paintMarch(frame: Frame, arrow: Arrow, points: readonly Point[]): void {
  const { pen, tile } = frame;
  const width = widthOf(frame, arrow);
  const [before, end] = points.slice(-2);
  const tip = toward(end, before, tile * (arrow.kind === "move" ? -0.08 : 0.2));
  const shaft = [...points.slice(0, -1), toward(tip, before, width * 2.2)];
  const steps = Math.min(arrow.steps, shaft.length - 1);
  for (const [part, dashed] of [
    [shaft.slice(steps), true],
    [shaft.slice(0, steps + 1), false],
  ] as const) {
    if (part.length < 2) continue;
    const path = curve(part);
    const thickness = dashed ? width * 0.7 : width;
    pen.setLineDash(dashed ? [width * 0.9, width * 1.7] : []);
    paintShape(pen, path, undefined, CASING, thickness + tile * 0.04);
    paintShape(pen, path, undefined, inkOf(arrow), thickness);
  }
  pen.setLineDash([]);
  if (steps > 0 && steps < shaft.length - 1) {
    paintShape(pen, disc(shaft[steps].x, shaft[steps].y, width * 1.1), inkOf(arrow), CASING, tile * 0.025);
  }
  if (arrow.kind === "move") paintHead(frame, arrow, before, tip);
}

/** From far off an order is a hairline, which costs a fraction of a cased curve. */
function paintThread({ pen }: Frame, arrow: Arrow, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.strokeStyle = inkOf(arrow);
  pen.lineWidth = 1;
  pen.stroke();
}

function paintHead(frame: Frame, arrow: Arrow, from: Point, tip: Point): void {
  const { pen, tile } = frame;
  const width = widthOf(frame, arrow);
  pen.save();
  pen.translate(tip.x, tip.y);
  pen.rotate(Math.atan2(tip.y - from.y, tip.x - from.x));
  pen.scale(width, width);
  paintShape(pen, "M0 0L-3.1-1.9L-2.5 0L-3.1 1.9Z", inkOf(arrow), CASING, (tile * 0.022) / width);
  pen.restore();
}

function paintFire(frame: Frame, arrow: Arrow, from: Point, to: Point): void {
  const { pen, tile } = frame;
  const width = widthOf(frame, arrow) * 0.6;
  const rise = 0.3 * Math.hypot(to.x - from.x, to.y - from.y);
  const arc = `M${from.x} ${from.y}Q${(from.x + to.x) / 2 + (from.x === to.x ? rise : 0)} ${(from.y + to.y) / 2 - rise} ${to.x} ${to.y}`;
  pen.setLineDash([0, width * 2.2]);
  paintShape(pen, arc, undefined, CASING, width * 1.2 + tile * 0.035);
  paintShape(pen, arc, undefined, inkOf(arrow), width * 1.2);
  pen.setLineDash([]);
}

function paintSight({ pen, tile }: Frame, { x, y }: Point): void {
  const sight = disc(x, y, tile * 0.42);
  for (const [across, down] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    sight.moveTo(x + across * tile * 0.32, y + down * tile * 0.32);
    sight.lineTo(x + across * tile * 0.52, y + down * tile * 0.52);
  }
  paintShape(pen, sight, undefined, CASING, tile * 0.075);
  paintShape(pen, sight, undefined, INKS.fire[0], tile * 0.04);
}

function inkOf({ kind, weight, seat }: Arrow): string {
  if (kind === "move" && seat !== undefined) return seatLook(seat).colour;
  return INKS[kind][Number(weight === "faint" || weight === "trial")];
}

function widthOf({ tile, ratio }: Frame, { weight }: Arrow): number {
  return Math.max(1.5 * ratio, tile * WIDTHS[weight]);
}

/** A line from the first point to the last that rounds the corners between. */
function curve(points: readonly Point[]): Path2D {
  const path = new Path2D();
  path.moveTo(points[0].x, points[0].y);
  for (let at = 1; at < points.length - 1; at++) {
    const [before, { x, y }, after] = points.slice(at - 1, at + 2);
    path.lineTo((before.x + x) / 2, (before.y + y) / 2);
    const part = at === points.length - 2 ? 1 : 0.5;
    path.quadraticCurveTo(x, y, x + (after.x - x) * part, y + (after.y - y) * part);
  }
  if (points.length === 2) path.lineTo(points[1].x, points[1].y);
  return path;
}

function toward(from: Point, to: Point, length: number): Point {
  const part = length / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}
