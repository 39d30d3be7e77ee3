/** The digest's lines for every kind of fire. In a crowd they are merged by the city that they are near. */
import type { Tile } from "../../model/grid.ts";
import type { Event } from "../../view/events.ts";
import { ONLOOKER } from "./chronicle.ts";
import type { Entry, Line, Lot } from "./entry.ts";
import type { Teller } from "./teller.ts";

export type Fight = Extract<Event, { type: "clash" | "reaction" | "bombardment" | "salvo" | "flak" | "strike" }>;

const RESULTS = { held: "it held", broke: "it broke", withdrew: "it withdrew" };
const ITEMS: Partial<Record<Fight["type"], Lot["item"]>> = {
  salvo: ["salvo", "salvos"],
  strike: ["raid", "raids"],
};
const WRECKS: Lot["item"] = ["Industry level wrecked", "Industry levels wrecked"];
/** A salvo's victims are named up to this many, and counted beyond it. */
const MOST_NAMED = 3;

/** Where the blow fell, if that is known. */
export function struckTile(event: Fight): Tile | undefined {
  if (event.type === "salvo") return event.tile ?? event.hits.at(0)?.tile;
  if (event.type === "flak" || event.type === "strike") return event.tile;
  return event.defender?.tile ?? (event.type === "bombardment" ? event.tile : undefined);
}

export function fightLine(teller: Teller, event: Fight): Line | undefined {
  const { view } = teller;
  const struck = struckTile(event);
  const tile = struck ?? event.attacker?.tile;
  const target = struck === undefined ? "something unseen" : teller.place(struck);
  const say = (tone: Entry["tone"], text: string, item = ITEMS[event.type]): Line => {
    const district = tile === undefined ? "" : ` near ${teller.district(tile)}`;
    return teller.say("Fighting", tone, text, tile, {
      things: "exchanges",
      lead: (exchanges) => exchanges + district,
      item,
    });
  };
  switch (event.type) {
    case "salvo": {
      const { attacker, hits } = event;
      const friends = hits.filter(({ unit }) => teller.isFriend(teller.ownerOf(unit))).length;
      const victims =
        hits.length > MOST_NAMED
          ? `${hits.length} units${friends > 0 ? `, ${friends} on your side` : ""}`
          : hits.map((hit) => teller.party(hit)).join(", ");
      const text = `${teller.party(attacker, "unseen Rockets")} fired a salvo on ${target}`;
      return say(friends > 0 ? "bad" : "plain", victims ? `${text}, hitting ${victims}` : text);
    }
    case "flak": {
      const text = `${teller.party(event.attacker, "unseen Flak")} fired on ${teller.party(event.defender, "a Bomber")}`;
      return say(event.defender ? "warn" : "plain", `${text} over ${target}`);
    }
    case "strike": {
      const { attacker, wrecked } = event;
      const result = wrecked === undefined ? ", out of sight" : wrecked ? ": a level was wrecked" : ": it stood";
      const text = `${teller.party(attacker, "a Bomber")} struck the Industry of ${target}${result}`;
      return wrecked
        ? say(teller.blowTo(teller.chapter.before.board.cities.get(event.tile)?.owner), text, WRECKS)
        : say("plain", text);
    }
    default: {
      const { attacker, defender } = event;
      const own = [attacker, defender].some((end) => end && teller.ownerOf(end.unit) === view.seat);
      // Stray shots between others would bury what matters.
      if (event.type === "reaction" && !own) return undefined;
      const verb = { clash: "attacked", reaction: "fired on", bombardment: "shelled" }[event.type];
      const result = event.type === "clash" ? event.result : undefined;
      const whom = defender ? `${teller.party(defender)} at ${target}` : target;
      const text = `${teller.party(attacker)} ${verb} ${whom}${result ? `: ${RESULTS[result]}` : ""}`;
      if (!defender || !result || result === "held") return say("plain", text);
      const owner = teller.ownerOf(defender.unit);
      const whose = view.seat === ONLOOKER ? "" : teller.isFriend(owner) ? "friendly " : "enemy ";
      return say(teller.blowTo(owner), text, [`${whose}stack beaten`, `${whose}stacks beaten`]);
    }
  }
}
