/** A game at any of its turns: as one seat knew it, or with all the seats' knowledge laid together. */
import type { Seat } from "../../../../core/game.ts";
import type { Streams } from "../../../../ui/game-ui.ts";
import type { Tile } from "../../model/grid.ts";
import type { UnitId } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import type { Event, Party } from "../../view/events.ts";
import { absorb, describeAll, type Update } from "../../view/update.ts";
import { copyView, inSight, type KnownCity, type KnownUnit, type View } from "../../view/view.ts";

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

/**
 * Each seat speaks for its own units, and the first that sees them for the rest. No stream tells how its events fell
 * between another's, so they are shuffled together evenly.
 */
export function layTogether(chapters: readonly Chapter[]): Chapter {
  const befores = chapters.map(({ before }) => before);
  const told = chapters.flatMap(({ before, after, events }) =>
    events.flatMap((event, index) => {
      const ownerOf = (id: UnitId): Seat | undefined => (after.board.units[id] ?? before.board.units[id])?.owner;
      const retold = retell(befores, before, event, ownerOf);
      return retold ? { retold, when: index / events.length } : [];
    }),
  );
  const events = told.sort((a, b) => a.when - b.when).map(({ retold }) => retold);
  return {
    before: mergeViews(befores),
    after: mergeViews(chapters.map(({ after }) => after)),
    events,
    sources: chapters,
  };
}

function witness(views: readonly View[], owner: Seat | undefined, tile: Tile): View | undefined {
  return views.find(({ seat }) => seat === owner) ?? views.find((view) => inSight(view, tile));
}

/** Seats number units apart, so in a merged view each seat's numbers are dealt a lane of their own. */
function sharedId({ seat, board }: View, id: UnitId): UnitId {
  return id * board.sides.length + seat;
}

function mergeViews(views: readonly View[]): View {
  const updates = views.map(describeAll);
  const units = views.flatMap((view, index) =>
    updates[index].units
      .filter(({ owner, tile, sight }) => sight > 0 && witness(views, owner, tile) === view)
      .map((facts) => ({ ...facts, id: sharedId(view, facts.id) })),
  );
  const freshness = (view: View, { tile, seen }: KnownCity): number => (inSight(view, tile) ? view.turn + 1 : seen);
  const cities = views
    .flatMap((view) => [...view.board.cities.values()].map((city) => ({ city, fresh: freshness(view, city) })))
    .sort((a, b) => a.fresh - b.fresh)
    .map(({ city }) => city);
  const merged = absorb(undefined, {
    ...updates[0],
    units,
    cities,
    explored: updates.flatMap(({ explored }) => explored),
  });
  const watchers = merged.watchers.map((_, tile) => Number(views.some((view) => inSight(view, tile))));
  return { ...merged, seat: ONLOOKER, side: ONLOOKER, watchers };
}

/** The event with shared ids, if this view is the one to tell it. */
function retell(
  views: readonly View[],
  view: View,
  event: Event,
  ownerOf: (id: UnitId) => Seat | undefined,
): Event | undefined {
  const tells = (owner: Seat | undefined, tile: Tile): boolean => (witness(views, owner, tile) ?? view) === view;
  const party = (end: Party | undefined): Party | undefined => end && { ...end, unit: sharedId(view, end.unit) };
  switch (event.type) {
    case "moved":
      return tells(ownerOf(event.unit), event.path[0]) ? { ...event, unit: sharedId(view, event.unit) } : undefined;
    case "destroyed":
      return tells(event.owner, event.tile) ? { ...event, unit: sharedId(view, event.unit) } : undefined;
    case "built":
      return { ...event, unit: sharedId(view, event.unit) };
    case "captured":
      return tells(event.to, event.city) ? event : undefined;
    case "left":
      return view === views[0] ? event : undefined;
    case "clash":
    case "reaction":
    case "bombardment": {
      const { attacker, defender } = event;
      if (!attacker || !tells(ownerOf(attacker.unit), attacker.tile)) return undefined;
      const ends = { attacker: party(attacker), defender: party(defender) };
      return event.type === "clash"
        ? { ...event, ...ends, supporters: event.supporters.map((id) => sharedId(view, id)) }
        : { ...event, ...ends };
    }
    default:
      return undefined;
  }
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
