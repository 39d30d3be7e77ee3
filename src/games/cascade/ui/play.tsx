/** The play screen: the map, the panels beside it, and the turn's round of orders, playback and report. */
import { useComputed, useSignal } from "@preact/signals";
import { CircleHelp, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BoardInput } from "../../../ui/board.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import type { PlayProps } from "../../../ui/game-ui.ts";
import { useShortcuts } from "../../../ui/shortcuts.tsx";
import type { Orders } from "../model/orders.ts";
import type { Update } from "../view/update.ts";
import { tileAt } from "./map/scene.ts";
import { openingCamera, StaffMap } from "./map/staff-map.tsx";
import { Desk } from "./orders/desk.ts";
import { shortcutsFor } from "./orders/keys.ts";
import { outlookOf } from "./orders/outlook.ts";
import { unitsInBox } from "./orders/selection.ts";
import { Ledger, PlaybackBar, Prompt, Tools } from "./panels/bars.tsx";
import { Help } from "./panels/help.tsx";
import { Sidebar } from "./panels/sidebar.tsx";
import { HoverStrike } from "./panels/strike.tsx";
import { StandingBars, Warnings } from "./panels/victory.tsx";
import { chapterOf } from "./story/chronicle.ts";
import { Projector } from "./story/projector.ts";
import { verdict } from "./story/summary.ts";

const OPENING_ZOOM = 46;

export function Play(props: PlayProps<Update, Orders>): JSX.Element {
  const { updates, names, busy, closed, menu, onFinished } = props;
  const latest = useRef(props);
  latest.current = props;
  const chapter = useMemo(() => chapterOf(updates, updates.length - 1), [updates.length]);
  const { desk, outlook, projector } = useMemo(() => {
    const camera = openingCamera(chapter.after, OPENING_ZOOM);
    const desk = new Desk(chapter.after, camera, (draft) => latest.current.onDraft(draft));
    return { desk, outlook: outlookOf(desk), projector: new Projector() };
  }, []);
  const scene = useComputed(() => projector.scene.value ?? outlook.scene.value);
  const dialog = useSignal<"shortcuts" | "resign" | undefined>(undefined);
  const sending = useSignal(false);

  const view = chapter.after;
  const playing = projector.running.value;
  const over = closed || view.outcome !== null || view.out.includes(view.seat);
  const locked = busy || sending.value || playing || over;
  useLayoutEffect(() => {
    desk.locked.value = locked;
  }, [locked]);
  useLayoutEffect(() => {
    const arrived = desk.view.peek() !== view;
    desk.open(view, latest.current.draft);
    // A seat that is out gets the others' turns as fast as they are played, which leaves no time to show them.
    if (!arrived || (view.out.includes(view.seat) && !view.outcome)) return;
    desk.tab.value = "dispatch";
    projector.play(chapter, desk.camera);
  }, [chapter]);
  useLayoutEffect(() => () => projector.stop(), []);

  const send = async (orders: Orders): Promise<void> => {
    dialog.value = undefined;
    if (locked || sending.value) return;
    sending.value = true;
    desk.select([]);
    try {
      desk.notice.value = await latest.current.commit(orders);
    } finally {
      sending.value = false;
    }
  };
  const commit = (): Promise<void> => {
    // What is being typed joins the draft when its field loses the focus.
    document.querySelector<HTMLElement>(".sidebar input:focus")?.blur();
    return send({ ...desk.draft.value, attending: true });
  };
  const help = (): void => {
    dialog.value = "shortcuts";
  };
  const close = (): void => {
    dialog.value = undefined;
  };
  const shortcuts = shortcutsFor(desk, { commit, help, skip: () => projector.stop() });
  useShortcuts(shortcuts);

  // The top bar must not give away how the turn ends while it is still being shown.
  const shown = playing ? chapter.before : view;
  const ending = view.outcome && !playing && verdict(view, names, view.seat);
  return (
    <div class="cascade play" data-turn={view.turn}>
      <header class="topbar">
        {menu}
        <Ledger view={shown} />
        <Tools desk={desk} />
        <button type="button" class="quiet standing" aria-label="Standing" onClick={() => (desk.tab.value = "victory")}>
          <StandingBars view={shown} names={names} />
        </button>
        <button
          type="button"
          class="quiet wide-only"
          aria-label="Signs and shortcuts"
          title="Signs and shortcuts (?)"
          onClick={help}
        >
          <CircleHelp size={18} />
        </button>
      </header>
      <StaffMap
        camera={desk.camera}
        scene={scene}
        still={outlook.still}
        view={desk.view}
        hover={desk.hover}
        layers={desk.layers}
        names={names}
        input={inputFor(desk, projector)}
      >
        <div class="banners">
          <PlaybackBar projector={projector} />
          <Warnings view={shown} names={names} most={2} />
          <Prompt desk={desk} />
          {ending && (
            <p class="banner ending" role="status">
              <strong>{ending.headline}</strong> {ending.detail}
            </p>
          )}
        </div>
        <HoverStrike desk={desk} outlook={outlook} />
      </StaffMap>
      <Sidebar
        desk={desk}
        outlook={outlook}
        updates={updates}
        names={names}
        chapter={chapter}
        projector={projector}
        onResign={() => (dialog.value = "resign")}
      />
      <footer class="turnbar">
        {(view.outcome || closed) && !playing ? (
          <button type="button" class="primary" onClick={onFinished}>
            See the result
          </button>
        ) : (
          <>
            <NextIdle desk={desk} />
            <button type="button" class="primary" title="Ctrl+Enter" disabled={locked} onClick={commit}>
              {busy && !playing ? "Waiting…" : "Commit turn"}
            </button>
          </>
        )}
      </footer>
      {dialog.value === "shortcuts" && <Help seat={view.seat} shortcuts={shortcuts} onClose={close} />}
      {dialog.value === "resign" && (
        <Dialog title="Resign this game?" onClose={close}>
          <p>You leave the game at once. This cannot be undone.</p>
          <div class="spread">
            <button type="button" onClick={close}>
              Fight on
            </button>
            <button type="button" class="danger" onClick={() => send({ resign: true })}>
              Yes, resign
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function NextIdle({ desk }: { desk: Desk }): JSX.Element {
  const idle = desk.locked.value ? 0 : desk.idleUnits.value.length + desk.idleCities.value.length;
  return (
    <button type="button" title="Next idle unit or city (N)" disabled={idle === 0} onClick={() => desk.nextIdle()}>
      <StepForward size={15} /> Next idle {idle > 0 && <span class="badge">{idle}</span>}
    </button>
  );
}

function inputFor(desk: Desk, projector: Projector): BoardInput {
  const { grid } = desk.view.peek().board;
  return {
    hover(at, shift) {
      desk.hover.value = at && tileAt(grid, at);
      desk.shift.value = shift;
    },
    pick(at, press) {
      const tile = tileAt(grid, at);
      desk.hover.value = tile;
      if (projector.running.value) projector.stop();
      else if (tile === undefined) desk.select([]);
      else desk.pick(tile, press);
    },
    drawsBox: (shift) => shift || desk.drawsBox.value,
    box: (area) => desk.select(unitsInBox(desk.view.value, area)),
  };
}
