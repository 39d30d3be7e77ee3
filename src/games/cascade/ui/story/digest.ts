/** A turn in sentences, the weightiest kind first: cities, losses, failed orders, fighting, and then the rest. */
import type { Seat } from "../../../../core/game.ts";
import { sideOf } from "../../model/board.ts";
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import type { Event, Fate, Party, Setback } from "../../view/events.ts";
import { type KnownUnit, REMEMBERED } from "../../view/view.ts";
import { capitalise, midSentence, placeName, unitName, whose } from "../words.ts";
import { type Chapter, castOf, ONLOOKER } from "./chronicle.ts";

export const HEADINGS = [
  "Cities",
  "Losses",
  "Orders not carried out",
  "Fighting",
  "New contacts",
  "New units",
] as const;

export interface Entry {
  readonly heading: (typeof HEADINGS)[number];
  readonly tone: "good" | "bad" | "warn" | "plain";
  readonly text: string;
  readonly tile?: Tile;
}

const SETBACKS: Readonly<Record<Setback, string>> = {
  contact: "it ran into the enemy",
  "no room": "a full stack was in its way",
  "no route": "there is no way through",
  "target lost": "its target was no longer in sight",
  "out of reach": "its target was out of reach",
  "out of range": "its target was out of range",
  broken: "it broke and fell back",
  "no escort": "it would not go so near the enemy without an escort",
  "danger close": "friends were too near its aim",
};
const FATES: Readonly<Record<Fate, string>> = {
  losses: "was destroyed",
  "no retreat": "broke with no retreat and was destroyed",
  surrendered: "surrendered",
  overrun: "was overrun",
  disbanded: "disbanded",
};
const RESULTS = { held: "it held", broke: "it broke", withdrew: "it withdrew" };

/** The digest of the first `told` events, by default all. */
export function digest(chapter: Chapter, names: readonly string[], told?: number): Entry[] {
  const events = chapter.events.slice(0, told);
  const entries = [
    ...events.flatMap((event) => entryFor(chapter, names, event) ?? []),
    ...newContacts(chapter, names, events),
  ];
  return HEADINGS.flatMap((heading) => entries.filter((entry) => entry.heading === heading));
}

/** With more than one other seat, "enemy" is not enough to tell whose a unit is. */
function nameIn(chapter: Chapter, names: readonly string[], id: UnitId): string {
  const [view, unit] = [chapter.after, castOf(chapter, id)];
  if (!unit) return "a unit";
  const plain = unit.owner === NEUTRAL || unit.owner === view.seat || (view.seat !== ONLOOKER && names.length === 2);
  return plain ? unitName(view, unit) : `${whose(names[unit.owner])} ${unit.type.name}`;
}

/** Enemies that came into sight, a line for each place. */
function newContacts(chapter: Chapter, names: readonly string[], events: readonly Event[]): Entry[] {
  const { before, after } = chapter;
  const places = new Map<Tile, KnownUnit[]>();
  for (const id of new Set(events.flatMap((event) => (event.type === "sighted" ? event.unit : [])))) {
    const unit = after.board.units[id];
    if (!unit || unit.owner === NEUTRAL || (before.board.units[id]?.sight ?? REMEMBERED) !== REMEMBERED) continue;
    places.set(unit.tile, [...(places.get(unit.tile) ?? []), unit]);
  }
  return [...places].map(([tile, [first, ...others]]) => {
    const units = [capitalise(nameIn(chapter, names, first.id)), ...others.map(({ type }) => type.name)];
    return { heading: "New contacts", tone: "plain", text: `${units.join(", ")} at ${placeName(after, tile)}.`, tile };
  });
}

function entryFor(chapter: Chapter, names: readonly string[], event: Event): Entry | undefined {
  const view = chapter.after;
  const place = (tile: Tile): string => placeName(view, tile);
  const ours = (owner: Seat | undefined): boolean => owner !== undefined && sideOf(view.board, owner) === view.side;
  const name = (id: UnitId): string => nameIn(chapter, names, id);
  const party = (end: Party | undefined): string =>
    end ? name(end.unit) + (end.loss ? ` (−${end.loss})` : "") : "an unseen unit";
  const say = (heading: Entry["heading"], tone: Entry["tone"], text: string, tile?: Tile): Entry => ({
    heading,
    tone: view.seat === ONLOOKER ? "plain" : tone,
    text: `${capitalise(text)}.`,
    tile,
  });
  switch (event.type) {
    case "captured": {
      const { city, from, to } = event;
      const loser = from === NEUTRAL ? "" : ` from ${midSentence(names[from])}`;
      const text = to === NEUTRAL ? `${place(city)} turned neutral` : `${names[to]} took ${place(city)}${loser}`;
      return say("Cities", ours(to) ? "good" : ours(from) ? "bad" : "warn", text, city);
    }
    case "left":
      return say(
        "Cities",
        ours(event.seat) ? "bad" : "good",
        `${names[event.seat]} ${event.why === "resigned" ? "resigned" : "lost every city"}`,
      );
    case "destroyed":
      return say(
        "Losses",
        ours(event.owner) ? "bad" : "good",
        `${name(event.unit)} ${FATES[event.fate]} at ${place(event.tile)}`,
        event.tile,
      );
    case "failed":
      return say(
        "Orders not carried out",
        "warn",
        `${name(event.unit)} stopped at ${place(event.tile)}: ${SETBACKS[event.setback]}`,
        event.tile,
      );
    case "diverted":
      return say(
        "Orders not carried out",
        "plain",
        `${name(event.unit)} took its alternative, as its condition held`,
        event.tile,
      );
    case "waited":
      return say(
        "Orders not carried out",
        "plain",
        `${name(event.unit)} waited for friends to clear the way`,
        event.tile,
      );
    case "clash":
    case "reaction":
    case "bombardment": {
      const { attacker, defender } = event;
      const tile = defender?.tile ?? (event.type === "bombardment" ? event.tile : undefined);
      const own = [attacker, defender].some((end) => end && castOf(chapter, end.unit)?.owner === view.seat);
      // Stray shots between others would bury what matters.
      if (event.type === "reaction" && !own) return undefined;
      const verb = { clash: "attacked", reaction: "fired on", bombardment: "shelled" }[event.type];
      const target = defender
        ? `${party(defender)} at ${place(defender.tile)}`
        : tile === undefined
          ? "something unseen"
          : place(tile);
      const result = event.type === "clash" ? event.result : undefined;
      const beaten = defender && result && result !== "held";
      const tone = beaten ? (ours(castOf(chapter, defender.unit)?.owner) ? "bad" : "good") : "plain";
      return say(
        "Fighting",
        tone,
        `${party(attacker)} ${verb} ${target}${result ? `: ${RESULTS[result]}` : ""}`,
        tile ?? attacker?.tile,
      );
    }
    case "built":
      return say("New units", "plain", `${name(event.unit)} is ready at ${place(event.city)}`, event.city);
    default:
      return undefined;
  }
}
