/**
 * Builds the library and the command into dist/node and the app into dist/app, unless dist was built from exactly
 * these sources. It goes by content, since a checkout or a copy says nothing true about times.
 */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SETTINGS = ["package.json", "package-lock.json", "tsconfig.json", "tsconfig.build.json", "scripts/build.js"];
const COMMAND = "dist/node/cli/main.js";
const STAMP = "dist/sources.sha256";

function hashSources() {
  const sources = ["src", "drills"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    .filter((path) => !/\.(test|fixture)\.tsx?$/.test(path) && statSync(path).isFile());
  const hash = createHash("sha256");
  for (const path of [...SETTINGS, ...sources.sort()]) hash.update(`${path}\0`).update(readFileSync(path));
  return hash.digest("hex");
}

/** Tools write to standard error, which leaves standard output to `npm pack`. */
function run(tool, ...args) {
  const env = { ...process.env, NODE_ENV: "production" };
  const { status } = spawnSync(process.execPath, [join("node_modules", tool), ...args], { stdio: [0, 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}

const sources = hashSources();
const built = [COMMAND, "dist/app/index.html", STAMP].every((path) => existsSync(path));
if (!built || readFileSync(STAMP, "utf8") !== sources) {
  console.error("Building Fairfoe…");
  rmSync("dist", { recursive: true, force: true });
  run("typescript/bin/tsc", "--project", "tsconfig.build.json");
  chmodSync(COMMAND, 0o755);
  run("vite/bin/vite.js", "build", "--config", "src/web/vite.config.ts", "--logLevel", "warn");
  writeFileSync(STAMP, sources);
}
