/** Turns pointer events, from a mouse or from fingers, into what was meant: a pick, a drag, a pinch or a box. */
import type { Point } from "./camera.ts";

export interface Press {
  /** The right button, or a finger held down. */
  readonly secondary: boolean;
  readonly shift: boolean;
}

/** Points are CSS pixels from the element's corner. */
export interface Gestures {
  hover(at: Point | undefined, shift: boolean): void;
  pick(at: Point, press: Press): void;
  pan(across: number, down: number): void;
  zoom(factor: number, about: Point): void;
  /** Whether a drag that starts now draws a box instead of panning. */
  drawsBox(shift: boolean): boolean;
  box(from: Point, to: Point, done: boolean): void;
}

/** How far a press may wander, in CSS pixels, and still be a pick. */
const WOBBLE = 7;
const LONG_PRESS_MS = 450;

/** Listens until the signal is aborted. */
export function watchGestures(element: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const fingers = new Map<number, Point>();
  let start = { at: { x: 0, y: 0 }, time: 0 };
  let mode: "pick" | "pan" | "box" = "pick";

  const place = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    element.addEventListener(type, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, place(event));
    mode = fingers.size === 1 ? "pick" : "pan";
    start = { at: place(event), time: event.timeStamp };
  });
  on("pointermove", (event) => {
    const at = place(event);
    const before = fingers.get(event.pointerId);
    if (!before) return gestures.hover(at, event.shiftKey);
    if (mode === "pick") {
      if (apart(at, start.at) < WOBBLE) return;
      mode = gestures.drawsBox(event.shiftKey) ? "box" : "pan";
      gestures.hover(undefined, false);
    }
    fingers.set(event.pointerId, at);
    if (mode === "box") return gestures.box(start.at, at, false);
    gestures.pan((at.x - before.x) / fingers.size, (at.y - before.y) / fingers.size);
    const other = [...fingers.values()].find((finger) => finger !== at);
    if (!other) return;
    const between = { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 };
    gestures.zoom(apart(at, other) / Math.max(1, apart(before, other)), between);
  });
  const release = (event: PointerEvent): void => {
    if (!fingers.delete(event.pointerId)) return;
    if (mode === "box") gestures.box(start.at, place(event), true);
    if (mode !== "pick" || event.type === "pointercancel") return;
    const held = event.pointerType === "touch" && event.timeStamp - start.time > LONG_PRESS_MS;
    gestures.pick(place(event), { secondary: event.button === 2 || held, shift: event.shiftKey });
  };
  on("pointerup", release);
  on("pointercancel", release);
  on("pointerleave", (event) => event.pointerType !== "touch" && gestures.hover(undefined, false));
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as small wheel steps with Control held.
    gestures.zoom(2 ** (-Math.max(-150, Math.min(150, pixels * (event.ctrlKey ? 5 : 1))) / 450), place(event));
  });
}

function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
