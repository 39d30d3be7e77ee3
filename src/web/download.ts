/** Hands a record to the browser as a file. */
import { RECORD_EXTENSION } from "../core/record/format.ts";

/** Long enough for any browser to have begun reading the file. */
const LINK_LIFE_MS = 60_000;

export function download(record: Blob, title: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(record);
  link.download = title + RECORD_EXTENSION;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}
