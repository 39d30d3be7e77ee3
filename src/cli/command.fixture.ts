/** Runs the built `fairfoe` command as a person would, in a folder of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

const AUCTION = resolve("src/cli/auction.fixture.ts");

/** A new folder holding these files, and ways to run the command in it. Words are split at spaces. */
export function inFolder(files: Record<string, string | Uint8Array> = {}, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "fairfoe-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name: string, content: string | Uint8Array) => writeFileSync(join(folder, name), content);
  for (const [name, content] of Object.entries({ "auction.ts": reexport(AUCTION), ...files })) write(name, content);

  function start(words: string) {
    const child = spawn(process.execPath, [resolve("dist/node/cli/main.js"), ...words.split(" ").filter(Boolean)], {
      cwd: folder,
      env: { ...process.env, XDG_CACHE_HOME: join(folder, "cache"), ...env },
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
      });
    }
    return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
  }

  const run = (words: string) => start(words).ended;

  async function json(words: string, status = 0) {
    const result = await run(`${words} --json`);
    expect(result.status, result.stderr).toBe(status);
    return JSON.parse(result.stdout);
  }

  /** Requires status 2, no result, and one line that names the cause. */
  async function refuses(words: string, cause: RegExp) {
    const result = await run(words);
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(/^fairfoe: .+\n$/) });
    expect(result.stderr).toMatch(cause);
  }

  return { folder, write, start, run, json, refuses };
}

/** An agent's module. Each part is the body of that function; it answers 1 unless `decide` returns first. */
export function agentModule({ create = "", observe = "", decide = "", top = "" }) {
  return `${top}
    export default { name: "mine", version: 1, create({ seat }: { seat: number }) {
      let turn = -1;
      ${create};
      return { observe() { turn++; ${observe} }, decide() { ${decide}; return 1; }, save: () => turn };
    } };`;
}

function reexport(path: string) {
  return `export { default } from ${JSON.stringify(path)};`;
}
