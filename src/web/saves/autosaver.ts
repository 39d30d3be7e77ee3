/** Keeps one game's autosave up to date. What storage refuses waits in memory for the next try, and play goes on. */
import { joinBytes } from "../../core/record/format.ts";
import type { Autosave } from "../../core/record/recorder.ts";
import { complaint } from "../complaint.ts";
import { type Label, Overtaken, writeSave } from "./store.ts";

export class Autosaver {
  /** Why the stored game is behind the one being played, if it is. */
  trouble: string | undefined;
  private storedTurn: number | undefined;
  private unstored: (Autosave & { readonly label: Label }) | undefined;
  private readonly inherited: readonly Uint8Array[];
  private queue: Promise<unknown> = Promise.resolve();

  /** A save that does not exist yet has no stored turn, and may inherit the chunks of the one that it is copied from. */
  constructor(storedTurn: number | undefined, inherited: readonly Uint8Array[] = []) {
    this.storedTurn = storedTurn;
    this.inherited = inherited;
  }

  /** Rejects only if another tab has changed the save. */
  keep(label: Label, { chunk, bookmark }: Autosave): Promise<void> {
    return this.inTurn(() => {
      const earlier = this.unstored ? [this.unstored.chunk] : this.storedTurn === undefined ? this.inherited : [];
      this.unstored = { label, chunk: joinBytes([...earlier, chunk]), bookmark };
      return this.write();
    });
  }

  retry(): Promise<void> {
    return this.inTurn(() => this.write());
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(job, job);
    this.queue = done;
    return done;
  }

  private async write(): Promise<void> {
    if (!this.unstored) return;
    const { label } = this.unstored;
    try {
      await writeSave(label, this.storedTurn, this.unstored);
      this.storedTurn = label.turn;
      this.unstored = this.trouble = undefined;
    } catch (error) {
      if (error instanceof Overtaken) throw error;
      this.trouble = complaint(error);
    }
  }
}
