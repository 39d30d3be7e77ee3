/** What `doctrine` carries from turn to turn, beside its view. It is plain data, and is saved as it is. */
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import type { Event } from "../../view/events.ts";
import type { View } from "../../view/view.ts";

/** What it meant to do last turn. Going on with that unless something is clearly better is what stops dithering. */
export interface Intentions {
  /** Each unit that had an objective, with that city's tile. */
  readonly duties: readonly (readonly [UnitId, Tile])[];
  /** The cities that a gathered group was going in against. */
  readonly pressing: readonly Tile[];
  readonly resting: readonly UnitId[];
}

export interface Memory {
  /** By tile: the latest turn in which it was in sight, or 0. */
  readonly seen: number[];
  /** The enemies that were seen to march last turn. */
  marched: readonly UnitId[];
  intentions: Intentions;
}

export function makeMemory({ board }: View): Memory {
  return {
    seen: Array.from(board.ground, () => 0),
    marched: [],
    intentions: { duties: [], pressing: [], resting: [] },
  };
}

export function remember(memory: Memory, { watchers, turn, board, side }: View, events: readonly Event[]): void {
  const { seen } = memory;
  for (let tile = 0; tile < seen.length; tile++) if (watchers[tile] > 0) seen[tile] = turn;
  memory.marched = events.flatMap((event) =>
    event.type === "moved" && board.units[event.unit]?.side !== side ? event.unit : [],
  );
}
