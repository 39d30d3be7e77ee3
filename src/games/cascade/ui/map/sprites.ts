/** Small pictures that are drawn once for each zoom and then stamped, which is many times faster than redrawing them. */
import { makePen, type Pen } from "../../../../ui/frame.ts";

const MOST_PIXELS = 16_000_000;
let pixels = 0;
const sprites = new Map<string, HTMLCanvasElement>();

/** The picture for a key. If it is not yet drawn, `draw` gets a pen at the middle of a canvas of this size. */
export function sprite(key: string, width: number, height: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const known = sprites.get(key);
  if (known) return known;
  pixels += width * height;
  if (pixels > MOST_PIXELS) {
    sprites.clear();
    pixels = width * height;
  }
  const pen = makePen(2 * Math.ceil(width / 2), 2 * Math.ceil(height / 2));
  pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  draw(pen);
  sprites.set(key, pen.canvas);
  return pen.canvas;
}

/** Centres a picture on the nearest whole pixel. */
export function stamp(pen: Pen, picture: HTMLCanvasElement, x: number, y: number): void {
  pen.drawImage(picture, Math.round(x) - picture.width / 2, Math.round(y) - picture.height / 2);
}

/** Fills a shape, and outlines it if an ink is given. */
export function paintShape(pen: Pen, shape: string | Path2D, fill: string | undefined, ink?: string, width = 1): void {
  const path = new Path2D(shape);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  if (!ink) return;
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(path);
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function roundedBox(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export const SANS = '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Liberation Sans", sans-serif';
export const SERIF = '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Liberation Serif", serif';

/** A few words on a rounded tag, `size` pixels high. */
export function tag(text: string, size: number, fill: string, ink: string): HTMLCanvasElement {
  return sprite(`tag ${text} ${size} ${fill}`, size * (text.length * 0.6 + 1.4), size + 4, (pen) => {
    pen.font = `700 ${size * 0.72}px ${SANS}`;
    const width = Math.max(size, pen.measureText(text).width + size * 0.6);
    paintShape(pen, roundedBox(-width / 2, -size / 2, width, size, size / 2), fill, ink, size / 14);
    pen.fillStyle = ink;
    pen.fillText(text, 0, size * 0.05);
  });
}
