/**
 * Saves in IndexedDB. Each change is one transaction, so a full disk or a closed tab leaves a save as it was. The
 * page reads only summaries and drafts; a record's bytes hold the game's secrets, and only Workers read them.
 */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Seat } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";
import type { Autosave } from "../../core/record/recorder.ts";
import type { Progress } from "../../rooms/progress.ts";
import type { GameName } from "../catalogue.ts";

/** Who plays what, in words that anybody may see while the game runs. */
export interface Company {
  readonly game: GameName;
  /** By seat. */
  readonly names: readonly string[];
  /** The person's seat; none in a game between agents. */
  readonly seat?: Seat;
}

export interface Save extends Company, Progress {
  readonly id: string;
  /** An autosave has no name. A named save never changes. */
  readonly name?: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  readonly bytes: number;
}

export type Label = Omit<Save, "savedAt" | "bytes">;

export interface Stored {
  readonly save: Save;
  readonly chunks: readonly Uint8Array[];
  readonly bookmark: Uint8Array;
}

interface Schema extends DBSchema {
  saves: { key: string; value: Save };
  /** By id and the turn at which the chunk ends. */
  chunks: { key: [string, number]; value: Uint8Array };
  bookmarks: { key: string; value: Uint8Array };
  /** `after` is the number of turns that had been played when the orders were drafted. */
  drafts: { key: string; value: { after: number; orders: unknown } };
}

/** The stored game is no longer the one that this tab has been playing. */
export class Overtaken extends InputError {
  constructor() {
    super("this game was played on or deleted in another tab");
  }
}

const RECORD_STORES = ["saves", "chunks", "bookmarks"] as const;
const STORES = [...RECORD_STORES, "drafts"] as const;
const DURABLE = { durability: "strict" } as const;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("fairfoe", 1, {
    upgrade(fresh) {
      for (const store of STORES) fresh.createObjectStore(store);
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** Latest first. */
export async function listSaves(): Promise<Save[]> {
  const saves = await (await database()).getAll("saves");
  return saves.sort((a, b) => b.savedAt - a.savedAt);
}

export async function findSave(id: string): Promise<Save> {
  return present(await (await database()).get("saves", id));
}

export async function readSave(id: string): Promise<Stored> {
  const reading = (await database()).transaction(RECORD_STORES);
  const [save, chunks, bookmark] = await Promise.all([
    reading.objectStore("saves").get(id),
    reading.objectStore("chunks").getAll(chunksOf(id)),
    reading.objectStore("bookmarks").get(id),
  ]);
  return { save: present(save), chunks, bookmark: present(bookmark) };
}

/** Brings a save from turn `since` to its label's. A new save has no `since`, and may come with drafted orders. */
export async function writeSave(
  label: Label,
  since: number | undefined,
  { chunk, bookmark }: Autosave,
  draft?: unknown,
): Promise<void> {
  const { id, turn } = label;
  const writing = (await database()).transaction(STORES, "readwrite", DURABLE);
  const [before, oldBookmark] = await Promise.all([
    writing.objectStore("saves").get(id),
    writing.objectStore("bookmarks").get(id),
  ]);
  if (before?.turn !== since) throw new Overtaken();
  const bytes = (before?.bytes ?? 0) - (oldBookmark?.length ?? 0) + chunk.length + bookmark.length;
  await Promise.all([
    writing.done,
    writing.objectStore("saves").put({ ...label, savedAt: Date.now(), bytes }, id),
    writing.objectStore("bookmarks").put(bookmark, id),
    chunk.length > 0 && writing.objectStore("chunks").add(chunk, [id, turn]),
    draft !== undefined && writing.objectStore("drafts").put({ after: turn, orders: draft }, id),
  ]);
}

export async function deleteSave(id: string): Promise<void> {
  const writing = (await database()).transaction(STORES, "readwrite");
  const deletions = STORES.map((store) => writing.objectStore(store).delete(store === "chunks" ? chunksOf(id) : id));
  await Promise.all([writing.done, ...deletions]);
}

/** Commits at once, without waiting to hear back, so the write outlives a page that is reloaded in the next instant. */
export async function writeDraft(id: string, after: number, orders: unknown): Promise<void> {
  const writing = (await database()).transaction("drafts", "readwrite");
  const put = writing.store.put({ after, orders }, id);
  writing.commit();
  await Promise.all([writing.done, put]);
}

/** The orders drafted after that many turns. Those for any other turn are spent. */
export async function readDraft(id: string, after: number): Promise<unknown> {
  const draft = await (await database()).get("drafts", id);
  return draft?.after === after ? draft.orders : undefined;
}

function chunksOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

function present<T>(part: T | undefined): T {
  if (part === undefined) throw new InputError("this browser has no such saved game");
  return part;
}
