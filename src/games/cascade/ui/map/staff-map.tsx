/** The map with its minimap and the line that says what is under the pointer, for play and for replays. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board, type BoardInput } from "../../../../ui/board.tsx";
import { type Camera, makeCamera } from "../../../../ui/camera.ts";
import { Minimap } from "../../../../ui/minimap.tsx";
import type { Tile } from "../../model/grid.ts";
import { ownUnits, type View } from "../../view/view.ts";
import { describeTile } from "../words.ts";
import { LayerSwitches, type Layers } from "./layer-switches.tsx";
import { LAYERS, layerRegions } from "./layers.ts";
import { paintMinimap, scenePainter } from "./painter.ts";
import { centreOf, type Scene } from "./scene.ts";

interface StaffMapProps {
  readonly camera: Signal<Camera>;
  readonly scene: ReadonlySignal<Scene>;
  /** The view's still scene, for the minimap. */
  readonly still: ReadonlySignal<Scene>;
  readonly view: ReadonlySignal<View>;
  readonly hover: ReadonlySignal<Tile | undefined>;
  readonly layers: Layers;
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

export function StaffMap({
  camera,
  scene,
  still,
  view,
  hover,
  layers,
  names,
  input,
  children,
}: StaffMapProps): JSX.Element {
  const paint = useMemo(() => scenePainter(view.peek().board.grid), [view]);
  const shown = useMemo(() => overlaid(scene, view, layers), [scene, view, layers]);
  return (
    <Board label="Map" camera={camera} input={input} paint={(frame) => paint(frame, shown.value)}>
      <Minimap camera={camera} paint={(pen) => paintMinimap(pen, still.value)} />
      <div class="map-foot">
        <TileNote view={view} still={still} hover={hover} names={names} />
        <LayerSwitches layers={layers} view={view.value} />
      </div>
      {children}
    </Board>
  );
}

/** Each overlay is worked out once for a view. They are lifted during playback, since they tell how the turn ends. */
function overlaid(scene: ReadonlySignal<Scene>, view: ReadonlySignal<View>, layers: Layers): ReadonlySignal<Scene> {
  const all = LAYERS.map((layer) => ({ layer, regions: computed(() => layerRegions(view.value, layer)) }));
  return computed(() => {
    if (layers.value.length === 0 || scene.value.effects) return scene.value;
    const under = all.flatMap(({ layer, regions }) => (layers.value.includes(layer) ? regions.value : []));
    return { ...scene.value, regions: [...under, ...(scene.value.regions ?? [])] };
  });
}

function TileNote({
  view,
  still,
  hover,
  names,
}: Pick<StaffMapProps, "view" | "still" | "hover" | "names">): JSX.Element | null {
  if (hover.value === undefined) return null;
  const [title, ...lines] = describeTile(view.value, hover.value, names);
  for (const { tile, meaning } of still.value.signs ?? []) if (tile === hover.value) lines.push(meaning);
  return (
    <div class="tile-note" role="status">
      <b>{title}</b>
      {lines.map((line, index) => (
        <div key={index}>{line}</div>
      ))}
    </div>
  );
}
