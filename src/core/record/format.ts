/**
 * One file format for saves and replays: JSON lines, in gzip chunks that are only ever appended.
 *
 * Updates and snapshots stand on lines of their own, exactly as they were written, so a reader keeps them as text
 * and pays for parsing only those that it uses. Gzip cannot tell that whole chunks are missing, so a file ends
 * with a seal, a hash of every byte before it.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { gzipSync, strToU8 } from "fflate";
import type { Weights } from "../agent.ts";
import type { Outcome, Seat } from "../game.ts";
import type { Step } from "../match.ts";
import type { Secrets } from "../secrets.ts";

export const RECORD_FORMAT = 1;
export const RECORD_EXTENSION = ".fairfoe";
export const MEGABYTE = 1024 * 1024;
/** The largest file that is read. Check a file's size against it before loading the file. */
export const MAX_RECORD_BYTES = 64 * MEGABYTE;

/** Who sat in a seat. */
export interface Occupant {
  readonly kind: "person" | "agent";
  readonly name: string;
  readonly version?: number;
  readonly parameters?: Weights;
  readonly budget?: number;
}

/** The drill that a game is of: its file's name and text, and which of its rotations this is. */
export interface RecordedDrill {
  readonly file: string;
  readonly text: string;
  readonly rotation: number;
}

export interface Header {
  readonly game: string;
  readonly rulesVersion: number;
  /** As `parseSetup` returned it, with every default filled in. */
  readonly setup: unknown;
  readonly secrets: Secrets;
  readonly commitment: string;
  readonly seats: readonly Occupant[];
  readonly drill?: RecordedDrill;
}

export interface Snapshot {
  readonly turn: number;
  /** The MatchState, as JSON text. */
  readonly state: string;
  /** Each seat's Memory or null, as JSON text. */
  readonly memories: string;
}

export interface Ending {
  readonly outcome: Outcome;
  readonly signature: string;
}

export interface GameRecord {
  readonly header: Header;
  /** Indexed by turn; the first is the opening. */
  readonly steps: readonly Step[];
  /** Oldest first. The last is of the last turn played. */
  readonly snapshots: readonly Snapshot[];
  /** None in a game that is still going. */
  readonly ending?: Ending;
  /** Orders that a person had drafted for the next turn, in the app's own shape. Untrusted and unchecked. */
  readonly pending?: unknown;
}

/** Every update that a seat was sent, indexed by turn. */
export function streamOf(record: Pick<GameRecord, "steps">, seat: Seat): string[] {
  return record.steps.map((step) => step.updates[seat]);
}

/** Text from anywhere, made fit to print as one short line. */
export function oneLine(text: string): string {
  return text.slice(0, 200).replace(/\p{Cc}+/gu, " ");
}

export function packLines(lines: readonly string[], level: 0 | 4 = 4): Uint8Array {
  return gzipSync(strToU8(`${lines.join("\n")}\n`), { mtime: 0, level });
}

/** The chunk that closes a file. It is not compressed, so every seal has the same length and layout. */
export function sealOf(bytes: Uint8Array): Uint8Array {
  return packLines([JSON.stringify({ seal: bytesToHex(sha256(bytes)) })], 0);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** A whole file, from a game's chunks in order, its latest bookmark, and any orders drafted since. */
export function makeRecord(
  chunks: readonly Uint8Array[],
  bookmark: Uint8Array,
  pending?: unknown,
): Uint8Array<ArrayBuffer> {
  const draft = pending === undefined ? [] : [packLines([JSON.stringify({ pending })])];
  const body = joinBytes([...chunks, bookmark, ...draft]);
  return joinBytes([body, sealOf(body)]);
}
