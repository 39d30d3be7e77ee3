/** Whether an agent keeps a way out for its own units, and closes the enemy's. Only units that hold ground count. */
import { sideOf } from "../../model/board.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import type { View } from "../../view/view.ts";
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

export const trappedLosses: CascadeTripwire = {
  measure: "share of its losses that had no retreat",
  of: "losses",
  limit: { under: 0.4 },
  read: reading((turns) => deaths(turns, ({ seat }, owner) => owner === seat)),
};

export const trappedKills: CascadeTripwire = {
  measure: "share of its kills that had no retreat",
  of: "kills",
  limit: { least: 0.2 },
  read: reading((turns) =>
    deaths(turns, ({ board, side }, owner) => owner !== NEUTRAL && sideOf(board, owner) !== side),
  ),
};

/** 1 for each unit that fell with no retreat, and 0 for each that was worn away. */
function* deaths(turns: Iterable<Turn>, counts: (view: View, owner: number) => boolean): Generator<number> {
  for (const { view, update } of turns) {
    for (const event of update.events) {
      if (event.type !== "destroyed" || event.fate === "disbanded") continue;
      if (UNITS[event.kind].line && counts(view, event.owner)) yield Number(event.fate === "no retreat");
    }
  }
}
