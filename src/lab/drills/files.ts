/** Finds and reads drill files. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../core/input-error.ts";
import { reading, readText } from "../files.ts";
import type { DrillFile, Drillmaster } from "./drill.ts";

const MOST_FILES = 1000;
const EXTENSION = /\.ya?ml$/i;

/** Each path is a file, a folder of them, or the bare name of one of the suite's own. With none, all the suite's own. */
export function readDrillFiles({ game, drills }: Drillmaster, paths: readonly string[]): DrillFile[] {
  const folder = drills?.folder && fileURLToPath(drills.folder);
  if (paths.length === 0 && !folder)
    throw new InputError(`${game.name} has no drills of its own: name a file or a folder`);
  const files = (paths.length === 0 && folder ? [folder] : paths).flatMap((given) => {
    const own = folder && /^[\w-]+$/.test(given) ? join(folder, `${given.toLowerCase()}.yaml`) : given;
    const path = !existsSync(given) && existsSync(own) ? own : given;
    if (!reading(path, () => statSync(path)).isDirectory()) return [path];
    const found = filesIn(path);
    if (found.length === 0) throw new InputError(`${path} holds no .yaml or .yml file`);
    return found;
  });
  const distinct = [...new Map(files.map((file) => [resolve(file), file])).values()];
  if (distinct.length > MOST_FILES) throw new InputError(`a run can have at most ${MOST_FILES} drills`);
  return distinct.map((file) => ({ file, text: readText(file) }));
}

/** Subfolders count, but not hidden ones, nor links to folders. */
function filesIn(folder: string): string[] {
  return reading(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : EXTENSION.test(path) ? path : [];
    });
}
