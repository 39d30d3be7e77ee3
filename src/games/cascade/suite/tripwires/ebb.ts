/**
 * Whether an agent reads the clock. A game is played again with Dominion's share never falling, and the same dice.
 * Until something happens differently, the published schedule is all that tells the two apart, so an agent whose
 * orders part first has planned by it. One that only answers an Alarm or a Vigil when it comes has not.
 */
import type { Seat } from "../../../../core/game.ts";
import type { Played, Reading } from "../../../../lab/suite/antagonist.ts";
import { makeMap, type Setup, theatreOf } from "../../maps/index.ts";
import type { CascadeTripwire } from "./turns.ts";

const NO_CASE: Reading = { sum: 0, cases: 0 };

export const heedsEbb: CascadeTripwire = {
  measure: "share of games that it plays otherwise with the Ebb off",
  of: "replays",
  limit: { least: 0.5 },
  stage: { setup: (seed) => ({ seed }) },
  async read(game, replay) {
    const theatre = theatreOf(game.setup);
    const { dominion, horizon } = theatre.schedule;
    const last = (theatre.turn ?? 1) + game.steps.length - 2;
    if (!dominion || last <= dominion.ebbFrom) return NO_CASE;
    const schedule = { ...theatre.schedule, dominion: { ...dominion, ebbFrom: horizon } };
    return parting(game, await replay({ ...game.setup, map: { text: makeMap({ ...theatre, schedule }) } }));
  },
};

/** A game is no case if a rival's orders part first, and the agent sees that before its own do. */
function parting(game: Played<Setup>, twin: Played<Setup>): Reading {
  let prompted = false;
  for (let turn = 1; turn < Math.min(game.steps.length, twin.steps.length); turn++) {
    const [step, other] = [game.steps[turn], twin.steps[turn]];
    const reorders = (seat: Seat): boolean => step.orders[seat] !== other.orders[seat];
    if (game.seats.some(reorders)) return { sum: 1, cases: 1 };
    prompted ||= [...step.updates.keys()].some(reorders);
    if (game.seats.some((seat) => step.updates[seat] !== other.updates[seat])) break;
  }
  return prompted ? NO_CASE : { sum: 0, cases: 1 };
}
