/** The report of `check`. */
import type { CheckResult } from "../../lab/check.ts";
import { type Page, section, table } from "../../lab/report/page.ts";
import { rangePlot } from "../../lab/report/ranges.ts";
import type { Entrant } from "../../lab/suite/entrant.ts";
import { count, figure } from "../output.ts";
import { boutsIn, PROVISIONAL, pathSection, rowSection, tripwireSection } from "./gauntlet.ts";
import {
  type Desk,
  lossSection,
  passedTile,
  provisionalBadge,
  recordLink,
  SCORE_AXIS,
  scoreTile,
  TONES,
  verdictBadge,
  verdictTable,
} from "./parts.ts";
import { auditSection } from "./trials.ts";

const OUTCOMES = {
  pass: "No leak and no exploit was found.",
  fail: "Something needs mending.",
  inconclusive: "Something could not be decided.",
};

export async function checkPage(result: CheckResult, desk: Desk, entrant: Entrant): Promise<Page> {
  const { game, agent, verdict, parts, exploits, audit, gauntlet, hunt } = result;
  const { opponent, score: value, interval } = hunt;
  return {
    command: "check",
    game,
    title: `Checking ${agent}`,
    lead: [verdictBadge(verdict), provisionalBadge(gauntlet.provisional), OUTCOMES[verdict]],
    tiles: [
      { label: "Leaks", value: figure(audit.leaks), note: `in ${count(audit.positions, "twin")}` },
      passedTile("Rows passed", gauntlet.rows),
      passedTile("Tripwires quiet", gauntlet.tripwires),
      hunt.games > 0 && scoreTile("Against the hunt's find", hunt),
    ],
    sections: [
      section("Parts", "All four must pass.", verdictTable("part", parts)),
      exploits.length > 0 &&
        section(
          "Exploits",
          "Each with the agent's worst game against it.",
          table(
            ["opponent", "what happens", "files"],
            exploits.map(({ opponent: name, words, replay, agentFile }) => [
              name,
              words,
              [replay, agentFile].map((path) => path && [recordLink(desk, path), " "]),
            ]),
            [1, 2],
          ),
        ),
      rowSection(gauntlet.rows),
      tripwireSection(gauntlet.tripwires),
      opponent !== undefined &&
        hunt.games > 0 &&
        section(
          "Hunt",
          `The agent's score on fresh seeds against ${opponent}, the best opponent found in ${count(hunt.searchGames, "game")}.`,
          rangePlot([{ name: agent, value, interval, tone: TONES[hunt.verdict] }], SCORE_AXIS),
        ),
      auditSection(audit),
      await lossSection(desk, boutsIn(desk, entrant, gauntlet)),
      pathSection(gauntlet.rows),
    ],
    footer: gauntlet.provisional && PROVISIONAL,
  };
}
