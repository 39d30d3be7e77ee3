/** Keyboard shortcuts. One table both answers the keys and prints the sheet, so the two cannot disagree. */

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Camera, type Point, pan, zoomBy } from "./camera.ts";
import "./widgets.css";

export interface Shortcut {
  /** Such as "N", "Space" or "Ctrl+Shift+Z". Ctrl also stands for Command. */
  readonly keys: readonly string[];
  readonly does: string;
  /** Left out for a gesture that the sheet only describes. */
  run?(key: string): void;
}

const ARROWS: Readonly<Record<string, string>> = { ArrowLeft: "←", ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓" };

/** The step that each arrow key takes. */
export const STEPS: Readonly<Record<string, Point>> = {
  "←": { x: -1, y: 0 },
  "↑": { x: 0, y: -1 },
  "→": { x: 1, y: 0 },
  "↓": { x: 0, y: 1 },
};
const PAN_PIXELS = 160;

export function cameraShortcuts(camera: Signal<Camera>): Shortcut[] {
  const slide = (key: string): void => {
    const { x, y } = STEPS[key.slice(-1)];
    camera.value = pan(camera.value, -PAN_PIXELS * x, -PAN_PIXELS * y);
  };
  const zoom = (key: string): void => {
    camera.value = zoomBy(camera.value, key === "-" ? 0.8 : 1.25);
  };
  return [
    { keys: ["Drag", ...Object.keys(STEPS).map((arrow) => `Shift+${arrow}`)], does: "Pan", run: slide },
    { keys: ["Wheel", "+", "=", "-"], does: "Zoom", run: zoom },
  ];
}

export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const key = chordOf(event);
      const shortcut = latest.current.find(({ keys }) => keys.includes(key));
      if (!shortcut?.run || event.altKey || belongsToControl(event, key)) return;
      event.preventDefault();
      shortcut.run(key);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

export function ShortcutSheet({ shortcuts }: { shortcuts: readonly Shortcut[] }): JSX.Element {
  return (
    <dl class="shortcuts">
      {shortcuts.map(({ keys, does }) => (
        <div key={does}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

function chordOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key === " " ? "Space" : (ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key));
  // Which signs need Shift depends on the keyboard, so it is not part of their name.
  const shifted = shiftKey && !/^[!-@]$/.test(key);
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shifted ? "Shift+" : ""}${name}`;
}

function belongsToControl({ target }: KeyboardEvent, key: string): boolean {
  if (document.querySelector("dialog:modal")) return true;
  if (!(target instanceof Element) || key === "Ctrl+Enter") return false;
  const presses = key === "Enter" || key === "Space";
  return (
    target.closest(
      presses ? "input, select, textarea, button:enabled, a, summary" : "input:not([type=checkbox]), select, textarea",
    ) !== null
  );
}
