/** A game at one of its turns, with that turn's report, the orders that were given next, and the minds behind them. */
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BoardInput } from "../../../ui/board.tsx";
import { type Point, reveal } from "../../../ui/camera.ts";
import type { ReplayProps } from "../../../ui/game-ui.ts";
import { cameraShortcuts, useShortcuts } from "../../../ui/shortcuts.tsx";
import type { Weighed } from "../ai/planner/plans/plan.ts";
import type { Tile } from "../model/grid.ts";
import type { Update } from "../view/update.ts";
import { layerShortcuts } from "./map/layer-switches.tsx";
import type { Layer } from "./map/layers.ts";
import { type Arrow, centreOf, type Scene, stillScene, tileAt } from "./map/scene.ts";
import { openingCamera, StaffMap } from "./map/staff-map.tsx";
import type { Thinking } from "./map/thinking.ts";
import { MindPanel } from "./mind/panel.tsx";
import { drawnPlans } from "./mind/pencil.ts";
import { useReading } from "./mind/reading.ts";
import { planArrows } from "./orders/plans.ts";
import { PlaybackBar } from "./panels/bars.tsx";
import { Report } from "./panels/report.tsx";
import { Tracks } from "./panels/tracks.tsx";
import { StandingBars, Warnings } from "./panels/victory.tsx";
import { type Chapter, chaptersOf } from "./story/chronicle.ts";
import { digest } from "./story/digest.ts";
import { Projector } from "./story/projector.ts";
import { layTogether } from "./story/together.ts";

interface Page {
  readonly chapter: Chapter;
  readonly arrows: readonly Arrow[];
}

export function Replay(props: ReplayProps<Update>): JSX.Element {
  const { streams, names, turn, seat, highlight, minds, onPlayback } = props;
  const page = useMemo((): Page => {
    const chapters = chaptersOf(seat === "all" ? streams : [streams[seat]], turn);
    const arrows = chapters.flatMap(({ after }) =>
      planArrows(after, streams[after.seat]?.[turn + 1]?.accepted ?? {}, []).map((arrow) => ({
        ...arrow,
        seat: after.seat,
      })),
    );
    return { chapter: seat === "all" ? layTogether(chapters) : chapters[0], arrows };
  }, [streams, turn, seat]);
  const { open, spotlight, pencilled, projector, ...map } = useMemo(() => makeViewer(page), []);
  const { chapter } = page;
  const { grid } = chapter.after.board;
  const reading = useReading(props, projector.running.value);
  const { thinking, picked } = reading;
  const ordersShown = !thinking || reading.sheets.includes("orders");
  const isTile = (place: number | undefined): place is Tile => place !== undefined && place in grid.x;
  const look = (tile: Tile): void => {
    map.camera.value = reveal(map.camera.value, centreOf(grid, tile));
  };
  const show = (place: number | undefined): void => {
    spotlight.value = isTile(place) ? place : undefined;
    if (isTile(place)) look(place);
  };
  /** Returns the plan that is drawn there. */
  const point = (at: Point | undefined): Weighed | undefined => {
    map.hover.value = at && tileAt(grid, at);
    const drawn = reading.study && thinking && reading.sheets.includes("plans") ? drawnPlans(reading.study) : [];
    return drawn.find((plan) => plan.at === map.hover.value);
  };
  const input: BoardInput = { hover: (at) => reading.point(point(at)), pick: (at) => reading.pick(point(at)) };

  useShortcuts([...cameraShortcuts(map.camera), ...layerShortcuts(map.layers), ...reading.shortcuts]);
  const last = useRef(turn);
  useLayoutEffect(() => {
    open.value = page;
    if (turn === last.current + 1) projector.play(chapter, map.camera);
    last.current = turn;
    return () => projector.stop();
  }, [page]);
  useLayoutEffect(() => show(highlight), [highlight, turn]);
  useLayoutEffect(() => {
    pencilled.value = { thinking, ordersShown };
  }, [thinking, ordersShown]);
  useLayoutEffect(() => picked && look(picked.at), [picked]);
  useLayoutEffect(() => onPlayback && projector.running.subscribe(onPlayback), [onPlayback]);

  return (
    <div class="cascade replay">
      <StaffMap {...map} names={names} input={input}>
        <div class="banners">
          <PlaybackBar projector={projector} />
          <Warnings view={chapter.after} names={names} most={1} />
        </div>
        <div class="panel replay-report">
          <StandingBars view={chapter.after} names={names} />
          <details>
            <summary>Report</summary>
            <Report entries={digest(chapter, names)} onShow={show} />
          </details>
          <details>
            <summary>Tracks</summary>
            <div class="stack-of victory">
              <Tracks view={chapter.after} names={names} onShow={show} />
            </div>
          </details>
        </div>
      </StaffMap>
      {minds && <MindPanel reading={reading} names={names} places={{ shown: spotlight.value, has: isTile, show }} />}
    </div>
  );
}

function makeViewer(first: Page) {
  const open = signal(first);
  const spotlight = signal<Tile | undefined>(undefined);
  const pencilled = signal<{ thinking?: Thinking; ordersShown: boolean }>({ ordersShown: true });
  const projector = new Projector();
  const view = computed(() => open.value.chapter.after);
  const still = computed(() => stillScene(view.value));
  const scene = computed((): Scene => {
    const marks = spotlight.value === undefined ? [] : [{ kind: "spotlight" as const, tile: spotlight.value }];
    const { thinking, ordersShown } = pencilled.value;
    return projector.scene.value ?? { ...still.value, arrows: ordersShown ? open.value.arrows : [], marks, thinking };
  });
  const hover = signal<Tile | undefined>(undefined);
  const layers = signal<readonly Layer[]>([]);
  const camera = openingCamera(view.value, 0);
  return { open, spotlight, pencilled, projector, view, still, scene, hover, layers, camera };
}
