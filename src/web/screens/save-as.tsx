/** Keeping the open game under a name, or as a file. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { complaint } from "../complaint.ts";
import { download } from "../download.ts";
import { announce, attempt } from "../notices.ts";
import type { Sitting } from "../sitting.ts";
import { titleOf } from "./save-list.ts";

export const MAX_SAVE_NAME = 80;

export function exportGame(sitting: Sitting): Promise<void> {
  return attempt("Nothing was exported.", async () => download(await sitting.export(), titleFor(sitting)));
}

export function SaveAs({ sitting, onClose }: { sitting: Sitting; onClose(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(titleFor(sitting));
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    setSaving(true);
    try {
      await sitting.saveAs(name.trim());
      announce(`Saved as “${name.trim()}”.`, "good");
      onClose();
    } catch (error) {
      setFailure(`Nothing was saved. ${complaint(error)}`);
      setSaving(false);
    }
  };
  return (
    <Dialog title="Save as" onClose={onClose}>
      <form class="app-form" onSubmit={save}>
        <p class="muted">A named save stays as it is, however the game goes on.</p>
        <label>
          Name
          <input
            ref={field}
            value={name}
            maxLength={MAX_SAVE_NAME}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {failure && (
          <p class="bad" role="alert">
            {failure}
          </p>
        )}
        <button type="submit" class="primary" disabled={saving || name.trim() === ""}>
          Save
        </button>
      </form>
    </Dialog>
  );
}

function titleFor({ welcome, progress }: Sitting): string {
  return titleOf({ ...welcome, ...progress });
}
