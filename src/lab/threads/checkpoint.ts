/** What an interrupted run leaves for the next one with the same code and options. It is read once, then gone. */
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { digest } from "../../core/secrets.ts";

export function checkpointPath(folder: string, codeAndOptions: unknown): string {
  return join(folder, `${digest(JSON.stringify(codeAndOptions)).slice(0, 32)}.checkpoint`);
}

export function takeCheckpoint<T>(path: string): T | undefined {
  try {
    const state = deserialize(readFileSync(path));
    rmSync(path);
    return state;
  } catch {
    // Without a readable checkpoint the run starts from its first seed, and comes to the same result.
    return undefined;
  }
}

/** Says whether it could be kept. */
export function leaveCheckpoint(path: string, state: unknown): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.part`, serialize(state));
    renameSync(`${path}.part`, path);
    return true;
  } catch {
    return false;
  }
}
