/**
 * Panning without repainting: the last picture is slid along, and only the strips that come into view are painted.
 * A strip that could not be finished is owed, and is painted again in the next frame.
 */
import type { Area, Frame } from "./frame.ts";

/** Paints a frame's area, and says whether it is finished. The same scene must always look the same. */
export type Painter<Scene> = (frame: Frame, scene: Scene) => boolean;

/** With more strips owed than this, painting the whole window is cheaper. */
const MOST_OWED = 8;

export function scrolling<Scene>(paint: Painter<Scene>): Painter<Scene> {
  /** Strips are in device pixels from the board's corner. */
  let last: { scene: Scene; look: string; x: number; y: number; owed: Area[] } | undefined;
  return (frame, scene) => {
    const { pen, tile, ratio } = frame;
    const { width, height } = pen.canvas;
    const { e: x, f: y } = pen.getTransform();
    const look = `${[tile, ratio, width, height]}`;
    const kept = last?.scene === scene && last.look === look ? last : undefined;
    const [across, down] = kept ? [x - kept.x, y - kept.y] : [0, 0];
    const window = { left: -x, top: -y, right: width - x, bottom: height - y };
    const moved = (across !== 0 || down !== 0) && Math.abs(across) < width && Math.abs(down) < height;
    if (!kept || !moved || kept.owed.length > MOST_OWED) {
      const finished = paint(frame, scene);
      last = finished ? { scene, look, x, y, owed: [] } : undefined;
      return finished;
    }
    pen.drawImage(pen.canvas, across - x, down - y);
    const side = across > 0 ? { right: window.left + across } : { left: window.right + across };
    const end = down > 0 ? { bottom: window.top + down } : { top: window.bottom + down };
    const strips = [...kept.owed, { ...window, ...side }, { ...window, ...end }];
    const owed = strips.filter((strip) => !paintStrip(frame, strip, (part) => paint(part, scene)));
    last = { scene, look, x, y, owed };
    return owed.length === 0;
  };
}

function paintStrip(frame: Frame, { left, top, right, bottom }: Area, paint: (frame: Frame) => boolean): boolean {
  const { pen, tile } = frame;
  if (left === right || top === bottom) return true;
  pen.save();
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  pen.clip();
  const done = paint({ ...frame, left: left / tile, top: top / tile, right: right / tile, bottom: bottom / tile });
  pen.restore();
  return done;
}
