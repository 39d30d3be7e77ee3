/** The play screen's keys and gestures. */

import { reveal } from "../../../../ui/camera.ts";
import { cameraShortcuts, type Shortcut, STEPS } from "../../../../ui/shortcuts.tsx";
import { layerShortcuts } from "../map/layer-switches.tsx";
import { centreOf, tileAt } from "../map/scene.ts";
import { type Desk, TABS } from "./desk.ts";
import { redo, undo } from "./draft.ts";
import { ownStack } from "./selection.ts";

interface Actions {
  commit(): void;
  skip(): void;
  help(): void;
}

export function shortcutsFor(desk: Desk, { commit, skip, help }: Actions): Shortcut[] {
  const { camera, hover, selected, view } = desk;
  const moveCursor = (key: string): void => {
    const { grid } = view.value.board;
    const from = hover.value ?? selected.value[0]?.tile ?? tileAt(grid, camera.value.centre) ?? 0;
    const { x: across, y: down } = STEPS[key];
    hover.value = tileAt(grid, { x: grid.x[from] + across, y: grid.y[from] + down }) ?? from;
    camera.value = reveal(camera.value, centreOf(grid, hover.value));
    // Enter belongs to whichever control has the focus.
    document.querySelector<HTMLElement>(".board-canvas")?.focus();
  };
  const pick = (key: string): void => {
    if (hover.value !== undefined) desk.pick(hover.value, { secondary: false, shift: key !== "Enter" });
  };
  const wholeStacks = (): void =>
    desk.select([...new Set(selected.value.flatMap(({ tile }) => ownStack(view.value, tile).map(({ id }) => id)))]);
  const openTab = (key: string): void => {
    desk.tab.value = TABS[Number(key) - 1];
  };
  return [
    { keys: ["Click"], does: "Select a unit (again for the next in its stack), or send the selection there" },
    { keys: ["Right click", "Long press"], does: "Send the selection, even onto friends" },
    { keys: ["Shift+Click"], does: "Add a waypoint, or add a stack to the selection" },
    { keys: ["Shift+Drag"], does: "Select a box" },
    { keys: Object.keys(STEPS), does: "Move the cursor", run: moveCursor },
    { keys: ["Enter", "Shift+Enter"], does: "Click at the cursor", run: pick },
    ...cameraShortcuts(camera),
    { keys: ["N"], does: "Next idle unit or city", run: () => desk.nextIdle() },
    { keys: ["S"], does: "Select the whole stack", run: wholeStacks },
    { keys: ["Escape"], does: "Deselect", run: () => desk.backOut() },
    { keys: ["M"], does: "March to…", run: () => desk.takeAim("move") },
    { keys: ["W"], does: "Add waypoints…", run: () => desk.takeAim("waypoint") },
    { keys: ["A"], does: "Attack or bombard a tile…", run: () => desk.takeAim("tile") },
    { keys: ["T"], does: "Attack or bombard a unit…", run: () => desk.takeAim("unit") },
    { keys: ["H"], does: "Stay", run: () => desk.standIn("hold") },
    { keys: ["E"], does: "Dig in", run: () => desk.standIn("entrench") },
    { keys: ["F"], does: "Open a front, with the selection…", run: () => desk.askFront(desk.briefed.value) },
    { keys: ["Delete", "Backspace"], does: "Cancel the order", run: () => desk.tell({ order: null }) },
    { keys: ["Ctrl+Z"], does: "Undo", run: () => desk.turnTo(undo) },
    { keys: ["Ctrl+Y", "Ctrl+Shift+Z"], does: "Redo", run: () => desk.turnTo(redo) },
    ...layerShortcuts(desk.layers),
    { keys: ["1", "2", "3", "4"], does: "Dispatch, Orders, Cities, Victory", run: openTab },
    { keys: ["Ctrl+Enter"], does: "Commit the turn", run: commit },
    { keys: ["Space"], does: "Skip the playback (or click the map)", run: skip },
    { keys: ["?"], does: "This sheet", run: help },
  ];
}
