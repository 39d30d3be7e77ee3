/** A check that scans nothing also passes, so each one is shown planted faults in a copy of the project's settings. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const SETTINGS = [
  ".dependency-cruiser.js",
  ".gitignore",
  "biome.json",
  "package.json",
  "scripts/exact.grit",
  "tsconfig.json",
  "tsconfig.portable.json",
];

function check(command: string, sources: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), "fairfoe-checks-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const path of SETTINGS) cpSync(path, join(cwd, path));
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
  for (const [path, text] of Object.entries(sources)) {
    mkdirSync(dirname(join(cwd, "src", path)), { recursive: true });
    writeFileSync(join(cwd, "src", path), `${text}\n`);
  }
  const { status, stdout } = spawnSync(`node_modules/.bin/${command}`, { cwd, shell: true, encoding: "utf8" });
  expect(status).not.toBe(0);
  return stdout;
}

const filesIn = (output: string, pattern: RegExp) =>
  [...new Set([...output.matchAll(pattern)].map((hit) => hit[1]))].sort();

test("the linter bans inexact arithmetic and clocks in rules and AI, and nowhere else", () => {
  const banned = {
    "core/random.ts": "export const x = Math.random();",
    "core/alias.ts": "export const { sin } = Math;",
    "kit/now.ts": "export const x = Date.now();",
    "kit/date.ts": "export const x = new Date();",
    "games/a/rules/power.ts": "export const x = (y: number) => y ** 0.5;",
    "games/a/rules/raise.ts": "export const x = (y: number[]) => { y[0] **= 2; };",
    "games/a/maps/order.ts": "export const x = (y: string) => y.localeCompare('a');",
    ...Object.fromEntries(
      ["sin", "cos", "tan", "exp", "log", "log2", "pow", "atan2", "hypot", "cbrt", "tanh"].map((name) => [
        `games/a/ai/${name}.ts`,
        `export const x = [1].map(Math.${name});`,
      ]),
    ),
  };
  const output = check("biome lint --reporter=github --max-diagnostics=none src", {
    ...banned,
    "core/exact.ts": "export const x = Math.floor(Math.sqrt(Math.imul(2, 3) * 4)); export const lastDate = 1;",
    "games/a/ui/spin.ts": "export const x = Math.sin(Date.now()) ** 2;",
    "lab/interval.ts": "export const x = Math.log(2);",
  });
  expect(filesIn(output, /title=plugin,file=\S*?src\/([^,]+)/g)).toEqual(Object.keys(banned).sort());
});

test("the linter keeps the examples to the published package", () => {
  const refused = {
    source: "../../src/core/game.ts",
    built: "../../dist/node/core/game.js",
    game: "fairfoe/cascade",
    zod: "zod",
  };
  const allowed = { core: "fairfoe", kit: "fairfoe/kit", lab: "fairfoe/lab", own: "./ai/x.ts", up: "../x.ts" };
  const imports = Object.entries({ ...refused, ...allowed }).map(([name, to]) => [
    `../examples/a/${name}.ts`,
    `import "${to}";`,
  ]);
  const output = check("biome lint --reporter=github examples", Object.fromEntries(imports));
  expect(filesIn(output, /noRestrictedImports,file=\S*?a\/(\w+)\.ts/g)).toEqual(Object.keys(refused).sort());
});

test("the floors refuse each import that climbs, and allow those that descend", () => {
  const refused = {
    "core/up.ts": "../kit/x.ts",
    "core/node.ts": "node:fs",
    "core/tested.ts": "./x.fixture.ts",
    "core/lost.ts": "./nowhere.ts",
    "kit/across.ts": "../rooms/x.ts",
    "lab/game.ts": "../games/a/game.ts",
    "lab/cycle.ts": "./cycle.ts",
    "stray/x.ts": "../core/x.ts",
    "games/b/other.ts": "../a/game.ts",
    "games/a/maps/up.ts": "../view/x.ts",
    "games/a/rules/lab.ts": "../../../lab/x.ts",
    "games/a/ui/round.ts": "../game.ts",
    "games/a/ui/peek.ts": "../rules/x.ts",
    "games/a/suite/across.ts": "../ui/x.ts",
  };
  const allowed = {
    "kit/x.ts": "../core/x.ts",
    "rooms/x.ts": "../core/x.ts",
    "lab/x.ts": "node:fs",
    "core/x.fixture.ts": "../games/b/suite.ts",
    "games/a/view/x.ts": "../../../core/x.ts",
    "games/a/rules/x.ts": "../view/x.ts",
    "games/a/ui/x.ts": "../view/x.ts",
    "games/a/game.ts": "./rules/x.ts",
    "games/a/ai/x.ts": "../rules/x.ts",
    "games/a/ui/x.test.ts": "../rules/x.ts",
    "games/b/suite.ts": "../../lab/x.ts",
  };
  const imports = Object.entries({ ...refused, ...allowed }).map(([path, to]) => [
    path,
    `import type { T } from "${to}"; export type U = T;`,
  ]);
  const output = check("depcruise src", { "core/x.ts": "export {};", ...Object.fromEntries(imports) });
  expect(filesIn(output, /error \S+ src\/(\S+)/g)).toEqual(Object.keys(refused).sort());
});

test("the type check keeps Node and the DOM out of portable code", () => {
  const banned = {
    "core/node.ts": "export const x = process.pid;",
    "rooms/timer.ts": "export const x = setTimeout;",
    "games/a/ai/dom.ts": "export const x = document.title;",
  };
  const output = check("tsc --project tsconfig.portable.json", {
    ...banned,
    "core/libraries.ts": 'import "fflate"; import "zod"; import "@noble/hashes/sha2.js";',
    "games/a/ui/dom.ts": "export const x = document.title;",
  });
  expect(filesIn(output, /^src\/([^(]+)/gm)).toEqual(Object.keys(banned).sort());
});

test("the lock file names no registry host", () => {
  expect(readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
});
