/** `fairfoe check`. */
import { relative } from "node:path";
import type { Exploit } from "../lab/check/exploit.ts";
import { type CheckOptions, runCheck } from "../lab/check.ts";
import { agentUrl } from "./games.ts";
import { conclude, gauntletTables, MARKS } from "./gates/tables.ts";
import { type ContestFlags, termsOf } from "./match/words.ts";
import { show } from "./output.ts";
import { reported } from "./report.ts";
import { running } from "./running.ts";

export async function check(game: string, agent: string, flags: ContestFlags & CheckOptions): Promise<void> {
  const { minutes, games } = flags;
  const ordeal = { ...termsOf(game, flags), agent: agentUrl(agent) };
  const result = await running(
    flags,
    [agent],
    reported(
      flags,
      (options) => runCheck(ordeal, { ...options, minutes, games }),
      (pages) => (checked, desk) => pages.checkPage(checked, desk, ordeal.agent),
    ),
  );
  const { verdict, parts, exploits } = result;
  show(flags.json, result, [
    [`${result.game}: checking ${result.agent}`],
    ...gauntletTables(result.gauntlet),
    ...exploits.map(exploitLines),
    conclude(
      verdict,
      parts.map(({ name, verdict, reason }) => `${name}: ${MARKS[verdict]}, ${reason}`),
    ),
    verdict === "inconclusive" && parts.every((part) => part.verdict === "pass" || part.outOfTime)
      ? ["More --minutes may decide it."]
      : [],
  ]);
}

function exploitLines({ words, replay, agentFile }: Exploit): string[] {
  return [
    `Exploit: ${words}`,
    replay && `  The agent's worst game is in ${relative(".", replay)}`,
    agentFile && `  The opponent is in ${relative(".", agentFile)}, which any command takes as an agent`,
  ].flatMap((line) => line || []);
}
