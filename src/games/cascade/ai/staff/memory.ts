/** What an agent carries from turn to turn, beside its view. It is plain data, and is saved as it is. */
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import type { Event } from "../../view/events.ts";
import { NEVER, type View } from "../../view/view.ts";

/** What it meant to do last turn. Going on with that unless something is clearly better is what stops dithering. */
export interface Intentions {
  /** Each unit that had an objective, with its tile. */
  readonly duties: readonly (readonly [UnitId, Tile])[];
  /** The objectives that a gathered group was going in against. */
  readonly pressing: readonly Tile[];
  readonly resting: readonly UnitId[];
}

export interface Memory {
  /** By tile: the latest turn in which it was in sight, or 0. */
  readonly seen: number[];
  /** The enemies that were seen to march last turn. */
  marched: readonly UnitId[];
  /** Its side's Standing, and the latest turn by which that had grown. */
  standing: number;
  grew: number;
  /** The latest turn by which a rival's Bomber had raided a friendly city. */
  bombed: number;
  intentions: Intentions;
}

export function makeMemory({ board }: View): Memory {
  return {
    seen: Array.from(board.ground, () => 0),
    marched: [],
    standing: 0,
    grew: 0,
    bombed: NEVER,
    intentions: { duties: [], pressing: [], resting: [] },
  };
}

export function remember(memory: Memory, view: View, events: readonly Event[]): void {
  const { watchers, turn, board, side, seat, scores } = view;
  const { seen } = memory;
  for (let tile = 0; tile < seen.length; tile++) if (watchers[tile] > 0) seen[tile] = turn;
  memory.marched = events.flatMap((event) =>
    event.type === "moved" && board.units[event.unit]?.side !== side ? event.unit : [],
  );
  if (scores[side].standing > memory.standing) memory.grew = turn;
  memory.standing = scores[side].standing;
  if (events.some((event) => event.type === "strike" && board.cities.get(event.tile)?.owner === seat))
    memory.bombed = turn;
}
