/** Whether an agent rings the Alarm before it can keep the Vigil. */
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

/** An Alarm that stands this many turns, or until the game is won, was not rung too soon. */
const SAFE = 12;

const DOMINION = { setup: (seed: string) => ({ seed, ascendancy: false, greatWork: false }) };

export const vigilsBroken: CascadeTripwire = {
  measure: "share of its Vigils that were broken",
  of: "Vigils",
  limit: { most: 0.65 },
  stage: DOMINION,
  read: reading(function* (turns) {
    for (const turn of turns) {
      if (isBroken(turn)) yield 1;
      else if (turn.update.outcome && turn.update.scores[turn.view.side].vigil > 0) yield 0;
    }
  }),
};

/** An Alarm for Dominion is broken with the Vigil, or when the agent loses so much that it stops ringing. */
export const alarmToBreak: CascadeTripwire = {
  measure: `turns from its Alarm to a break, up to ${SAFE}`,
  of: "Alarms",
  limit: { least: SAFE / 2 },
  stage: DOMINION,
  read: reading(function* (turns) {
    let [rang, since]: [boolean, number | undefined] = [false, undefined];
    for (const turn of turns) {
      const { view, update } = turn;
      const rings = update.gazette.alarms.some(
        ({ side, tracks, rung }) => side === view.side && tracks.includes("dominion") && rung === view.turn,
      );
      if (since !== undefined && (update.outcome || !rings || isBroken(turn))) {
        const won = (update.outcome?.points[view.seat] ?? 0) > 0;
        yield won ? SAFE : Math.min(SAFE, view.turn - since);
        since = undefined;
      } else if (rings && !rang) since = view.turn;
      rang = rings;
    }
  }),
};

function isBroken({ view: { scores, side }, update }: Turn): boolean {
  return scores[side].vigil > 0 && update.scores[side].vigil === 0;
}
