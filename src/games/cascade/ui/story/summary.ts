/** A finished game for the end screen: the outcome in words, scorecards, plots and turning points. */
import type { Seat } from "../../../../core/game.ts";
import type { Series, Streams, Summary } from "../../../../ui/game-ui.ts";
import type { Score } from "../../model/victory.ts";
import { armyValue, scorecard } from "../../view/scorecard.ts";
import { absorb, type Update } from "../../view/update.ts";
import { ownCities, type View } from "../../view/view.ts";
import { count, sideName } from "../words.ts";
import { viewAt } from "./chronicle.ts";
import { turningPoints } from "./turning-points.ts";

const FIGURES = {
  standing: "Standing",
  tenure: "Tenure",
  cities: "Cities held",
  captures: "Cities captured",
  citiesLost: "Cities lost",
  built: "Units built",
  kills: "Units destroyed",
  deaths: "Units lost",
  attacks: "Attacks made",
  damage: "Damage dealt",
  armyValue: "Army at the end, in Works",
  firstExpansion: "Turn of first capture",
  firstAttack: "Turn of first attack",
};
const WAYS: Readonly<Record<string, string>> = {
  dominion: "by Dominion",
  tenure: "on Tenure at the Horizon",
  ascendancy: "by Ascendancy",
  greatWork: "by finishing the Great Work",
  verdict: "by a Verdict that every rival accepted",
  conquest: "by conquest",
  resignation: "by resignation",
};
const TRACK_PLOTS = [
  ["standing", "Standing"],
  ["tenure", "Tenure"],
  ["ascendancy", "Ascendancy, in points"],
  ["sunk", "Great Work, in Works"],
] as const;

export function verdict(
  { outcome, turn, board }: View,
  names: readonly string[],
  seat: Seat | undefined,
): Pick<Summary, "headline" | "detail"> {
  if (!outcome) return { headline: "Unfinished", detail: `${count(turn - 1, "turn")} played so far.` };
  const sides = [...new Set(board.sides.filter((_, each) => outcome.points[each] > 0))];
  const winners = sides.map((side) => sideName(board.sides, names, side)).join(" and ");
  const detail = `${winners} ${sides.length > 1 ? "drew" : "won"} ${WAYS[outcome.reason]}, on turn ${turn - 1}.`;
  if (seat !== undefined && outcome.points[seat] === 0) return { headline: "Defeat", detail };
  return { headline: sides.length > 1 ? "Draw" : seat === undefined ? `${winners} won` : "Victory", detail };
}

export function turnsBefore(opening: Update): number {
  return opening.turn - 1;
}

/** A line for each side, in the look of its first seat. */
export function sideSeries(
  stream: readonly Update[],
  sides: readonly number[],
  names: readonly string[],
  value: (score: Score) => number,
): Series[] {
  return stream[0].scores.map((_, side) => ({
    label: sideName(sides, names, side),
    seat: sides.indexOf(side),
    values: stream.map(({ scores }) => value(scores[side])),
    from: turnsBefore(stream[0]),
  }));
}

export function summarise(streams: Streams<Update>, names: readonly string[], seat: Seat | undefined): Summary {
  const shown = streams.filter((stream) => stream !== undefined);
  const finals = shown.map((stream) => viewAt(stream, stream.length - 1));
  const cards = streams.map((stream) => stream && scorecard(stream));
  const bySeat = (measure: (view: View) => number): Series[] =>
    shown.map((stream, index) => {
      let view: View | undefined;
      const values = stream.map((update) => {
        view = absorb(view, update);
        return measure(view);
      });
      return { label: names[finals[index].seat], seat: finals[index].seat, values, from: turnsBefore(stream[0]) };
    });
  return {
    ...verdict(finals[0], names, seat),
    scorecard: Object.entries(FIGURES).map(([figure, label]) => ({
      label,
      values: cards.map((card) => card?.[figure]),
    })),
    plots: [
      ...trackPlots(shown[0], finals[0].board.sides, names),
      { title: "Army, in Works", series: bySeat(armyValue) },
      { title: "Cities", series: bySeat((view) => ownCities(view).length) },
    ],
    turningPoints: turningPoints(shown, finals, names),
  };
}

/** A Track on which nobody ever scored has no plot. */
function trackPlots(stream: readonly Update[], sides: readonly number[], names: readonly string[]): Summary["plots"] {
  return TRACK_PLOTS.map(([measure, title]) => ({
    title,
    series: sideSeries(stream, sides, names, (score) => score[measure]),
  })).filter(({ series }) => series.some(({ values }) => values.some((value) => value > 0)));
}
