/** A finished game for the end screen: the outcome in words, scorecards, plots and turning points. */
import type { Seat } from "../../../../core/game.ts";
import type { Series, Streams, Summary, TurningPoint } from "../../../../ui/game-ui.ts";
import { NEUTRAL, standingOf } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import type { Score } from "../../model/victory.ts";
import { armyValue, scorecard } from "../../view/scorecard.ts";
import { absorb, type Update } from "../../view/update.ts";
import { ownCities, type View } from "../../view/view.ts";
import { count, midSentence, placeName, sideName } from "../words.ts";
import { viewAt } from "./chronicle.ts";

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
  conquest: "by conquest",
  resignation: "by resignation",
};
/** A turn's losses weigh this much Standing for each of their Works. */
const LOSS_WEIGHT = 1.5;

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
      return { label: names[finals[index].seat], seat: finals[index].seat, values };
    });
  return {
    ...verdict(finals[0], names, seat),
    scorecard: Object.entries(FIGURES).map(([figure, label]) => ({
      label,
      values: cards.map((card) => card?.[figure]),
    })),
    plots: [
      { title: "Standing", series: sideSeries(shown[0], finals[0].board.sides, names, ({ standing }) => standing) },
      { title: "Tenure", series: sideSeries(shown[0], finals[0].board.sides, names, ({ tenure }) => tenure) },
      { title: "Army, in Works", series: bySeat(armyValue) },
      { title: "Cities", series: bySeat((view) => ownCities(view).length) },
    ],
    turningPoints: turningPoints(shown, finals, names),
  };
}

/** The three turns in which most changed hands or was lost, each told by its weightiest event. */
function turningPoints(
  streams: readonly (readonly Update[])[],
  finals: readonly View[],
  names: readonly string[],
): TurningPoint[] {
  const weightiest = new Map<number, TurningPoint & { weight: number }>();
  for (const [index, stream] of streams.entries()) {
    for (const [turn, update] of stream.entries()) {
      for (const moment of momentsOf(update, finals[index], names)) {
        if (moment.weight > (weightiest.get(turn)?.weight ?? 0)) weightiest.set(turn, { ...moment, turn });
      }
    }
  }
  return [...weightiest.values()]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 3)
    .sort((a, b) => a.turn - b.turn)
    .map(({ turn, place, text }) => ({ turn, place, text }));
}

function* momentsOf(
  { events }: Update,
  view: View,
  names: readonly string[],
): Generator<{ weight: number; place: number; text: string }> {
  for (const event of events) {
    const city = event.type === "captured" && event.to !== NEUTRAL && view.board.cities.get(event.city);
    if (!city) continue;
    const what = `${city.capital !== null ? "the capital " : city.landmark ? "the Landmark " : ""}${city.name}`;
    const contested = event.from !== NEUTRAL;
    const text = `${names[event.to]} took ${what}${contested ? ` from ${midSentence(names[event.from])}` : ""}.`;
    yield { weight: standingOf(city) * (contested ? 2 : 1), place: city.tile, text };
  }
  for (const [seat, name] of names.entries()) {
    const lost = events.flatMap((event) =>
      event.type === "destroyed" && event.owner === seat && event.fate !== "disbanded" ? event : [],
    );
    if (lost.length === 0) continue;
    const works = lost.reduce((sum, { kind }) => sum + UNITS[kind].works, 0);
    const text = `${name} lost ${count(lost.length, "unit")} worth ${works} Works around ${placeName(view, lost[0].tile)}.`;
    yield { weight: LOSS_WEIGHT * works, place: lost[0].tile, text };
  }
}
