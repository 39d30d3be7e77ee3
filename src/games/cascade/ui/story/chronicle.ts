/** A game at any of its turns: as one seat knew it, or with all the seats' knowledge laid together. */
import type { Streams } from "../../../../ui/game-ui.ts";
import type { UnitId } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import type { Event } from "../../view/events.ts";
import { absorb, type Update } from "../../view/update.ts";
import { copyView, type KnownUnit, type View } from "../../view/view.ts";

/** The seat and the side of a view that is nobody's. */
export const ONLOOKER = -2;

/** One turn, from the still board before it to the one after. */
export interface Chapter {
  readonly before: View;
  readonly after: View;
  readonly events: readonly Event[];
  /** If it was laid together: the seats' own chapters. */
  readonly sources?: readonly Chapter[];
}

/** A view is kept for every few turns: one for each would be too much memory on the grand map. */
const KEPT_EVERY = 8;
const kept = new WeakMap<Update, View>();

/** The view after this many turns. It is the caller's own. */
export function viewAt(stream: readonly Update[], turn: number): View {
  let from = turn;
  while (from > 0 && !kept.has(stream[from])) from--;
  const start = kept.get(stream[from]);
  let view = start ? copyView(start) : absorb(undefined, stream[0]);
  for (let at = from + 1; at <= turn; at++) {
    view = absorb(view, stream[at]);
    if (at % KEPT_EVERY === 0) kept.set(stream[at], copyView(view));
  }
  return view;
}

export function chapterOf(stream: readonly Update[], turn: number): Chapter {
  const at = Math.min(turn, stream.length - 1);
  return {
    before: viewAt(stream, Math.max(0, at - 1)),
    after: viewAt(stream, at),
    events: at === turn ? stream[at].events : [],
  };
}

export function chaptersOf(streams: Streams<Update>, turn: number): Chapter[] {
  return streams.flatMap((stream) => (stream ? chapterOf(stream, turn) : []));
}

/** A unit of a chapter, even one that was first seen and destroyed within it. */
export function castOf(
  { before, after, events, sources }: Chapter,
  id: UnitId,
): Pick<KnownUnit, "id" | "type" | "owner"> | undefined {
  const lanes = after.board.sides.length;
  const source = sources?.find((chapter) => chapter.after.seat === id % lanes);
  if (source) {
    const unit = castOf(source, Math.floor(id / lanes));
    return unit && { ...unit, id };
  }
  const known = before.board.units[id] ?? after.board.units[id];
  const end = known ? undefined : events.find((event) => event.type === "destroyed" && event.unit === id);
  return end?.type === "destroyed" ? { id, type: UNITS[end.kind], owner: end.owner } : known;
}
