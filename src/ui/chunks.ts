/**
 * A large, slowly changing picture of a board, kept as squares of a few tiles. Painting is rationed by the frame: a
 * square that is out of date, or was painted for another zoom, stands in until its turn comes.
 */
import { type Area, areasIn, type Frame, makePen, type Pen } from "./frame.ts";

export interface Layer {
  readonly columns: number;
  readonly rows: number;
  /** A number that changes whenever the area would be painted differently. */
  version(area: Area): number;
  /** The pen counts in tiles, each `tile` device pixels wide. */
  paint(pen: Pen, area: Area, tile: number): void;
}

interface Chunk {
  readonly canvas: HTMLCanvasElement;
  readonly tile: number;
  readonly version: number;
}

/** By place, the least recently shown first. */
export type Chunks = Map<number, Chunk>;

const RATION_MS = 10;
const HURRY = 15;
const EDGE_CHUNKS = 12;
const MOST_PIXELS = 48_000_000;

/** Shows the layer, and says whether all of it was up to date. */
export function drawChunks(frame: Frame, chunks: Chunks, layer: Layer): boolean {
  const { pen, tile } = frame;
  const wanted = [...areasIn(frame, layer.columns, layer.rows)].map((area) => {
    const place = area.top * layer.columns + area.left;
    return { area, place, version: layer.version(area) };
  });
  // Holes in the picture are worse than a few slow frames. A pan opens only one edge at a time, and is not slowed.
  const holes = wanted.filter(({ place }) => !chunks.has(place)).length;
  const deadline = performance.now() + RATION_MS * (holes > EDGE_CHUNKS || chunks.size === 0 ? HURRY : 1);
  let complete = true;
  for (const { area, place, version } of wanted) {
    const [width, height] = [(area.right - area.left) * tile, (area.bottom - area.top) * tile];
    let chunk = chunks.get(place);
    if (chunk?.version !== version || chunk.tile !== tile) {
      if (performance.now() > deadline) complete = false;
      else {
        const fresh = makePen(width, height, false);
        fresh.setTransform(tile, 0, 0, tile, -area.left * tile, -area.top * tile);
        layer.paint(fresh, area, tile);
        chunk = { canvas: fresh.canvas, tile, version };
      }
    }
    if (!chunk) continue;
    chunks.delete(place);
    chunks.set(place, chunk);
    pen.drawImage(chunk.canvas, area.left * tile, area.top * tile, width, height);
  }
  evict(chunks);
  return complete;
}

function evict(chunks: Chunks): void {
  let pixels = 0;
  for (const { canvas } of chunks.values()) pixels += canvas.width * canvas.height;
  for (const [place, { canvas }] of chunks) {
    if (pixels <= MOST_PIXELS) return;
    pixels -= canvas.width * canvas.height;
    chunks.delete(place);
  }
}
