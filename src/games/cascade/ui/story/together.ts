/** All the seats' knowledge of a turn laid together, with each unit and each event told once. */
import type { Seat } from "../../../../core/game.ts";
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import type { Event, Party } from "../../view/events.ts";
import { absorb, describeAll } from "../../view/update.ts";
import { inSight, type KnownCity, type View } from "../../view/view.ts";
import { type Chapter, castOf, ONLOOKER } from "./chronicle.ts";

/**
 * Each seat speaks for its own units, and the first that sees them for the rest. No stream tells how its events fell
 * between another's, so they are shuffled together evenly.
 */
export function layTogether(chapters: readonly Chapter[]): Chapter {
  const paired = new Set<Event>();
  const told = chapters.flatMap((chapter) =>
    chapter.events.flatMap((event, index) => {
      const retold = retell(chapters, chapter, event, paired);
      return retold ? { retold, when: index / chapter.events.length } : [];
    }),
  );
  const events = told.sort((a, b) => a.when - b.when).map(({ retold }) => retold);
  return {
    before: mergeViews(chapters.map(({ before }) => before)),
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
  const freshness = (view: View, { tile, owner, seen }: KnownCity): number =>
    inSight(view, tile) ? view.turn + (owner === view.seat ? 2 : 1) : seen;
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

/** The event with shared ids, if this seat's chapter is the one to tell it. */
function retell(chapters: readonly Chapter[], chapter: Chapter, event: Event, paired: Set<Event>): Event | undefined {
  const view = chapter.before;
  const views = chapters.map(({ before }) => before);
  const ownerOf = (id: UnitId): Seat | undefined => castOf(chapter, id)?.owner;
  const tells = (owner: Seat | undefined, tile: Tile): boolean => (witness(views, owner, tile) ?? view) === view;
  const speaksFor = (end: Party | undefined): boolean => !!end && tells(ownerOf(end.unit), end.tile);
  const party = (end: Party | undefined): Party | undefined => end && shared(view, end);
  switch (event.type) {
    case "sighted":
    case "faded":
      return undefined;
    case "moved":
      return tells(ownerOf(event.unit), event.path[0]) ? { ...event, unit: sharedId(view, event.unit) } : undefined;
    case "destroyed":
      return tells(event.owner, event.tile) ? { ...event, unit: sharedId(view, event.unit) } : undefined;
    case "captured":
      return tells(event.to === NEUTRAL ? event.from : event.to, event.city) ? event : undefined;
    case "revolted":
    case "razed":
      return tells(event.from, event.city) ? event : undefined;
    case "completed":
      return event;
    case "left":
    case "tally":
    case "warrant":
      return view === views[0] ? event : undefined;
    case "flak":
      if (!speaksFor(event.defender)) return undefined;
      return { ...event, attacker: party(event.attacker), defender: party(event.defender) };
    case "strike": {
      if (!speaksFor(event.attacker)) return undefined;
      const wrecked = accounts(chapters, chapter, event, paired).find((seen) => seen.event.wrecked !== undefined);
      return { ...event, attacker: party(event.attacker), wrecked: wrecked?.event.wrecked };
    }
    case "salvo": {
      if (!speaksFor(event.attacker)) return undefined;
      const hits = accounts(chapters, chapter, event, paired).flatMap(({ source, event }) =>
        event.hits
          .filter(({ unit, tile }) => (witness(views, castOf(source, unit)?.owner, tile) ?? view) === source.before)
          .map((hit) => shared(source.before, hit)),
      );
      return { ...event, attacker: party(event.attacker), hits };
    }
    case "clash":
    case "reaction":
    case "bombardment": {
      if (!speaksFor(event.attacker)) return undefined;
      const ends = { attacker: party(event.attacker), defender: party(event.defender) };
      return event.type === "clash"
        ? { ...event, ...ends, supporters: event.supporters.map((id) => sharedId(view, id)) }
        : { ...event, ...ends };
    }
    default:
      return { ...event, unit: sharedId(view, event.unit) };
  }
}

function shared(view: View, end: Party): Party {
  return { ...end, unit: sharedId(view, end.unit) };
}

/**
 * A blow struck from afar is known best to those under it. This gives the striker's own account, and from each other
 * seat the first of such a blow on that tile that is neither its own doing nor `paired` with another already.
 */
function accounts<Blow extends Extract<Event, { type: "salvo" | "strike" }>>(
  chapters: readonly Chapter[],
  striker: Chapter,
  blow: Blow,
  paired: Set<Event>,
): { source: Chapter; event: Blow }[] {
  return chapters.flatMap((source) => {
    if (source === striker) return { source, event: blow };
    const event = source.events.find(
      (other): other is Blow =>
        (other.type === "salvo" || other.type === "strike") &&
        other.type === blow.type &&
        other.tile === blow.tile &&
        !paired.has(other) &&
        (!other.attacker || castOf(source, other.attacker.unit)?.owner === striker.after.seat),
    );
    if (!event) return [];
    paired.add(event);
    return { source, event };
  });
}
