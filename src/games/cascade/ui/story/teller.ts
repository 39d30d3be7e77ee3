/** The names that one reader of a chapter has for its units, places and sides. */
import type { Seat } from "../../../../core/game.ts";
import { sideOf } from "../../model/board.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import type { UnitKind } from "../../model/table.ts";
import type { Party } from "../../view/events.ts";
import type { View } from "../../view/view.ts";
import { capitalise, midSentence, placeName, unitName, whose } from "../words.ts";
import { type Chapter, castOf, ONLOOKER } from "./chronicle.ts";
import type { Entry, Line, Lot } from "./entry.ts";

export class Teller {
  readonly chapter: Chapter;
  readonly view: View;
  private readonly names: readonly string[];

  constructor(chapter: Chapter, names: readonly string[]) {
    this.chapter = chapter;
    this.view = chapter.after;
    this.names = names;
  }

  /** Nothing is good or bad news to an onlooker. */
  say(heading: Entry["heading"], tone: Entry["tone"], text: string, tile?: Tile, lot?: Lot): Line {
    return { heading, tone: this.view.seat === ONLOOKER ? "plain" : tone, text: `${capitalise(text)}.`, tile, lot };
  }

  /** The tone of something that is bad for this seat. */
  blowTo(owner: Seat | undefined): Entry["tone"] {
    return this.isFriend(owner) ? "bad" : "good";
  }

  isFriend(owner: Seat | undefined): boolean {
    return owner !== undefined && sideOf(this.view.board, owner) === this.view.side;
  }

  ownerOf(id: UnitId): Seat | undefined {
    return castOf(this.chapter, id)?.owner;
  }

  seat(owner: Seat): string {
    return owner === NEUTRAL ? "neutrals" : midSentence(this.names[owner]);
  }

  /** With more than one other seat, "enemy" is not enough to tell whose a unit is. */
  unit(id: UnitId): string {
    const { view, names } = this;
    const unit = castOf(this.chapter, id);
    if (!unit) return "a unit";
    const plain = unit.owner === NEUTRAL || unit.owner === view.seat || (view.seat !== ONLOOKER && names.length === 2);
    return plain ? unitName(view, unit) : `${whose(names[unit.owner])} ${unit.type.name}`;
  }

  /** A unit as it is counted in a merged line. */
  item(id: UnitId): Lot["item"] {
    const type = castOf(this.chapter, id)?.type;
    return type && [type.name, PLURALS[type.kind]];
  }

  party(end: Party | undefined, unseen = "an unseen unit"): string {
    return end ? this.unit(end.unit) + (end.loss ? ` (−${end.loss})` : "") : unseen;
  }

  place(tile: Tile): string {
    return placeName(this.view, tile);
  }

  /** The known city nearest to a tile, by which a front is named. */
  district(tile: Tile): string {
    const { grid, cities } = this.view.board;
    let nearest: Tile | undefined;
    for (const city of cities.keys())
      if (nearest === undefined || distance(grid, tile, city) < distance(grid, tile, nearest)) nearest = city;
    return this.place(nearest ?? tile);
  }
}

const PLURALS: Partial<Record<UnitKind, string>> = {
  scout: "Scouts",
  antitank: "Anti-tank units",
  battery: "Batteries",
  bomber: "Bombers",
  cadre: "Cadres",
  depot: "Depots",
};
