/**
 * Follows docs/your-game.md from top to bottom. A block that names a file is an excerpt of it (`ts`), a change to it
 * (`diff`) or the whole of it (`yaml`). A command must succeed unless its comment says otherwise.
 */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { inFolder } from "./command.fixture.ts";
import { makeProgram } from "./program.ts";

const BLOCKS = /^```(\w+) ?(\S*)\n(.*?)^```$/gms;
/** These take minutes and have tests of their own, so here they are only parsed, and their files looked for. */
const LONG = /^fairfoe (matrix|hunt|mine|tune|promote|check hex|match .*--replays)/;
/** A fixed size gives the same verdict on every machine. */
const SIZES = {
  match: " --games 2 --threads 1",
  check: " --games 60 --threads 1",
  audit: " --threads 1",
  drill: " --threads 1",
};

const squeezed = (text) => text.replace(/\s+/g, " ").trim();

test("the guide's commands run, and its code is the example's", () => {
  const { folder, write } = inFolder();
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const bin = join(folder, "node_modules", ".bin");
  const env = { ...process.env, XDG_CACHE_HOME: join(folder, "cache"), PATH: bin + delimiter + process.env.PATH };

  function install() {
    write("package.json", '{ "type": "module" }');
    mkdirSync(bin, { recursive: true });
    symlinkSync(resolve("."), join(folder, "node_modules", "fairfoe"));
    symlinkSync(resolve("dist/node/cli/main.js"), join(bin, "fairfoe"));
    symlinkSync(resolve("node_modules/.bin/tsx"), join(bin, "tsx"));
  }

  function run(line) {
    if (line.startsWith("npm install")) return install();
    const [words, comment] = line.replace(/^npx /, "").split(/ +# /);
    if (LONG.test(words)) return parseOnly(words.split(" ").slice(1));
    const command = words + (SIZES[words.split(" ")[1]] ?? "");
    const { status, stdout, stderr } = spawnSync(command, { cwd: folder, env, shell: true, encoding: "utf8" });
    expect(
      status,
      `${command}
${stdout}${stderr}`,
    ).toBe(comment ? 1 : 0);
    expect(stderr, command).not.toMatch(/^ +at /m);
  }

  function parseOnly(words) {
    const program = makeProgram();
    for (const command of program.commands) command.action(() => {});
    const command = program.parse(words, { from: "user" }).commands.find((each) => each.name() === words[0]);
    for (const file of command.args.filter((word) => word.includes("."))) expect(read(file)).toBeDefined();
    if (command.opts().out) write(command.opts().out, "");
  }

  const follow = {
    sh: (_, text) => text.trim().split("\n").forEach(run),
    ts: (file, text) => expect(squeezed(read(file))).toContain(squeezed(text)),
    yaml: write,
    diff(file, text) {
      const [before, after] = text.split("\n").map((line) => line.slice(1));
      expect(read(file)).toContain(before);
      write(file, read(file).replace(before, after));
    },
  };
  const blocks = [...readFileSync("docs/your-game.md", "utf8").matchAll(BLOCKS)].filter(([, kind]) => kind !== "text");
  expect(new Set(blocks.map(([, kind]) => kind))).toEqual(new Set(Object.keys(follow)));
  for (const [, kind, file, text] of blocks) follow[kind](file, text);
}, 600_000);
