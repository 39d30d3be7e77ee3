/** What a turn changed in the public record. No event tells of it, so it is read from the views before and after. */
import type { Tile } from "../../model/grid.ts";
import { midSentence, sideName } from "../words.ts";
import type { Entry, Line } from "./entry.ts";
import { TRACK_NAMES } from "./race.ts";
import type { Teller } from "./teller.ts";

export function tidings(teller: Teller, names: readonly string[]): Line[] {
  const { before, after } = teller.chapter;
  const lines: Line[] = [];
  const say = (tone: Entry["tone"], text: string, tile?: Tile): void => {
    lines.push(teller.say("The race to win", tone, text, tile));
  };
  if (after.outcome) return lines;
  for (const [side, now] of after.scores.entries()) {
    const [was, who] = [before.scores[side], midSentence(sideName(after.board.sides, names, side))];
    const [gain, loss] = side === after.side ? (["good", "bad"] as const) : (["bad", "good"] as const);
    if (now.vigil > 0 && was.vigil === 0) say(gain, `${who} began a Vigil`);
    if (now.vigil === 0 && was.vigil > 0) say(loss, `${who} fell short of Dominion, and the Vigil is broken`);
    if (now.site !== null && was.site === null)
      say(side === after.side ? "plain" : "warn", `${who} began a Great Work at ${teller.place(now.site)}`, now.site);
    if (now.site === null && was.site !== null)
      say(loss, `${who} lost the Great Work at ${teller.place(was.site)}, and half of its Works`, was.site);
    const [alarm, old] = [after, before].map(({ gazette }) => gazette.alarms.find((each) => each.side === side));
    for (const track of alarm?.tracks.filter((each) => !old?.tracks.includes(each)) ?? [])
      say(gain, `${who} raised an Alarm by nearing ${TRACK_NAMES[track]}`, alarm?.sites[0]);
  }
  for (const { turn, lit } of after.gazette.tallies) {
    if (before.gazette.tallies.some((old) => old.turn === turn)) continue;
    say("plain", `the Tally of turn ${turn} will count ${lit.map((tile) => teller.place(tile)).join(" and ")}`, lit[0]);
  }
  for (const { site, opens } of after.gazette.warrants) {
    if (before.gazette.warrants.some((old) => old.opens === opens)) continue;
    say("plain", `a Warrant is posted at ${teller.place(site)}, to open on turn ${opens}`, site);
  }
  const { verdict } = after.gazette;
  if (verdict !== null && verdict !== before.gazette.verdict)
    say("warn", `a Verdict is on offer in favour of ${midSentence(sideName(after.board.sides, names, verdict))}`);
  return lines;
}
