/** Runs `npm ci` unless node_modules already holds what the lock file names. It needs nothing but Node and npm. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Optional packages are other platforms' binaries, which are rightly absent. */
function isInstalled([folder, { version, optional }]) {
  const manifest = join(folder, "package.json");
  return folder === "" || (existsSync(manifest) ? read(manifest).version === version : optional);
}

if (!Object.entries(read("package-lock.json").packages).every(isInstalled)) {
  const { status } = spawnSync("npm ci --include=dev", { shell: true, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
