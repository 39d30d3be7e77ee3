/** The race to win, in words: who is close on which Track, and who can no longer win one. All of it is public. */
import { RULES } from "../../model/table.ts";
import { greatWorkRate, type Track, tracksOpen } from "../../model/victory.ts";
import type { View } from "../../view/view.ts";
import { count, midSentence, sideName } from "../words.ts";

export const TRACK_NAMES: Readonly<Record<Track, string>> = {
  dominion: "Dominion",
  tenure: "Tenure",
  ascendancy: "Ascendancy",
  greatWork: "the Great Work",
};

export interface Warning {
  readonly kind: "vigil" | "alarm";
  readonly side: number;
  /** Whether it is the reader who stands to lose. */
  readonly rival: boolean;
  readonly text: string;
}

/** A warning for each side that is near to winning: rivals first, and a Vigil before an Alarm. */
export function warningsOf(view: View, names: readonly string[]): Warning[] {
  if (view.outcome) return [];
  const warnings = view.scores.flatMap((_, side) => warningOf(view, names, side) ?? []);
  return warnings.sort(
    (a, b) => Number(b.rival) - Number(a.rival) || Number(b.kind === "vigil") - Number(a.kind === "vigil"),
  );
}

function warningOf(view: View, names: readonly string[], side: number): Warning | undefined {
  const { schedule, sides } = view.opening;
  const { vigil, sunk, ascendancy } = view.scores[side];
  const [who, own, rival] = [sideName(sides, names, side), side === view.side, view.seat >= 0 && side !== view.side];
  const alarm = view.gazette.alarms.find((each) => each.side === side);
  const ringing = alarm?.rung === view.turn - 1;
  const turnsToBuild = Math.ceil((RULES.greatWork.works - sunk) / greatWorkRate(schedule));
  const nearness: Record<Track, string> = {
    dominion: "near Dominion",
    tenure: "ahead on Tenure",
    ascendancy: `at ${ascendancy} of ${RULES.ascendancy.points} points of Ascendancy`,
    greatWork: `as little as ${count(turnsToBuild, "turn")} from the Great Work`,
  };
  const near = (alarm?.tracks ?? []).filter((track) => vigil === 0 || track !== "dominion");
  const how = near.map((track) => nearness[track]).join(", and ");
  if (schedule.dominion && vigil > 0) {
    const left = count(schedule.dominion.vigil - vigil, "turn");
    const text = own
      ? `Your Vigil is running: hold your cities for ${left} more to win.`
      : `Vigil! ${who} will win in ${left}${rival ? " unless you take cities back" : ""}.`;
    return { kind: "vigil", side, rival, text: ringing && how ? `${text} Also ${how}.` : text };
  }
  if (!alarm) return undefined;
  const verb = who === "You" || own || sides.filter((each) => each === side).length > 1 ? "are" : "is";
  const text = ringing
    ? `Alarm! ${who} ${verb} ${how}.${own ? " Rivals can see your sites." : ""}`
    : `The Alarm is fading: ${midSentence(who)} ${verb} no longer close to winning.`;
  return { kind: "alarm", side, rival: rival && ringing, text };
}

export function sidesPlaying({ board, scores, out }: View): number[] {
  return [...scores.keys()].filter((side) => board.sides.some((each, seat) => each === side && !out.includes(seat)));
}

/** The sides still playing for which a Track is out of reach, whatever happens. */
export function sidesBeaten(view: View, track: Exclude<Track, "dominion">): number[] {
  const { opening, scores, gazette, turn } = view;
  return view.outcome
    ? []
    : sidesPlaying(view).filter(
        (side) => !tracksOpen(opening.schedule, scores, gazette.totalStanding, side, turn).includes(track),
      );
}
