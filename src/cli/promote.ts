/** `fairfoe promote`. */
import type { GateOptions } from "../lab/gauntlet/course.ts";
import { runPromotion } from "../lab/promote.ts";
import { agentUrl } from "./games.ts";
import { conclude, decimals, gauntletTables, MARKS } from "./gates/tables.ts";
import { type ContestFlags, scoreRange, termsOf } from "./match/words.ts";
import { show, table } from "./output.ts";
import { reported } from "./report.ts";
import { running } from "./running.ts";

export async function promote(
  game: string,
  agents: readonly [string, string],
  flags: ContestFlags & GateOptions,
): Promise<void> {
  const { games, fixed } = flags;
  const candidacy = { ...termsOf(game, flags), agent: agentUrl(agents[0]), incumbent: agentUrl(agents[1]) };
  const result = await running(
    flags,
    agents,
    reported(
      flags,
      (options) => runPromotion(candidacy, { ...options, games, fixed }),
      (pages) => (judged, desk) => pages.promotionPage(judged, desk, candidacy.agent),
    ),
  );
  const { challenge, league, gates, verdict } = result;
  show(flags.json, result, [
    [`${result.game}: ${result.agents.join(" to replace ")}`],
    table(
      ["opponent", "games", "score", "95% interval", "incumbent's", "errors", ""],
      [
        { member: "the incumbent", candidate: challenge, incumbent: { score: challenge.reference }, ...gates[0] },
        ...league,
      ].map(({ member, candidate, incumbent, verdict }) => [
        member,
        candidate.games,
        decimals(candidate.score),
        scoreRange(candidate.interval),
        decimals(incumbent.score),
        candidate.agentErrors,
        MARKS[verdict],
      ]),
    ),
    ...gauntletTables(result.gauntlet),
    conclude(
      verdict,
      gates.map(({ name, verdict, reason }) => `${name}: ${MARKS[verdict]}, ${reason}`),
    ),
  ]);
}
