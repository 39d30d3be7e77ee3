/**
 * What an interrupted run leaves for the next one with the same code and options. It is read once, then gone.
 *
 * Entries wait in a file that has no name, so a long run's memory stays flat, and one that ends or is killed leaves
 * nothing behind. If anything about the disk fails the run only loses its head start, and comes to the same result.
 */
import { randomUUID } from "node:crypto";
import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { stampOf } from "./fingerprint.ts";

type Place = readonly [offset: number, length: number];

/** A file holds the entries, then this, then its length. */
interface Index {
  readonly places: Map<string, Place>;
  /** By the URL of each file of code that the entries came from. */
  readonly stamps: Map<string, string>;
}

const LENGTH_BYTES = 6;
const COPY_BYTES = 2 ** 20;

export class Checkpoint {
  private readonly path: string;
  private readonly index: Index = { places: new Map(), stamps: new Map() };
  private inherited: ReadonlyMap<string, Place> = new Map();
  private file: number | undefined;
  private size = 0;
  private broken = false;

  /** Takes over what an interrupted run left under this name, unless any of its code has changed since. */
  constructor(folder: string, name: string) {
    this.path = join(folder, `${name}.checkpoint`);
    try {
      this.file = unnamed(this.path, "r+");
      const end = fstatSync(this.file).size - LENGTH_BYTES;
      const length = this.bytes([end, LENGTH_BYTES]).readUIntBE(0, LENGTH_BYTES);
      const { places, stamps }: Index = deserialize(this.bytes([end - length, length]));
      if ([...stamps].some(([url, stamp]) => stampOf(url) !== stamp)) return;
      this.index = { places: new Map(places), stamps };
      this.inherited = places;
      this.size = end - length;
    } catch {
      // There is none, or it is damaged.
    }
  }

  /** An entry of the interrupted run. */
  read<T>(key: string): T | undefined {
    const place = this.inherited.get(key);
    try {
      return place && deserialize(this.bytes(place));
    } catch {
      return undefined;
    }
  }

  write(key: string, entry: unknown): void {
    if (this.broken) return;
    try {
      const bytes = serialize(entry);
      this.file ??= unnamed(join(tmpdir(), `fairfoe-${randomUUID()}`), "wx+");
      this.broken = writeSync(this.file, bytes, 0, bytes.length, this.size) < bytes.length;
      this.index.places.set(key, [this.size, bytes.length]);
      this.size += bytes.length;
    } catch {
      this.broken = true;
    }
  }

  /** Says whether it could be kept. */
  leave(stamps: ReadonlyMap<string, string>): boolean {
    if (this.broken) return false;
    const index = serialize({ ...this.index, stamps: new Map([...stamps, ...this.index.stamps]) });
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUIntBE(index.length, 0, LENGTH_BYTES);
    const part = `${this.path}.${process.pid}.part`;
    try {
      mkdirSync(dirname(part), { recursive: true });
      writeFileSync(part, "");
      const append = (bytes: Buffer): void => writeFileSync(part, bytes, { flag: "a" });
      for (let at = 0; at < this.size; at += COPY_BYTES) append(this.bytes([at, Math.min(COPY_BYTES, this.size - at)]));
      append(Buffer.concat([index, length]));
      renameSync(part, this.path);
      return true;
    } catch {
      return false;
    }
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
    this.broken = true;
  }

  private bytes([offset, length]: Place): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.file as number, bytes, 0, length, offset);
    return bytes;
  }
}

function unnamed(path: string, flags: string): number {
  const file = openSync(path, flags, 0o600);
  rmSync(path);
  return file;
}
