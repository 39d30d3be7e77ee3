/** The game's own play screen, with the app's menu in its corner. */
import { Download, History, House, Menu, Save } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isOver } from "../../rooms/progress.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { href } from "../route.ts";
import type { Sitting } from "../sitting.ts";
import { TaskButton } from "./drill.tsx";
import { useTitle } from "./frame.tsx";
import { exportGame, SaveAs } from "./save-as.tsx";

export function PlayScreen({ sitting }: { sitting: Sitting }): JSX.Element {
  const { ui, welcome, progress } = sitting;
  const bystander = !sitting.toAct.value && !isOver(progress);
  useTitle(ui.title);
  return (
    <main class="app-stage">
      <ui.Play
        updates={sitting.updates.value}
        names={welcome.names}
        draft={sitting.draft.value}
        onDraft={sitting.setDraft}
        commit={sitting.commit}
        busy={sitting.committed.value || bystander}
        closed={progress.closed}
        menu={
          <>
            <GameMenu sitting={sitting} />
            {welcome.drill && <TaskButton sitting={sitting} card={welcome.drill} />}
          </>
        }
        onFinished={() => (sitting.concluded.value = true)}
      />
      {bystander && (
        <p class="panel app-bystander" role="status">
          The other seats are playing on: turn {progress.turn + 1}
        </p>
      )}
    </main>
  );
}

function GameMenu({ sitting }: { sitting: Sitting }): JSX.Element {
  const [open, setOpen] = useState<"menu" | "save">();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <button type="button" class="quiet" aria-label="Menu" aria-haspopup="dialog" onClick={() => setOpen("menu")}>
        <Menu size={18} />
      </button>
      {open === "save" && <SaveAs sitting={sitting} onClose={close} />}
      {open === "menu" && (
        <Dialog title="Menu" onClose={close}>
          <div class="app-menu">
            <button type="button" onClick={() => setOpen("save")}>
              <Save size={16} /> Save as…
            </button>
            <button type="button" onClick={() => exportGame(sitting).then(close)}>
              <Download size={16} /> Export record
            </button>
            <a class="button" href={href({ to: "replay", id: sitting.id, turn: 0 })}>
              <History size={16} /> Replay so far
            </a>
            <a class="button" href={href({ to: "home" })}>
              <House size={16} /> Home
            </a>
            <p class="muted">The game saves itself every turn, and your orders as you give them.</p>
            <p class="muted">
              The dice were sealed before turn 1, under this hash. You can check it when the game ends.
              <code class="app-hash">{sitting.welcome.commitment}</code>
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}
