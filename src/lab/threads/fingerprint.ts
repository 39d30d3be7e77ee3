/**
 * Tells whether code has changed between two runs. It asks the engine which scripts a thread has loaded, which
 * follows every import of a person's modules without resolving any of them a second time.
 */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Session } from "node:inspector";
import type { AnyAgentKind } from "../../core/agent.ts";

/** The file URLs of the code that this thread has loaded. */
export function loadedScripts(): string[] {
  const scripts = new Set<string>();
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (params.url.startsWith("file:")) scripts.add(params.url);
  });
  session.post("Debugger.enable");
  session.disconnect();
  return [...scripts];
}

/** A hash of a file as it now stands. One that cannot be read has the empty hash. */
export function stampOf(url: string): string {
  try {
    return createHash("sha1")
      .update(readFileSync(new URL(url)))
      .digest("hex");
  } catch {
    return "";
  }
}

/** A hash of the agents' versions and weights, which may have come from data and not from code. */
export function fingerprint(kinds: readonly AnyAgentKind[]): string {
  return keyOf(kinds.map(({ version, parameters, budget }) => [version, parameters, budget]));
}

/** A short name for some plain data. */
export function keyOf(data: unknown): string {
  return createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 32);
}
