import { Download, Trash2, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { RECORD_EXTENSION } from "../../core/record/format.ts";
import { isOver } from "../../rooms/progress.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { GAMES } from "../catalogue.ts";
import { download } from "../download.ts";
import { announce, attempt } from "../notices.ts";
import { href } from "../route.ts";
import { claimGame } from "../saves/claim.ts";
import { deleteSave, type Save } from "../saves/store.ts";
import { leaveGame, visit } from "../visit.ts";
import { errand } from "../workers/table-thread.ts";
import { Page } from "./frame.tsx";
import { MAX_SAVE_NAME } from "./save-as.tsx";
import { ago, opponents, size, stage, titleOf, useSaves } from "./save-list.ts";
import "./saves.css";

const SHELVES: readonly { title: string; holds(save: Save): boolean }[] = [
  { title: "In progress", holds: (save) => save.name === undefined && !isOver(save) },
  { title: "Named saves", holds: ({ name }) => name !== undefined },
  { title: "Finished", holds: (save) => save.name === undefined && isOver(save) },
];

export function Saves(): JSX.Element {
  const [{ value: saves, failure }, refresh] = useSaves();
  const [doomed, setDoomed] = useState<Save>();
  const remove = async ({ id }: Save): Promise<void> => {
    setDoomed(undefined);
    await attempt("Nothing was deleted.", () => discard(id));
    refresh();
  };
  return (
    <Page title="Saved games">
      <header class="app-heading">
        <div>
          <h1>Saved games</h1>
          <p class="muted">They live in this browser. Export one to keep it safe or to take it elsewhere.</p>
        </div>
        <Import onImported={refresh} />
      </header>
      {failure && <p class="bad">{failure}</p>}
      {saves?.length === 0 && <p class="panel saves-none muted">Nothing yet. Every game saves itself as you play.</p>}
      {SHELVES.map(({ title, holds }) => {
        const shelf = saves?.filter(holds) ?? [];
        return shelf.length === 0 ? null : (
          <section key={title} class="app-section" aria-label={title}>
            <h2>{title}</h2>
            <ul class="panel saves-shelf">
              {shelf.map((save) => (
                <SaveRow key={save.id} save={save} onDelete={() => setDoomed(save)} />
              ))}
            </ul>
          </section>
        );
      })}
      {doomed && (
        <Dialog title="Delete this save?" onClose={() => setDoomed(undefined)}>
          <p class="saves-doomed">“{doomed.name ?? titleOf(doomed)}” will be gone for good.</p>
          <div class="app-actions">
            <button type="button" class="danger" onClick={() => remove(doomed)}>
              Delete
            </button>
            <button type="button" onClick={() => setDoomed(undefined)}>
              Keep it
            </button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}

function SaveRow({ save, onDelete }: { save: Save; onDelete(): void }): JSX.Element {
  const title = save.name ?? titleOf(save);
  const exportIt = (): Promise<void> =>
    attempt("Nothing was exported.", async () => download(await errand((table) => table.exportSave(save.id)), title));
  return (
    <li>
      <div>
        <h3>{save.name ?? `${GAMES[save.game].title} ${opponents(save)}`}</h3>
        <p class="muted">
          {stage(save)} {save.name !== undefined && opponents(save)} · {ago(save.savedAt)} · {size(save.bytes)}
        </p>
      </div>
      <a class="button" href={href({ to: "game", id: save.id })}>
        {isOver(save) ? "Review" : save.name === undefined ? "Continue" : "Load"}
      </a>
      <button type="button" class="quiet" aria-label={`Export ${title}`} title="Export" onClick={exportIt}>
        <Download size={16} />
      </button>
      <button type="button" class="quiet" aria-label={`Delete ${title}`} title="Delete" onClick={onDelete}>
        <Trash2 size={16} />
      </button>
    </li>
  );
}

function Import({ onImported }: { onImported(): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState(false);
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    setReading(true);
    await attempt("Nothing was imported.", async () => {
      const name = file.name.replace(RECORD_EXTENSION, "").slice(0, MAX_SAVE_NAME) || "Imported game";
      const { draftDropped } = await errand((table) => table.importFile(file, name));
      if (draftDropped) announce(`Imported “${name}” without its pending orders, which are not legal.`, "bad");
      else announce(`Imported “${name}”.`, "good");
    });
    // Choosing the same file again must count as a change.
    input.value = "";
    setReading(false);
    onImported();
  };
  return (
    <>
      <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      <button type="button" disabled={reading} onClick={() => picker.current?.click()}>
        <Upload size={16} /> {reading ? "Reading…" : "Import a record"}
      </button>
    </>
  );
}

/** Takes the game from whichever tab is playing it first, so that tab says so at once. */
async function discard(id: string): Promise<void> {
  if (visit.value?.id === id) leaveGame();
  const release = await claimGame(id, () => {});
  await deleteSave(id).finally(release);
}
