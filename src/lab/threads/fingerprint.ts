/**
 * Tells whether code has changed between two runs. It asks the engine which scripts this thread has loaded, which
 * follows every import of a person's modules without reading or resolving any of them a second time.
 */
import { Session } from "node:inspector";
import type { AnyAgentKind } from "../../core/agent.ts";
import { digest } from "../../core/secrets.ts";

/** A hash of the code that this thread has loaded, and of the agents' weights, which may have come from data. */
export function fingerprint(kinds: readonly AnyAgentKind[]): string {
  const scripts = new Set<string>();
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => {
    if (params.url.startsWith("file:")) scripts.add(params.hash);
  });
  session.post("Debugger.enable");
  session.disconnect();
  return digest(JSON.stringify([[...scripts].sort(), kinds.map(({ parameters, budget }) => [parameters, budget])]));
}
