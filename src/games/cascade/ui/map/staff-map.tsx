/** The map with its minimap and the line that says what is under the pointer, for play and for replays. */
import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board, type BoardInput } from "../../../../ui/board.tsx";
import { type Camera, makeCamera } from "../../../../ui/camera.ts";
import { Minimap } from "../../../../ui/minimap.tsx";
import type { Tile } from "../../model/grid.ts";
import { ownUnits, type View } from "../../view/view.ts";
import { describeTile } from "../words.ts";
import { paintMinimap, scenePainter } from "./painter.ts";
import { centreOf, type Scene } from "./scene.ts";

interface StaffMapProps {
  readonly camera: Signal<Camera>;
  readonly scene: ReadonlySignal<Scene>;
  /** The view's still scene, for the minimap. */
  readonly still: ReadonlySignal<Scene>;
  readonly view: ReadonlySignal<View>;
  readonly hover: ReadonlySignal<Tile | undefined>;
  readonly names: readonly string[];
  readonly input: BoardInput;
  readonly children?: ComponentChildren;
}

/** A camera on the middle of the seat's army, near enough to read its counters. */
export function openingCamera(view: View, zoom: number): Signal<Camera> {
  const { grid } = view.board;
  const army = ownUnits(view).map(({ tile }) => centreOf(grid, tile));
  const places = army.length > 0 ? army : [{ x: grid.width / 2, y: grid.height / 2 }];
  const mean = (axis: "x" | "y"): number => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return signal(makeCamera(grid.width, grid.height, { x: mean("x"), y: mean("y") }, zoom));
}

export function StaffMap({ camera, scene, still, view, hover, names, input, children }: StaffMapProps): JSX.Element {
  const paint = useMemo(() => scenePainter(view.peek().board.grid), [view]);
  return (
    <Board label="Map" camera={camera} input={input} paint={(frame) => paint(frame, scene.value)}>
      <Minimap camera={camera} paint={(pen) => paintMinimap(pen, still.value)} />
      <TileNote view={view} hover={hover} names={names} />
      {children}
    </Board>
  );
}

function TileNote({ view, hover, names }: Pick<StaffMapProps, "view" | "hover" | "names">): JSX.Element | null {
  if (hover.value === undefined) return null;
  const [title, ...lines] = describeTile(view.value, hover.value, names);
  return (
    <div class="tile-note" role="status">
      <b>{title}</b>
      {lines.map((line, index) => (
        <div key={index}>{line}</div>
      ))}
    </div>
  );
}
