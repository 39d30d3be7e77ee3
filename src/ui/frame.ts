/** What a board is painted on. */
import { type Camera, type Point, scaleOf, toBoard, toScreen } from "./camera.ts";

export type Pen = CanvasRenderingContext2D;

/** A rectangle of the board, in tiles. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The pen counts device pixels from the board's corner. The area is the part of the board that is in the window. */
export interface Frame extends Area {
  readonly pen: Pen;
  /** Device pixels to a tile, a whole number; and to a CSS pixel. */
  readonly tile: number;
  readonly ratio: number;
}

export function penOf(canvas: HTMLCanvasElement, alpha = true): Pen {
  const pen = canvas.getContext("2d", { alpha });
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  return pen;
}

/** A pen on a new canvas that is not in the page. */
export function makePen(width: number, height: number, alpha = true): Pen {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  return penOf(Object.assign(document.createElement("canvas"), size), alpha);
}

/** Sizes a canvas for a camera, and points its pen at the board. */
export function openFrame(canvas: HTMLCanvasElement, camera: Camera): Frame {
  const { ratio } = camera;
  const [width, height] = [Math.round(camera.width * ratio), Math.round(camera.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = penOf(canvas, false);
  const origin = toScreen(camera, { x: 0, y: 0 });
  pen.setTransform(1, 0, 0, 1, Math.round(origin.x * ratio), Math.round(origin.y * ratio));
  return { pen, tile: Math.round(scaleOf(camera) * ratio), ratio, ...areaInView(camera) };
}

export function areaInView(camera: Camera): Area {
  return areaBetween(toBoard(camera, { x: 0, y: 0 }), toBoard(camera, { x: camera.width, y: camera.height }));
}

export function areaBetween(a: Point, b: Point): Area {
  return { left: Math.min(a.x, b.x), top: Math.min(a.y, b.y), right: Math.max(a.x, b.x), bottom: Math.max(a.y, b.y) };
}

export function contains({ left, top, right, bottom }: Area, { x, y }: Point, margin = 0): boolean {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

const SPAN = 8;

/** A board cut into squares of a few tiles: those that reach into the window. */
export function* areasIn(window: Area, columns: number, rows: number): Generator<Area> {
  const first = (edge: number): number => Math.max(0, Math.floor(edge / SPAN) * SPAN);
  for (let top = first(window.top); top < Math.min(rows, window.bottom); top += SPAN) {
    for (let left = first(window.left); left < Math.min(columns, window.right); left += SPAN) {
      yield { left, top, right: Math.min(columns, left + SPAN), bottom: Math.min(rows, top + SPAN) };
    }
  }
}
