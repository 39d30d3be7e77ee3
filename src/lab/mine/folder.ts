/** The files under a folder. Links are followed, and a folder that two of them lead to is read once. */
import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/input-error.ts";
import { SCORECARD_EXTENSION } from "../matches/replays.ts";
import { systemReason } from "../system-reason.ts";

export interface Listed {
  readonly path: string;
  readonly size: number;
  readonly changed: number;
}

export interface Skipped {
  readonly path: string;
  readonly reason: string;
}

/** In order of name. Hidden files and scorecards are passed over. */
export function listFolder(folder: string): { files: Listed[]; skipped: Skipped[] } {
  const files: Listed[] = [];
  const skipped: Skipped[] = [];
  const entered = new Set<string>();

  function visit(path: string): void {
    try {
      const stats = statSync(path);
      if (stats.isFile()) files.push({ path, size: stats.size, changed: stats.mtimeMs });
      else if (!stats.isDirectory()) skipped.push({ path, reason: "it is not a regular file" });
      else if (!entered.has(realpathSync(path))) {
        entered.add(realpathSync(path));
        for (const name of readdirSync(path).sort()) {
          if (!name.startsWith(".") && !name.endsWith(SCORECARD_EXTENSION)) visit(join(path, name));
        }
      }
    } catch (cause) {
      if (path === folder) throw new InputError(`cannot read ${folder}: ${systemReason(cause)}`, { cause });
      skipped.push({ path, reason: systemReason(cause) });
    }
  }

  visit(folder);
  return { files, skipped };
}
