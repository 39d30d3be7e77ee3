/** The file that a long run leaves. Its place is checked before any game is played, and nothing is replaced unasked. */
import { accessSync, constants, lstatSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { InputError } from "../core/input-error.ts";
import { isFile } from "../lab/files.ts";
import { systemReason } from "../lab/system-reason.ts";

export interface OutFlags {
  readonly out?: string;
  readonly force?: boolean;
}

export function checkOut({ out, force }: OutFlags, extensions: readonly string[]): void {
  if (out !== undefined && !extensions.includes(extname(out).toLowerCase())) {
    throw new InputError(`--out must end in ${extensions.join(" or ")}, and ${out} does not`);
  }
  const folder = dirname(out ?? ".");
  writing(out ?? "to this folder", () => accessSync(folder, constants.W_OK));
  if (!statSync(folder).isDirectory()) throw new InputError(`cannot write ${out}: ${folder} is not a folder`);
  if (out === undefined || !writing(out, () => isTaken(out))) return;
  if (!isFile(out)) throw new InputError(`cannot write ${out}: it is not a regular file`);
  if (!force) throw new InputError(`${out} exists: name another file, or give --force`);
}

/** Writes to `out`, or to `usual` without one, and returns the path. A name that is taken gets a number. */
export function writeOut({ out, force }: OutFlags, usual: string, textFor: (path: string) => string): string {
  if (out !== undefined && force) {
    const part = `${out}.${process.pid}.part`;
    writing(out, () => {
      writeFileSync(part, textFor(out));
      renameSync(part, out);
    });
    return out;
  }
  const wanted = out ?? usual.replace(/[^\p{L}\p{N}_.-]+/gu, "_").slice(-100);
  const extension = extname(wanted);
  let path = wanted;
  for (let number = 2; isTaken(path); number++) path = `${wanted.slice(0, -extension.length)}-${number}${extension}`;
  writing(path, () => writeFileSync(path, textFor(path), { flag: "wx" }));
  return path;
}

function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function writing<T>(what: string, write: () => T): T {
  try {
    return write();
  } catch (cause) {
    throw new InputError(`cannot write ${what}: ${systemReason(cause)}`, { cause });
  }
}
