/** The door for untrusted files. The reader and its schemas load on first use, so a plain match never pays for them. */
import { InputError } from "../input-error.ts";
import { type GameRecord, MAX_RECORD_BYTES, MEGABYTE } from "./format.ts";

/** Opens a file, or rejects with an InputError. It needs no game, and so checks nothing that only a game can. */
export async function parseRecord(file: Uint8Array): Promise<GameRecord> {
  if (file.length === 0) throw new InputError("the record is empty");
  checkRecordSize(file.length);
  const { readRecord } = await import("./reader.ts");
  return readRecord(file);
}

/** Refuses an oversized file before it is loaded. */
export function checkRecordSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) {
    throw new InputError(`the record is too large: the file is over ${MAX_RECORD_BYTES / MEGABYTE} MB`);
  }
}
