/**
 * Assembles a record from its lines. Updates and snapshots, which are most of a file, stay as bytes outside the
 * heap until they are first read; a count is kept of the heap that everything else will hold.
 */
import { strFromU8 } from "fflate";
import type * as z from "zod/mini";
import { InputError } from "../input-error.ts";
import type { Step } from "../match.ts";
import { endingEntry, headerEntry, stepEntry, traceEntry } from "./entries.ts";
import { type Ending, type GameRecord, type Header, MEGABYTE, RECORD_FORMAT, type Snapshot, sealOf } from "./format.ts";
import { damaged, type Line, linesOf, tooLarge } from "./unpack.ts";

const MAX_MEMORY_BYTES = 256 * MEGABYTE;
/** What a parsed value is taken to cost beyond its text, and what it costs to keep a line for later. */
const VALUE_BYTES = 96;
const LINE_BYTES = 256;
const SEAL_BYTES = sealOf(new Uint8Array()).length;

type Entry = Readonly<Record<string, unknown>>;

export function readRecord(file: Uint8Array): GameRecord {
  const lines = new Lines(file);
  const header = readHeader(lines.entry());
  checkSeal(file);
  const steps: Step[] = [];
  const snapshots: Snapshot[] = [];
  let ending: Ending | undefined;
  let pending: unknown;
  for (let entry = lines.entry(); entry; entry = lines.entry()) {
    const turn = steps.length - 1;
    if (entry.step === turn + 1 && !ending) {
      steps.push(readStep(entry, header.seats, lines));
      pending = undefined;
    } else if (entry.snapshot === turn && turn >= 0) {
      if (snapshots.at(-1)?.turn === turn) snapshots.pop();
      snapshots.push(readSnapshot(turn, lines));
      pending = undefined;
    } else if ("ending" in entry && !ending) {
      ending = shaped(endingEntry, entry.ending, "its ending");
      if (ending.outcome.points.length !== header.seats.length) throw damaged("its ending is malformed");
    } else if ("pending" in entry) pending = entry.pending;
    else if (!("seal" in entry)) throw damaged(`an entry is out of place after turn ${Math.max(turn, 0)}`);
  }
  if (snapshots.at(-1)?.turn !== steps.length - 1) throw damaged("it has no snapshot of its last turn");
  return { header, steps, snapshots, ending, pending };
}

function readHeader(entry: Entry | undefined): Header {
  if (!entry) throw damaged("it is cut short");
  const format = entry.fairfoe;
  if (typeof format === "number" && format > RECORD_FORMAT) {
    throw new InputError(`the record has format ${format}, and this Fairfoe reads format ${RECORD_FORMAT}: update it`);
  }
  const header = shaped(headerEntry, entry, "its header");
  if (format !== RECORD_FORMAT || header.secrets.seats.length !== header.seats.length) {
    throw damaged("its header is malformed");
  }
  return { ...header, setup: header.setup };
}

function checkSeal(file: Uint8Array): void {
  const at = Math.max(file.length - SEAL_BYTES, 0);
  if (sealOf(file.subarray(0, at)).some((byte, i) => byte !== file[at + i])) {
    throw damaged("it was cut short or changed after it was saved");
  }
}

function readStep(entry: Entry, seats: Header["seats"], lines: Lines): Step {
  const { step: turn, orders, failures, traces } = shaped(stepEntry, entry, `turn ${entry.step}`);
  if (orders.length !== seats.length || failures?.some(({ seat }) => seat >= seats.length)) {
    throw damaged(`turn ${turn} is malformed`);
  }
  const updates = lines.later(seats.length);
  return {
    turn,
    orders,
    get updates() {
      return updates();
    },
    ...(failures && { failures }),
    // An agent may leave any trace at all, and a bad one must not cost anybody their game.
    ...(traces && { traces: traces.map((trace) => (trace ? (traceEntry.safeParse(trace).data ?? null) : null)) }),
  };
}

function readSnapshot(turn: number, lines: Lines): Snapshot {
  const texts = lines.later(2);
  return {
    turn,
    get state() {
      return texts()[0];
    },
    get memories() {
      return texts()[1];
    },
  };
}

function shaped<T>(schema: z.ZodMiniType<T>, value: unknown, part: string): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw damaged(`${part} is malformed`);
  return parsed.data;
}

class Lines {
  private readonly lines: Iterator<Line, undefined>;
  private memory = 0;

  constructor(file: Uint8Array) {
    this.lines = linesOf(file);
  }

  /** The next line, parsed; nothing at the end of the file. */
  entry(): Entry | undefined {
    const line = this.lines.next().value;
    if (!line) return undefined;
    // One character outside ASCII can make an engine store two bytes for every character.
    this.charge(2 * line.bytes.length + (line.values + 1) * VALUE_BYTES);
    try {
      return Object(JSON.parse(strFromU8(line.bytes)));
    } catch {
      throw damaged("an entry is not JSON");
    }
  }

  /** Sets the next lines aside. The result gives them as text. */
  later(count: number): () => string[] {
    this.charge((count + 2) * LINE_BYTES);
    const kept = Array.from({ length: count }, () => {
      const line = this.lines.next().value;
      if (!line) throw damaged("it is cut short");
      return line.bytes;
    });
    let texts: string[] | undefined;
    return () => {
      texts ??= kept.splice(0).map((bytes) => strFromU8(bytes));
      return texts;
    };
  }

  private charge(bytes: number): void {
    this.memory += bytes;
    if (this.memory > MAX_MEMORY_BYTES) throw tooLarge(`its entries need over ${MAX_MEMORY_BYTES / MEGABYTE} MB`);
  }
}
