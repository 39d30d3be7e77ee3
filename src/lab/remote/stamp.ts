/** A worker thread's task: a hash of some code that is the same on every machine, wherever its files are. */
import type { AnyAgentKind } from "../../core/agent.ts";
import { defaultExport } from "../modules.ts";
import { fingerprint, keyOf, loadedScripts, stampOf } from "../threads/fingerprint.ts";

/** Other packages are left out, since two installations seldom have just the same versions of them all. */
const OTHER_PACKAGE = /\/node_modules\/(?!(.*\/node_modules\/)?fairfoe\/(?!node_modules\/))/;

/** Covers the module, all that it imports and the lab itself. The thread must have loaded no other module. */
export async function stampModule(url: string): Promise<string> {
  const exported = Object(await defaultExport(url));
  const kinds: AnyAgentKind[] = exported.game ? Object.values(exported.agents ?? {}) : [exported];
  const files = [url, ...loadedScripts().filter((script) => !OTHER_PACKAGE.test(script))];
  return keyOf([[...new Set(files.map(stampOf))].sort(), fingerprint(kinds)]);
}
