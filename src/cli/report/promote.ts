/** The report of `promote`. */
import type { LeagueRow } from "../../lab/promote/gates.ts";
import type { PromotionResult } from "../../lab/promote.ts";
import { type Content, type Page, section, table } from "../../lab/report/page.ts";
import { rangePlot } from "../../lab/report/ranges.ts";
import type { Entrant } from "../../lab/suite/entrant.ts";
import {
  boutsIn,
  evidenceChart,
  PROVISIONAL,
  pathSection,
  rowSection,
  showingCell,
  tripwireSection,
} from "./gauntlet.ts";
import {
  type Desk,
  lossSection,
  passedTile,
  provisionalBadge,
  SCORE_AXIS,
  scoreTile,
  TONES,
  verdictBadge,
  verdictTable,
} from "./parts.ts";

const OUTCOMES = { pass: "is promoted", fail: "is not promoted", inconclusive: "needs more games" };

export async function promotionPage(result: PromotionResult, desk: Desk, candidate: Entrant): Promise<Page> {
  const { game, agents, gates, verdict, challenge, gauntlet, league } = result;
  const { score: value, interval, reference } = challenge;
  return {
    command: "promote",
    game,
    title: `${agents[0]} in place of ${agents[1]}`,
    lead: [verdictBadge(verdict), provisionalBadge(gauntlet.provisional), `${agents[0]} ${OUTCOMES[verdict]}.`],
    tiles: [
      passedTile("Gates passed", gates),
      scoreTile("Against the incumbent", challenge),
      passedTile("Rows passed", gauntlet.rows),
      passedTile("League held", league),
    ],
    sections: [
      section("Gates", "All four must pass.", verdictTable("gate", gates)),
      section(
        "Against the incumbent",
        "The dashed line is what an equal would score. Below it, the evidence for and against a real lead.",
        rangePlot([{ name: agents[0], value, interval, tone: TONES[gates[0].verdict] }], {
          ...SCORE_AXIS,
          par: reference,
        }),
        evidenceChart(challenge.path, challenge.games),
      ),
      rowSection(gauntlet.rows),
      leagueSection(league),
      tripwireSection(gauntlet.tripwires, result.incumbentTripwires),
      await lossSection(desk, boutsIn(desk, candidate, gauntlet)),
      pathSection(gauntlet.rows),
    ],
    footer: gauntlet.provisional && PROVISIONAL,
  };
}

function leagueSection(league: readonly LeagueRow[]): Content {
  return (
    league.length > 0 &&
    section(
      "League",
      "How much better the candidate does than the incumbent against each member, on the same seeds.",
      rangePlot(
        league.map(({ member, gap, interval, verdict }) => ({
          name: member,
          value: gap,
          interval,
          tone: TONES[verdict],
        })),
        { label: "gain in score, with its 95% interval", par: 0 },
      ),
      table(
        ["member", "candidate", "incumbent", ""],
        league.map((row) => [
          row.member,
          showingCell(row.candidate),
          showingCell(row.incumbent),
          verdictBadge(row.verdict),
        ]),
      ),
    )
  );
}
