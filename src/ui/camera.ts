/**
 * Which part of a board is on screen. A tile is always a whole number of device pixels wide, so that cached pictures
 * are copied to the screen without resampling: that is both the crisp way and the fast one.
 */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Camera {
  /** The board, in tiles. */
  readonly columns: number;
  readonly rows: number;
  /** The window on it, in CSS pixels, and device pixels to each of those. */
  readonly width: number;
  readonly height: number;
  readonly ratio: number;
  /** The point of the board, in tiles, that is in the middle of the window. */
  readonly centre: Point;
  /** The tile width asked for, in CSS pixels. `scaleOf` rounds it. */
  readonly zoom: number;
}

const CLOSEST = 112;
const LEGIBLE = 32;
/** CSS pixels that may show beyond the board's edge: when it is seen whole, and when it is dragged. */
const BORDER = 26;
const SLACK = 140;

export function makeCamera(columns: number, rows: number, centre: Point, zoom: number): Camera {
  return { columns, rows, width: 0, height: 0, ratio: 1, centre, zoom };
}

/** A tile's width in CSS pixels. */
export function scaleOf({ zoom, ratio }: Camera): number {
  return Math.max(1, Math.floor(zoom * ratio)) / ratio;
}

/** The zoom at which the whole board just fits. */
function widestZoom({ width, height, columns, rows }: Camera): number {
  return Math.min(CLOSEST, Math.max(2, Math.min((width - 2 * BORDER) / columns, (height - 2 * BORDER) / rows)));
}

export function toScreen(camera: Camera, { x, y }: Point): Point {
  const { width, height, ratio, centre } = camera;
  const scale = scaleOf(camera);
  const snap = (pixels: number): number => Math.round(pixels * ratio) / ratio;
  return { x: snap(width / 2 - centre.x * scale) + x * scale, y: snap(height / 2 - centre.y * scale) + y * scale };
}

export function toBoard(camera: Camera, { x, y }: Point): Point {
  const origin = toScreen(camera, { x: 0, y: 0 });
  return { x: (x - origin.x) / scaleOf(camera), y: (y - origin.y) / scaleOf(camera) };
}

/** Whether the whole board is in the window. */
export function showsAll(camera: Camera): boolean {
  const [first, last] = [toScreen(camera, { x: 0, y: 0 }), toScreen(camera, { x: camera.columns, y: camera.rows })];
  return first.x >= 0 && first.y >= 0 && last.x <= camera.width && last.y <= camera.height;
}

/** Changes the camera, and keeps the board in its window. */
export function adjust(camera: Camera, change: Partial<Camera>): Camera {
  const wanted = { ...camera, ...change };
  if (wanted.width === 0) return wanted;
  const zoom = clamp(wanted.zoom, widestZoom(wanted), CLOSEST);
  return confine({ ...wanted, zoom }, Math.min(SLACK, wanted.width / 4));
}

/** The first look: the whole board if its tiles can then be read, and otherwise as much of it as fills the window. */
export function settle(camera: Camera): Camera {
  return confine(adjust(camera, widestZoom(camera) >= LEGIBLE ? { zoom: 0 } : {}), BORDER);
}

/** Drags the board by this many CSS pixels. */
export function pan(camera: Camera, across: number, down: number): Camera {
  const scale = scaleOf(camera);
  return adjust(camera, { centre: { x: camera.centre.x - across / scale, y: camera.centre.y - down / scale } });
}

/** Zooms about a point of the window, by default its middle. */
export function zoomBy(camera: Camera, factor: number, about?: Point): Camera {
  const zoomed = adjust(camera, { zoom: camera.zoom * factor });
  if (!about) return confine(zoomed, BORDER);
  const shift = 1 / scaleOf(camera) - 1 / scaleOf(zoomed);
  const x = camera.centre.x + (about.x - camera.width / 2) * shift;
  const y = camera.centre.y + (about.y - camera.height / 2) * shift;
  return adjust(zoomed, { centre: { x, y } });
}

/** Moves as little as will put a point of the board well inside the window. */
export function reveal(camera: Camera, point: Point): Camera {
  if (showsAll(camera)) return camera;
  const { x, y } = toScreen(camera, point);
  const margin = Math.min(2 * scaleOf(camera), camera.width / 3, camera.height / 3);
  return pan(camera, clamp(x, margin, camera.width - margin) - x, clamp(y, margin, camera.height - margin) - y);
}

/** Lets no more than `slack` CSS pixels show beyond an edge, and centres a board that is too small for that. */
function confine(camera: Camera, slack: number): Camera {
  const { centre, columns, rows, width, height } = camera;
  const within = (at: number, tiles: number, pixels: number): number => {
    const inset = Math.min(tiles / 2, (pixels / 2 - slack) / scaleOf(camera));
    return clamp(at, inset, tiles - inset);
  };
  return { ...camera, centre: { x: within(centre.x, columns, width), y: within(centre.y, rows, height) } };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The point that is this share of the way from one to the other. */
export function between(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}
