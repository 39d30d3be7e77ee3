/** What `tune` and `hunt` share: their options, and the agent file that each leaves. */
import { resolve } from "node:path";
import { makeAgentFile } from "../lab/agent-file.ts";
import type { AgentSpec } from "../lab/suite/entrant.ts";
import type { Ground } from "../lab/tune/confirm.ts";
import { suiteUrl } from "./games.ts";
import { checkOut, type OutFlags, writeOut } from "./out-file.ts";
import { type RunFlags, setupOf } from "./running.ts";

export interface GroundFlags extends RunFlags, OutFlags {
  readonly games: number;
  readonly role?: string;
  readonly key?: string;
  readonly replays?: string;
}

export interface SearchFlags extends GroundFlags {
  readonly confirm?: number;
}

export function groundOf(game: string, flags: GroundFlags): Ground & { games: number } {
  const { seeds, key, role, replays, games } = flags;
  return {
    suite: suiteUrl(game),
    seeds,
    key,
    role,
    games,
    setup: setupOf(flags),
    replays: replays && resolve(replays),
  };
}

export function checkAgentOut(flags: OutFlags): void {
  checkOut(flags, [".yaml", ".yml", ".json"]);
}

/** `remark` heads the file as a comment, where its format has them. Returns the file's path. */
export function saveAgent(
  flags: OutFlags,
  spec: AgentSpec,
  { game, rulesVersion }: { game: string; rulesVersion: number },
  remark: string,
): string {
  return writeOut(flags, `${spec.name}.yaml`, (path) => {
    const text = makeAgentFile(spec, { name: game, rulesVersion }, resolve(path));
    return /\.json$/i.test(path) ? text : `# ${remark.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")}\n${text}`;
  });
}

export function range(interval: readonly number[]): string {
  return interval.map((end) => end.toFixed(3)).join(interval[0] < 0 ? " to " : "–");
}
