/**
 * Turns an untrusted file into lines, a slice at a time, and weighs each line before anything parses it. Parsed
 * JSON can take twenty times the memory of its text, so the limits count values as well as bytes.
 */
import { Gunzip, strFromU8, strToU8 } from "fflate";
import { InputError } from "../input-error.ts";
import { joinBytes, MEGABYTE } from "./format.ts";

/** A fault can lie in the last line, so this is what bounds the time that a refusal takes. */
const MAX_TEXT_BYTES = 384 * MEGABYTE;
/** Games pack to about a seventh. Past a first stretch, far more than that marks a file made to waste time. */
const MAX_EXPANSION = 32;
const FREE_TEXT_BYTES = 64 * MEGABYTE;
const MAX_LINE_BYTES = 16 * MEGABYTE;
const MAX_LINE_VALUES = 2_000_000;
const MAX_DEPTH = 64;
const MAX_CHUNKS = 20_000;
/** Deflate expands by about 1,000 at most, so one slice never unpacks to much more than a line may hold. */
const SLICE_BYTES = 16 * 1024;
/** How every record's text starts, in any format version. */
const MAGIC = '{"fairfoe":';

const [NEWLINE, QUOTE, COMMA, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'\n",\\[]{}'].map(
  (mark) => mark.charCodeAt(0),
);

interface Weight {
  /** About how many values parsing it would make. */
  readonly values: number;
  readonly deepest: number;
}

export interface Line extends Weight {
  readonly bytes: Uint8Array;
}

export function damaged(detail: string): InputError {
  return new InputError(`the record is damaged: ${detail}`);
}

export function tooLarge(detail: string): InputError {
  return new InputError(`the record is too large: ${detail}`);
}

/** The lines of a file, unpacked only as far as they are asked for. */
export function* linesOf(file: Uint8Array): Generator<Line, undefined> {
  let parts: Uint8Array[] = [];
  let length = 0;
  let recognised = false;
  for (const data of unpack(file)) {
    for (let from = 0; from < data.length; ) {
      const found = data.indexOf(NEWLINE, from);
      const end = found < 0 ? data.length : found;
      parts.push(data.subarray(from, end));
      length += end - from;
      from = end + 1;
      if (!recognised && (found >= 0 || length >= MAGIC.length)) {
        if (!startsLikeRecord(joinBytes(parts))) throw foreign();
        recognised = true;
      }
      if (length > MAX_LINE_BYTES) throw tooLarge(`one entry is over ${MAX_LINE_BYTES / MEGABYTE} MB`);
      if (found < 0) break;
      yield lineOf(parts.length === 1 ? parts[0] : joinBytes(parts));
      parts = [];
      length = 0;
    }
  }
  if (length > 0) throw damaged("it is cut short");
}

function* unpack(file: Uint8Array): Generator<Uint8Array> {
  if (startsLikeRecord(file)) throw new InputError("this record has been unzipped: open the file as it was saved");
  if (file[0] !== 0x1f || file[1] !== 0x8b) throw foreign();
  const ready: Uint8Array[] = [];
  let chunks = 1;
  let unpacked = 0;
  const gunzip = new Gunzip((data) => {
    ready.push(data);
    unpacked += data.length;
  });
  gunzip.onmember = () => chunks++;
  for (let at = 0; at < file.length; at += SLICE_BYTES) {
    let intact = true;
    try {
      gunzip.push(file.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= file.length);
    } catch {
      intact = false;
    }
    yield* ready.splice(0);
    // Bytes that unpack to nothing cost time that no limit on the text would count.
    if (!intact || at > 2 * unpacked + 4 * SLICE_BYTES) throw damaged("it is cut short or cannot be unpacked");
    if (unpacked > MAX_TEXT_BYTES) throw tooLarge(`it unpacks to over ${MAX_TEXT_BYTES / MEGABYTE} MB`);
    if (unpacked > FREE_TEXT_BYTES + MAX_EXPANSION * at) {
      throw tooLarge(`it unpacks to over ${MAX_EXPANSION} times its size`);
    }
    if (chunks > MAX_CHUNKS) throw tooLarge(`it has over ${MAX_CHUNKS} chunks`);
  }
}

/** Whether a reader would take this line. */
export function isReadable(text: string): boolean {
  const line = strToU8(text);
  return line.length <= MAX_LINE_BYTES && excessOf(weigh(line)) === undefined;
}

function lineOf(line: Uint8Array): Line {
  const weight = weigh(line);
  const excess = excessOf(weight);
  if (excess) throw tooLarge(excess);
  return { bytes: line, values: weight.values, deepest: weight.deepest };
}

function excessOf({ values, deepest }: Weight): string | undefined {
  if (deepest > MAX_DEPTH) return `it is nested over ${MAX_DEPTH} deep`;
  return values > MAX_LINE_VALUES ? `one entry has over ${MAX_LINE_VALUES} values` : undefined;
}

function weigh(line: Uint8Array): Weight {
  let values = 1;
  let depth = 0;
  let deepest = 0;
  for (let at = 0; at < line.length; at++) {
    const byte = line[at];
    if (byte === QUOTE) {
      for (at++; at < line.length && line[at] !== QUOTE; at++) if (line[at] === BACKSLASH) at++;
    } else if (byte === COMMA) values++;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values++;
      if (++depth > deepest) deepest = depth;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
  }
  return { values, deepest };
}

function startsLikeRecord(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, MAGIC.length)) === MAGIC;
}

function foreign(): InputError {
  return new InputError("this is not a Fairfoe record");
}
