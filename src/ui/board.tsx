/**
 * A board on a canvas that pans and zooms. It is painted at most once a frame, and only when the camera, or a signal
 * that `paint` read, has changed.
 *
 * The canvas says where the board is: the tile in column x and row y has its corner `data-left + x × data-scale` and
 * `data-top + y × data-scale` CSS pixels from the canvas's own, and there are `data-columns` tiles in a row.
 */
import { effect, type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { adjust, type Camera, type Point, pan, scaleOf, settle, toBoard, toScreen, zoomBy } from "./camera.ts";
import { type Area, areaBetween, type Frame, openFrame } from "./frame.ts";
import { type Press, watchGestures } from "./gestures.ts";
import "./widgets.css";

/** Points and areas are in tiles. */
export interface BoardInput {
  hover?(at: Point | undefined, shift: boolean): void;
  pick?(at: Point, press: Press): void;
  drawsBox?(shift: boolean): boolean;
  box?(area: Area): void;
}

interface BoardProps {
  readonly label: string;
  readonly camera: Signal<Camera>;
  /** Returns false to be called again next frame. */
  paint(frame: Frame): boolean;
  readonly input: BoardInput;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

export function Board(props: BoardProps): JSX.Element {
  const { label, camera, children } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const box = useSignal<Area | undefined>(undefined);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const listening = new AbortController();
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      const sized = { width, height, ratio: devicePixelRatio };
      const before = camera.peek();
      camera.value = before.width === 0 ? settle({ ...before, ...sized }) : adjust(before, sized);
    };
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    measure();
    const stopPublishing = effect(() => publish(element, camera.value));
    const stopPainting = paintOnChange(() => {
      const { width, height } = camera.value;
      return width < 1 || height < 1 || latest.current.paint(openFrame(element, camera.value));
    });
    const at = (point: Point): Point => toBoard(camera.value, point);
    watchGestures(
      element,
      {
        hover: (point, shift) => latest.current.input.hover?.(point && at(point), shift),
        pick: (point, press) => latest.current.input.pick?.(at(point), press),
        drawsBox: (shift) => latest.current.input.drawsBox?.(shift) ?? false,
        pan(across, down) {
          camera.value = pan(camera.value, across, down);
        },
        zoom(factor, about) {
          camera.value = zoomBy(camera.value, factor, about);
        },
        box(from, to, done) {
          box.value = done ? undefined : areaBetween(from, to);
          if (done) latest.current.input.box?.(areaBetween(at(from), at(to)));
        },
      },
      listening.signal,
    );
    return () => {
      listening.abort();
      sizes.disconnect();
      stopPublishing();
      stopPainting();
    };
  }, [camera]);

  const drawn = box.value;
  return (
    <div class="board">
      <canvas ref={canvas} class="board-canvas" tabIndex={0} aria-label={label} />
      {drawn && (
        <div
          class="board-box"
          style={`left:${drawn.left}px;top:${drawn.top}px;width:${drawn.right - drawn.left}px;height:${drawn.bottom - drawn.top}px`}
        />
      )}
      {children}
    </div>
  );
}

function publish({ dataset }: HTMLElement, camera: Camera): void {
  const { x, y } = toScreen(camera, { x: 0, y: 0 });
  Object.assign(dataset, { left: x, top: y, scale: scaleOf(camera), columns: camera.columns });
}

/** Runs `paint` in the next frame, and again in the frame after any signal that it read changes. */
function paintOnChange(paint: () => boolean): () => void {
  let request = 0;
  let stopWatching = (): void => {};
  const run = (): void => {
    let painted = false;
    stopWatching();
    stopWatching = effect(() => {
      const first = !painted;
      painted = true;
      if (first && paint()) return;
      cancelAnimationFrame(request);
      request = requestAnimationFrame(run);
    });
  };
  request = requestAnimationFrame(run);
  return () => {
    cancelAnimationFrame(request);
    stopWatching();
  };
}
