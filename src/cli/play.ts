/** `fairfoe play`. */
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { InputError } from "../core/input-error.ts";
import { serveApp } from "../server/app.ts";
import { say } from "./output.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = { darwin: ["open"], win32: ["cmd", "/c", "start", ""] };

export async function play({ port, open }: { port: number; open: boolean }): Promise<void> {
  const root = join(createRequire(import.meta.url).resolve("fairfoe/package.json"), "../dist/app");
  if (!existsSync(join(root, "index.html"))) throw new InputError("the app is not built: run `npm run prepare`");
  const address = await serveApp(root, port);
  process.stdout.write(`Fairfoe is at ${address} (Ctrl-C stops it)\n`);
  if (open) openBrowser(address);
}

function openBrowser(address: string): void {
  const [command, ...args] = OPENERS[process.platform] ?? ["xdg-open"];
  const failed = (): void => say(`no browser could be opened: go to ${address} in yours`);
  spawn(command, [...args, address], { stdio: "ignore", detached: true })
    .on("error", failed)
    .on("exit", (status) => status && failed())
    .unref();
}
