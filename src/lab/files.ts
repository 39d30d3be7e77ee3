/** Reads the files that a person names. Only regular files of a known size are opened. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError } from "../core/input-error.ts";
import { systemReason } from "./system-reason.ts";

const MAX_TEXT_BYTES = 2 ** 20;

export function fileSize(path: string): number {
  const stats = reading(path, () => statSync(path));
  if (!stats.isFile()) throw new InputError(`${path} is ${stats.isDirectory() ? "a folder, " : ""}not a regular file`);
  return stats.size;
}

/** Call `fileSize` first. */
export function readBytes(path: string): Uint8Array {
  return reading(path, () => readFileSync(path));
}

export function readText(path: string): string {
  if (fileSize(path) > MAX_TEXT_BYTES) throw new InputError(`${path} is too large: it is over 1 MB`);
  const bytes = readBytes(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError(`${path} is not UTF-8 text`, { cause });
  }
}

export function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new InputError(`cannot read ${path}: ${systemReason(cause)}`, { cause });
  }
}

/** Built-in names have no dot or slash. */
export function looksLikePath(text: string): boolean {
  return /[./\\]/.test(text);
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
