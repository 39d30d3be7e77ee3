/** The reports of `tune` and `hunt`. */
import type { HuntReport } from "../../lab/hunt/run.ts";
import { runMatch } from "../../lab/matches/run.ts";
import { pathChart } from "../../lab/report/charts.ts";
import { badge, type Content, note, type Page, section, subheading, table } from "../../lab/report/page.ts";
import { rangePlot } from "../../lab/report/ranges.ts";
import type { Waypoint } from "../../lab/tune/climb.ts";
import type { TuneReport } from "../../lab/tune/run.ts";
import { count, figure } from "../output.ts";
import { type Desk, lossSection, provisionalBadge, recordLink, SCORE_AXIS, scoreText, scoreTile } from "./parts.ts";

const MOST_SHOWN = 12;
/** Played once more from the hunted agent's side, to find its losses. */
const LOSS_GAMES = 12;

export function tunePage(report: TuneReport): Page {
  const { game, agent, opponent, changes, searchGames, games, score, interval, before, gain, confirmed } = report;
  const fresh = score !== undefined && interval && { score, interval, games };
  const rival = opponent ?? `${agent} as it was`;
  return {
    command: "tune",
    game,
    title: `Tuning ${agent}`,
    lead: [
      confirmed ? badge("confirmed", "good") : badge("not confirmed", "warn"),
      fresh && provisionalBadge(report.provisional),
      fresh
        ? `The gain on fresh seeds lies between ${gain?.map(scoreText).join(" and ")}.`
        : "The search changed no weight.",
    ],
    tiles: [
      fresh && scoreTile("On fresh seeds", fresh),
      { label: "Weights changed", value: `${changes.length} of ${Object.keys(report.start).length}` },
      { label: "Search games", value: figure(searchGames), note: `rules version ${report.rulesVersion}` },
    ],
    sections: [
      fresh &&
        section(
          "Confirmation",
          `Against ${rival}, on seeds that the search never saw. The dashed line is the score before tuning.`,
          rangePlot([{ name: "tuned", value: fresh.score, interval, tone: confirmed ? "good" : "warn" }], {
            ...SCORE_AXIS,
            par: before,
          }),
          table(
            ["weight", "from", "to"],
            changes.map(({ weight, from, to }) => [weight, figure(from), figure(to)]),
          ),
        ),
      climbSection(
        [{ games: 0, weights: report.start }, ...report.path],
        changes.map(({ weight }) => weight),
      ),
    ],
  };
}

export async function huntPage(report: HuntReport, desk: Desk): Promise<Page> {
  const { game, agent, opponent, score, exploit, searchGames, tried } = report;
  return {
    command: "hunt",
    game,
    title: `Hunting ${agent}`,
    lead: [
      exploit !== undefined && (exploit ? badge("exploit found", "bad") : badge("no exploit shown", "good")),
      provisionalBadge(report.provisional),
      `The best opponent found is ${opponent}, which scores ${scoreText(score)}.`,
    ],
    tiles: [
      scoreTile("The find's score", report),
      { label: "Opponents tried", value: figure(tried.length) },
      { label: "Search games", value: figure(searchGames), note: `rules version ${report.rulesVersion}` },
    ],
    sections: [await findSections(report, desk), climbSection(report.path, Object.keys(report.find.weights ?? {}))],
  };
}

async function findSections(report: HuntReport, desk: Desk): Promise<Content> {
  const { score: value, interval, games, par, exploit, tried } = report;
  return [
    section(
      "The hunt's find",
      `Its score against the agent in ${count(games, "game")} on seeds that the search never saw.`,
      rangePlot([{ name: "the find", value, interval, tone: exploit ? "bad" : "plain" }], { ...SCORE_AXIS, par }),
      table(
        ["the best of those tried", "score in the race", "games"],
        tried.slice(0, MOST_SHOWN).map((each) => [each.opponent, scoreText(each.score), figure(each.games)]),
      ),
      note("The race flatters its winners: only the score on fresh seeds is evidence."),
    ),
    await lossesToFind(report, desk),
  ];
}

async function lossesToFind({ find, records, games }: HuntReport, desk: Desk): Promise<Content> {
  if (records.length > 0) {
    return section(
      "Worst losses",
      "The agent's quickest losses to the find.",
      records.map((record) => note(recordLink(desk, record))),
    );
  }
  const fresh = desk.contests[desk.contests.length - 1];
  const contest = { ...fresh, agents: [fresh.agents[fresh.agents[0] === find ? 1 : 0], find] as const };
  return lossSection(desk, [{ contest, result: await runMatch(contest, Math.min(games, LOSS_GAMES), desk.options) }]);
}

function climbSection(path: readonly Waypoint[], weights: readonly string[]): Content {
  const charts = weights.slice(0, MOST_SHOWN).flatMap((weight) => {
    const points = path.flatMap(({ games, weights: at }) => (weight in at ? [[games, at[weight]] as const] : []));
    return points.length > 1
      ? [subheading(weight), pathChart([{ points, tone: "plain" }], [], { x: "games", y: "value" })]
      : [];
  });
  return charts.length > 0 && section("The search", "Where each weight stood as games were played.", charts);
}
