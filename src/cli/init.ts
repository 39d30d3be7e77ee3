/** `fairfoe init`: copies the starter game into someone's project. It writes all of its files or none. */
import { existsSync, mkdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "../core/input-error.ts";
import { systemReason } from "../lab/system-reason.ts";
import { show } from "./output.ts";

const PACKAGE = dirname(createRequire(import.meta.url).resolve("fairfoe/package.json"));
const SOURCES = {
  "game.ts": "the rules of a small card game, to replace with your own",
  "agent.ts": "its opponent",
  "suite.ts": "what the lab is told: the agents, and what is hidden",
  "game-test.ts": "quick checks of the contract and of fairness",
};

interface Draft {
  readonly path: string;
  readonly purpose: string;
  readonly text: string;
}

export function init(dir: string, options: { readonly json?: boolean }): void {
  const project = projectOf(dir);
  const drafts = [
    ...Object.entries(SOURCES).map(([name, purpose]) => ({ path: join(dir, name), purpose, text: template(name) })),
    workflow(project, relative(project, dir).split(sep).join("/")),
  ];
  writeAll(drafts);

  const installed = isInstalled(dir);
  const next = `${installed ? "npx " : ""}fairfoe check ${forShell(join(dir, "suite.ts"))} default`;
  const width = Math.max(...drafts.map(({ path }) => path.length));
  show(options.json, { files: drafts.map(({ path }) => path), next }, [
    drafts.map(({ path, purpose }) => `${path.padEnd(width)}  ${purpose}`),
    installed
      ? []
      : ["The test, the CI job and your editor need Fairfoe in the project. The guide says how to add it."],
    [`Guide: ${join(PACKAGE, "docs", "your-game.md")}`],
    ["Next:", `  ${next}`],
  ]);
}

const template = (name: string): string => readFileSync(join(PACKAGE, "examples", "starter", name), "utf8");

/** Where the CI job belongs: here, if this is a project and `dir` is one of its folders; otherwise in `dir`. */
function projectOf(dir: string): string {
  const way = relative(".", dir);
  const within = way.split(sep)[0] !== ".." && !isAbsolute(way);
  const isProject = (folder: string) => ["package.json", ".git"].some((name) => existsSync(join(folder, name)));
  return within && isProject(".") && !isProject(dir) ? "." : dir;
}

/** Named after the game's folder within the project, so that a project may have several. */
function workflow(project: string, folder: string): Draft {
  const name = ["fairfoe", ...(folder.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
  return {
    path: join(project, ".github", "workflows", `${name}.yml`),
    purpose: "runs those and `fairfoe check` on GitHub",
    text: template("workflow.yml").replaceAll('"."', () => JSON.stringify(folder || ".")),
  };
}

/** Whether the package is in a `node_modules` at or above the folder. */
function isInstalled(dir: string): boolean {
  const folder = resolve(dir);
  return (
    existsSync(join(folder, "node_modules", "fairfoe")) || (dirname(folder) !== folder && isInstalled(dirname(folder)))
  );
}

function writeAll(drafts: readonly Draft[]): void {
  const undo: (() => void)[] = [];
  const makeFolder = (folder: string): void => {
    if (existsSync(folder)) return;
    makeFolder(dirname(folder));
    mkdirSync(folder);
    undo.unshift(() => rmdirSync(folder));
  };
  for (const { path, text } of drafts) {
    try {
      makeFolder(dirname(path));
      // "wx" refuses whatever is there already, even a link to nothing.
      writeFileSync(path, text, { flag: "wx" });
      undo.unshift(() => rmSync(path));
    } catch (cause) {
      for (const step of undo) step();
      const taken = (cause as NodeJS.ErrnoException).code === "EEXIST";
      const advice = taken ? ". Give another folder, as in: fairfoe init my-game" : "";
      throw new InputError(`cannot create ${path}: ${systemReason(cause)}. Nothing was written${advice}`, { cause });
    }
  }
}

function forShell(path: string): string {
  const word = path.startsWith("-") ? `./${path}` : path;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
