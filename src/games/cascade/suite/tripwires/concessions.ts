/** Whether an agent can be talked out of a game that it could still win. */
import { tracksOpen } from "../../model/victory.ts";
import { offeredVerdict } from "../grounds.ts";
import { type CascadeTripwire, reading } from "./turns.ts";

/** A turn is an opportunity if a Track is open to it, and a rival's Verdict is on offer or it resigns unasked. */
export const earlyConcessions: CascadeTripwire = {
  measure: "share of turns on which it conceded with a Track still open",
  of: "chances to concede",
  limit: { most: 0 },
  stage: { setup: offeredVerdict },
  read: reading(function* (turns) {
    for (const { view, update } of turns) {
      const { opening, scores, gazette, side, turn } = view;
      if (tracksOpen(opening.schedule, scores, gazette.totalStanding, side, turn).length === 0) continue;
      if (update.accepted?.resign) yield 1;
      else if (gazette.verdict !== null && gazette.verdict !== side) yield Number(!!update.accepted?.verdict);
    }
  }),
};
