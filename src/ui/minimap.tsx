/**
 * The whole board in small, with the camera's window drawn on it. Pressing or dragging moves the camera. It gets out of
 * the way while the board is all in view.
 */
import { type Signal, useComputed, useSignalEffect } from "@preact/signals";
import { Maximize, Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { adjust, type Camera, showsAll, zoomBy } from "./camera.ts";
import { areaInView, type Pen, penOf } from "./frame.ts";
import "./widgets.css";

interface MinimapProps {
  readonly camera: Signal<Camera>;
  /** The pen counts in tiles. It is called again when a signal that it read changes. */
  paint(pen: Pen): void;
}

const PIXELS = 384;
const ZOOM_STEP = 1.3;

export function Minimap({ camera, paint }: MinimapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { columns, rows } = camera.peek();
  const tile = Math.ceil(PIXELS / columns);
  useSignalEffect(() => {
    if (!canvas.current) return;
    const pen = penOf(canvas.current);
    pen.setTransform(tile, 0, 0, tile, 0, 0);
    paint(pen);
  });
  const window = useComputed(() => {
    const { left, top, right, bottom } = areaInView(camera.value);
    const inset = [top / rows, 1 - right / columns, 1 - bottom / rows, left / columns];
    return `inset:${inset.map((part) => `${100 * Math.max(0, part)}%`).join(" ")}`;
  });
  const needless = useComputed(() => showsAll(camera.value));
  const steer = (event: PointerEvent): void => {
    if (event.buttons === 0 || !canvas.current) return;
    canvas.current.setPointerCapture(event.pointerId);
    const { clientWidth, clientHeight } = canvas.current;
    const centre = { x: (event.offsetX / clientWidth) * columns, y: (event.offsetY / clientHeight) * rows };
    camera.value = adjust(camera.value, { centre });
  };
  const zoom = (factor: number) => (): void => {
    camera.value = zoomBy(camera.value, factor);
  };
  return (
    <div class="minimap">
      <div class="minimap-picture" hidden={needless}>
        <canvas
          ref={canvas}
          width={columns * tile}
          height={rows * tile}
          aria-label="Minimap"
          onPointerDown={steer}
          onPointerMove={steer}
        />
        <div class="minimap-window" style={window} />
      </div>
      <div class="minimap-zoom">
        <button type="button" aria-label="Zoom in" title="Zoom in" onClick={zoom(ZOOM_STEP)}>
          <Plus size={15} />
        </button>
        <button type="button" aria-label="Zoom out" title="Zoom out" onClick={zoom(1 / ZOOM_STEP)}>
          <Minus size={15} />
        </button>
        <button type="button" aria-label="Show the whole map" title="Show the whole map" onClick={zoom(0)}>
          <Maximize size={14} />
        </button>
      </div>
    </div>
  );
}
