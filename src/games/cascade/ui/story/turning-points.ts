/** The moments on which a game turned, weighed in Standing. What led to the way that it was won weighs most. */
import type { TurningPoint } from "../../../../ui/game-ui.ts";
import { NEUTRAL, standingOf } from "../../model/pieces.ts";
import { RULES, UNITS } from "../../model/table.ts";
import { soleLeader } from "../../model/victory.ts";
import type { Update } from "../../view/update.ts";
import type { View } from "../../view/view.ts";
import { count, midSentence, placeName, sideName } from "../words.ts";

type Moment = Omit<TurningPoint, "turn"> & { readonly weight: number };

/** A turn's losses weigh this much Standing for each of their Works. */
const LOSS_WEIGHT = 1.5;
const WEIGHTS = { warrant: 80, point: 120, vigil: 300, brokenVigil: 650, seatOut: 700, lostWork: 2 };
/** Outweighs anything else, so that the step that set up the win is always told. */
const DECISIVE = 1e6;

/** The three turns that mattered most, each told by its weightiest event. */
export function turningPoints(
  streams: readonly (readonly Update[])[],
  finals: readonly View[],
  names: readonly string[],
): TurningPoint[] {
  const weightiest = new Map<number, TurningPoint & { weight: number }>();
  for (const [index, stream] of streams.entries()) {
    for (const [turn, update] of stream.entries()) {
      for (const moment of [
        ...momentsOf(update, finals[index], names),
        ...(index === 0 ? clockMoments(stream, turn, finals[0], names) : []),
      ]) {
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

function* momentsOf({ events, outcome }: Update, view: View, names: readonly string[]): Generator<Moment> {
  for (const event of events) {
    if (event.type === "left") {
      const text = `${names[event.seat]} ${event.why === "resigned" ? "resigned" : "lost every city"}.`;
      // When that ends the game, the result has said so.
      if (!outcome) yield { weight: WEIGHTS.seatOut, text };
    } else if (event.type === "warrant") {
      const text = `${names[event.seat]} earned the Warrant at ${placeName(view, event.site)}.`;
      yield { weight: WEIGHTS.warrant, place: event.site, text };
    } else if (event.type === "revolted" || event.type === "razed") {
      const [name, site] = [placeName(view, event.city), view.board.cities.get(event.city)];
      const text =
        event.type === "razed"
          ? `${names[event.from]} razed ${name}.`
          : `${name} revolted against ${midSentence(names[event.from])}.`;
      yield { weight: 2 * Math.max(RULES.standing.city, site ? standingOf(site) : 0), place: event.city, text };
    }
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

/** What one turn did to the public clocks. */
function* clockMoments(
  stream: readonly Update[],
  turn: number,
  final: View,
  names: readonly string[],
): Generator<Moment> {
  if (turn === 0) return;
  const [before, { scores, events, gazette }] = [stream[turn - 1], stream[turn]];
  const { sides } = final.board;
  for (const [side, now] of scores.entries()) {
    const [was, who] = [before.scores[side], sideName(sides, names, side)];
    const way = final.outcome?.points[sides.indexOf(side)] ? final.outcome.reason : undefined;
    /** The weight of a step after which this held to the end, if that is how the side won. */
    const weigh = (usual: number, reason: string, holds: (update: Update) => boolean): number =>
      way === reason && !holds(before) && stream.slice(turn).every(holds) ? DECISIVE : usual;
    const leads = (measure: "tenure" | "ascendancy") => (update: Update) => soleLeader(update.scores, measure) === side;

    if (now.vigil > 0 && was.vigil === 0)
      yield {
        weight: weigh(WEIGHTS.vigil, "dominion", (update) => update.scores[side].vigil > 0),
        text: `${who} began a Vigil.`,
      };
    if (now.vigil === 0 && was.vigil > 0)
      yield {
        weight: WEIGHTS.brokenVigil,
        text: `${who} fell short of Dominion after ${count(was.vigil, "turn")} of Vigil.`,
      };
    if (now.site !== null && was.site === null) {
      const weight = weigh(0, "greatWork", (update) => update.scores[side].site !== null);
      yield { weight, place: now.site, text: `${who} began the Great Work at ${placeName(final, now.site)}.` };
    }
    if (now.site === null && was.site !== null) {
      const text = `${who} lost the Great Work at ${placeName(final, was.site)}, and ${was.sunk - now.sunk} Works with it.`;
      yield { weight: WEIGHTS.lostWork * was.sunk, place: was.site, text };
    }
    const tally = events.find((event) => event.type === "tally");
    if (tally && now.ascendancy > was.ascendancy) {
      const points = now.ascendancy - was.ascendancy;
      const weight = weigh(WEIGHTS.point * points, "ascendancy", leads("ascendancy"));
      const lead = weight === DECISIVE ? ", and kept the lead from then on" : "";
      yield { weight, place: tally.lit[0], text: `${who} scored ${count(points, "point")} at the Tally${lead}.` };
    }
    yield { weight: weigh(0, "tenure", leads("tenure")), text: `${who} took the lead on Tenure for good.` };
    if (gazette.verdict === side)
      yield {
        weight: weigh(0, "verdict", (update) => update.gazette.verdict === side),
        text: `A Verdict was offered in favour of ${midSentence(who)}.`,
      };
  }
}
