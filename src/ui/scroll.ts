/** Panning without repainting: the last picture is slid along, and only the strips that come into view are painted. */
import type { Frame } from "./frame.ts";

/** Paints a frame's area, and says whether it is finished. The same scene must always look the same. */
export type Painter<Scene> = (frame: Frame, scene: Scene) => boolean;

export function scrolling<Scene>(paint: Painter<Scene>): Painter<Scene> {
  let last: { scene: Scene; look: string; x: number; y: number } | undefined;
  return (frame, scene) => {
    const { pen, tile, ratio } = frame;
    const { width, height } = pen.canvas;
    const { e: x, f: y } = pen.getTransform();
    const look = `${[tile, ratio, width, height]}`;
    const [across, down] = last?.scene === scene && last.look === look ? [x - last.x, y - last.y] : [0, 0];
    const strip = (left: number, top: number, wide: number, high: number): boolean => {
      if (wide === 0 || high === 0) return true;
      pen.save();
      pen.beginPath();
      pen.rect(left, top, wide, high);
      pen.clip();
      const area = { left: left / tile, top: top / tile, right: (left + wide) / tile, bottom: (top + high) / tile };
      const done = paint({ ...frame, ...area }, scene);
      pen.restore();
      return done;
    };
    let finished: boolean;
    if ((across === 0 && down === 0) || Math.abs(across) >= width || Math.abs(down) >= height)
      finished = paint(frame, scene);
    else {
      pen.drawImage(pen.canvas, across - x, down - y);
      const side = strip((across > 0 ? 0 : width + across) - x, -y, Math.abs(across), height);
      finished = strip(-x, (down > 0 ? 0 : height + down) - y, width, Math.abs(down)) && side;
    }
    last = finished ? { scene, look, x, y } : undefined;
    return finished;
  };
}
