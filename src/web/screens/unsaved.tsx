import type { JSX } from "preact";
import { attempt } from "../notices.ts";
import type { Sitting } from "../sitting.ts";
import { exportGame } from "./save-as.tsx";

/** Stays up, on every screen, for as long as the open game is ahead of its autosave. */
export function UnsavedWarning({ sitting }: { sitting: Sitting }): JSX.Element | null {
  const trouble = sitting.trouble.value;
  if (!trouble) return null;
  return (
    <div class="panel app-message app-bad" role="alert">
      <p>
        <strong>Your latest play is not saved.</strong> {trouble} Earlier saves are safe. Make room, or export this game
        before you close it or open another.
      </p>
      <button type="button" onClick={() => exportGame(sitting)}>
        Export
      </button>
      <button type="button" onClick={() => attempt("Still not saved.", () => sitting.retry())}>
        Try again
      </button>
    </div>
  );
}
