/** A turn in sentences, the weightiest kind first. Where there are many of a kind, they are merged. */
import type { Tile } from "../../model/grid.ts";
import { NEUTRAL } from "../../model/pieces.ts";
import { UNITS } from "../../model/table.ts";
import type { Event, Fate } from "../../view/events.ts";
import { type KnownUnit, REMEMBERED } from "../../view/view.ts";
import { count, midSentence, sideName } from "../words.ts";
import type { Chapter } from "./chronicle.ts";
import { conductLine } from "./conduct.ts";
import { arrange, type Entry, type Line } from "./entry.ts";
import { fightLine } from "./fighting.ts";
import { Teller } from "./teller.ts";
import { tidings } from "./tidings.ts";

const FATES: Readonly<Record<Fate, string>> = {
  losses: "was destroyed",
  "no retreat": "broke with no retreat and was destroyed",
  surrendered: "surrendered",
  overrun: "was overrun",
  disbanded: "disbanded",
};
const COMPLETIONS = {
  industry: ["gained a level of Industry", "gained Industry"],
  expansion: ["finished a Works Expansion", "finished Works Expansions"],
  greatWork: ["finished the Great Work", "finished Great Works"],
  integration: ["is fully integrated", "are fully integrated"],
};

/** The digest of the first `told` events, or by default of the whole turn. */
export function digest(chapter: Chapter, names: readonly string[], told?: number): Entry[] {
  const teller = new Teller(chapter, names);
  const events = chapter.events.slice(0, told);
  return arrange([
    ...events.flatMap((event) => lineFor(teller, names, event) ?? []),
    ...newContacts(teller, events),
    ...(told === undefined ? tidings(teller, names) : []),
  ]);
}

/** Enemies that came into sight, a line for each place. */
function newContacts(teller: Teller, events: readonly Event[]): Line[] {
  const { before, after } = teller.chapter;
  const places = new Map<Tile, KnownUnit[]>();
  for (const id of new Set(events.flatMap((event) => (event.type === "sighted" ? event.unit : [])))) {
    const unit = after.board.units[id];
    if (!unit || unit.owner === NEUTRAL || (before.board.units[id]?.sight ?? REMEMBERED) !== REMEMBERED) continue;
    places.set(unit.tile, [...(places.get(unit.tile) ?? []), unit]);
  }
  return [...places].map(([tile, [first, ...others]]) => {
    const units = [teller.unit(first.id), ...others.map(({ type }) => type.name)];
    const lead = (stacks: string): string => `${stacks} near ${teller.district(tile)}`;
    return teller.say("New contacts", "plain", `${units.join(", ")} at ${teller.place(tile)}`, tile, {
      things: "stacks",
      lead,
    });
  });
}

function lineFor(teller: Teller, names: readonly string[], event: Event): Line | undefined {
  switch (event.type) {
    case "captured": {
      const { city, from, to } = event;
      const loser = from === NEUTRAL ? "" : ` from ${teller.seat(from)}`;
      const tone = teller.isFriend(to) ? "good" : teller.isFriend(from) ? "bad" : "warn";
      const tell = (what: string): string =>
        to === NEUTRAL ? `${what} turned neutral` : `${teller.seat(to)} took ${what}${loser}`;
      return teller.say("Cities", tone, tell(teller.place(city)), city, { things: "cities", lead: tell });
    }
    case "revolted":
    case "razed": {
      const { type, city, from } = event;
      const tell = (what: string): string =>
        type === "razed" ? `${teller.seat(from)} razed ${what}` : `${what} revolted against ${teller.seat(from)}`;
      const tone = type === "razed" ? "warn" : teller.blowTo(from);
      return teller.say("Cities", tone, tell(teller.place(city)), city, { things: "cities", lead: tell });
    }
    case "completed": {
      const [one, several] = COMPLETIONS[event.what];
      const heading = event.what === "integration" ? "Cities" : "Production";
      const lead = (cities: string): string => `${cities} ${several}`;
      return teller.say(heading, "good", `${teller.place(event.city)} ${one}`, event.city, { things: "cities", lead });
    }
    case "built":
      return teller.say(
        "Production",
        "plain",
        `${teller.unit(event.unit)} is ready at ${teller.place(event.city)}`,
        event.city,
        {
          things: "units",
          lead: (units) => `${teller.seat(teller.ownerOf(event.unit) ?? teller.view.seat)} built ${units}`,
          item: teller.item(event.unit),
        },
      );
    case "destroyed": {
      const { unit, kind, owner, tile, fate } = event;
      const text = `${teller.unit(unit)} ${FATES[fate]} at ${teller.place(tile)}`;
      const lot = {
        things: "units",
        lead: (units: string) => `${teller.seat(owner)} lost ${units}`,
        item: teller.item(unit),
      };
      // The seat's own Cadres, Depots and Bombers matter too much to be lost in a count.
      const apart = owner === teller.view.seat && UNITS[kind].helpless;
      return teller.say("Losses", teller.blowTo(owner), text, tile, apart ? undefined : lot);
    }
    case "left": {
      const text = `${teller.seat(event.seat)} ${event.why === "resigned" ? "resigned" : "lost every city"}`;
      return teller.say("The race to win", teller.blowTo(event.seat), text);
    }
    case "tally": {
      const { lit, points } = event;
      const scorers = points.flatMap((won, side) =>
        won > 0 ? `${count(won, "point")} to ${midSentence(sideName(teller.view.board.sides, names, side))}` : [],
      );
      const lead = (points[teller.view.side] ?? 0) - Math.max(...points.filter((_, side) => side !== teller.view.side));
      const text = `the Tally counted ${lit.map((tile) => teller.place(tile)).join(" and ")}: ${scorers.join(", ") || "no points"}`;
      return teller.say("The race to win", lead > 0 ? "good" : lead < 0 ? "bad" : "plain", text, lit[0]);
    }
    case "warrant": {
      const text = `${teller.seat(event.seat)} earned the Warrant at ${teller.place(event.site)}`;
      return teller.say("The race to win", teller.isFriend(event.seat) ? "good" : "warn", text, event.site);
    }
    case "moved": {
      const city = event.gait === "flight" ? event.path.at(-1) : undefined;
      if (city === undefined || event.path.length < 2) return undefined;
      const text = `${teller.unit(event.unit)} flew to ${teller.place(city)}`;
      return teller.say("Other moves", "plain", text, city, {
        things: "Bombers",
        lead: (units) => `${units} changed base`,
      });
    }
    case "sighted":
    case "faded":
      return undefined;
    case "clash":
    case "reaction":
    case "bombardment":
    case "salvo":
    case "flak":
    case "strike":
      return fightLine(teller, event);
    default:
      return conductLine(teller, event);
  }
}
