/**
 * Everything that Cascade hides from a side, each as a way to change it. Changes go through the rules' own doors
 * where there is one, so their owners know of them, and a door that tells too much is caught in the act.
 */
import { type Tile, tilesWithin } from "../../model/grid.ts";
import { groundOf } from "../../model/ground.ts";
import { isMobile, NEUTRAL, STANCES } from "../../model/pieces.ts";
import { CITY_SIZES, RULES, TERRAINS, UNIT_KINDS, type UnitKind } from "../../model/table.ts";
import { destroy, raise, step } from "../../rules/forces.ts";
import { publish, publishCity } from "../../rules/glimpse.ts";
import type { Piece } from "../../rules/world.ts";
import * as books from "./books.ts";
import { anyOf, type Change, type Fog, given, nearish, openTile } from "./fog.ts";
import { BAND, bandOf } from "./lookout.ts";

const WILD = TERRAINS.filter((terrain) => terrain !== "unexplored" && terrain !== "city");
const IN_THE_FIELD = UNIT_KINDS.filter((kind) => kind !== "bomber");
const ORDERS = [books.task, books.posture, books.sanctions, books.formation, books.posting, books.fires];
const LEDGERS = [books.production, books.integration, books.levies, books.loyalty, books.stocks];

export const SECRETS: Readonly<Record<string, Change>> = {
  "an unseen unit's condition": (fog) => given(nearish(fog, fog.unseen), (unit) => wear(fog, unit)),
  "an unseen unit's Stance and works": (fog) => given(nearish(fog, fog.unseen), (unit) => restance(fog, unit)),
  "an unseen unit's place": (fog) =>
    given(nearish(fog, fog.unseen.filter(isOwned).filter(isMobile)), (unit) =>
      given(openTile(fog), (tile) => step(fog.world, unit, tile, "march")),
    ),
  "an unseen unit's life": (fog) => given(nearish(fog, fog.unseen), (unit) => destroy(fog.world, unit, "losses")),
  "the number of unseen units": (fog) => reinforce(fog, anyOf(fog, IN_THE_FIELD)),
  "an unseen Depot, Flak or Cadre": (fog) => reinforce(fog, anyOf(fog, ["depot", "flak", "cadre"] as const)),
  "a distant unit's condition": (fog) => given(nearish(fog, fog.distant), (unit) => wear(fog, unit)),
  "a distant unit's Stance and works": (fog) => given(nearish(fog, fog.distant), (unit) => restance(fog, unit)),
  "a distant or unseen unit's supply": (fog) =>
    given(nearish(fog, [...fog.distant, ...fog.unseen].filter(isOwned)), (unit) => {
      const { cutOffAfter } = RULES.supply;
      amend(fog, unit, { unsupplied: (unit.unsupplied + 1 + fog.roll(cutOffAfter)) % (cutOffAfter + 1) });
    }),
  "an adjacent unit's strength within its band": (fog) =>
    given(nearish(fog, fog.adjacent), (unit) => {
      const top = 100 - BAND * bandOf(unit.strength);
      wear(fog, unit, top - fog.roll(Math.min(BAND, top)));
    }),
  "an enemy's banked movement": (fog) =>
    given(nearish(fog, [...fog.adjacent, ...fog.distant, ...fog.unseen].filter(isOwned)), (unit) =>
      amend(fog, unit, { banked: unit.banked > 0 ? 0 : unit.type.move * RULES.movement.pointsPerMove }),
    ),
  "an enemy's Task": ofRivals(books.task),
  "an enemy's Posture": ofRivals(books.posture),
  "an enemy's Sanctions": ofRivals(books.sanctions),
  "an enemy's Formation": ofRivals(books.formation),
  "an enemy's Posting": ofRivals(books.posting),
  "an enemy's call for fire or second salvo": ofRivals(books.fires),
  "an enemy city's production": ofRivals(books.production),
  "an enemy city's Integration and Unrest": ofRivals(books.integration),
  "an enemy city's levies and expansions": ofRivals(books.levies),
  "a city's Loyalty to an enemy": ofRivals(books.loyalty),
  "an enemy's Works and Manpower": ofRivals(books.stocks),
  "an ally's orders": (fog) => anyOf(fog, ORDERS)(fog, fog.allies),
  "an ally's cities and stocks": (fog) => anyOf(fog, LEDGERS)(fog, fog.allies),
  "ground out of sight": (fog) => given(nearish(fog, fog.dark), (tile) => landscape(fog, tile)),
  "an unseen city's size and Industry": (fog) =>
    given(
      nearish(
        fog,
        fog.unseenCities.filter(({ size }) => size !== "ruins"),
      ),
      (city) => {
        Object.assign(city, {
          size: anyOf(fog, CITY_SIZES),
          industry: 1 + (city.industry % RULES.economy.industry.most),
        });
        publishCity(fog.world, city);
      },
    ),
  "the count of units ever raised": ({ world, roll }) => {
    for (let gaps = 1 + roll(9); gaps > 0; gaps--) world.board.units.push(undefined);
    return true;
  },
  "the dice, and so the Tallies and Warrants to come": ({ world, roll }) => {
    Object.assign(world, { dice: world.dice.map((word) => word ^ roll(1 << 30)) });
    return true;
  },
};

/** What `perturb` draws from. Secrets that are seldom there to change, or are soon exposed, are in it several times. */
export const DECK: readonly string[] = Object.keys(SECRETS).flatMap((kind) =>
  new Array(/^(an ally's|an adjacent|the dice)/.test(kind) ? 3 : 1).fill(kind),
);

function ofRivals(entry: books.Entry): Change {
  return (fog) => entry(fog, fog.rivals);
}

function amend(fog: Fog, unit: Piece, changes: Partial<Piece>): void {
  publish(fog.world, Object.assign(unit, changes));
}

function wear(fog: Fog, unit: Piece, strength = 1 + fog.roll(100)): void {
  amend(fog, unit, { strength, disorder: fog.roll(101) });
}

/** A Depot's works say whether it is fixed. */
function restance(fog: Fog, unit: Piece): void {
  const most = unit.type.helpless ? Number(unit.type.kind === "depot") : RULES.works;
  amend(fog, unit, { stance: anyOf(fog, STANCES), works: (unit.works + 1) % (most + 1) });
}

function reinforce(fog: Fog, kind: UnitKind): boolean {
  return given(openTile(fog), (tile) => {
    const owner = anyOf(fog, fog.rivals).view.seat;
    raise(fog.world, { kind, owner, tile, works: kind === "depot" ? 1 : 0 }, fog.world.turn);
  });
}

/** Explored or not: what a side remembers of a tile must not follow the truth until it looks again. */
function landscape(fog: Fog, centre: Tile): void {
  const { grid, ground } = fog.world.board;
  const patch = new Set(tilesWithin(grid, centre, fog.roll(4)));
  for (const tile of fog.dark) if (patch.has(tile)) ground[tile] = groundOf(anyOf(fog, WILD));
}

function isOwned({ owner }: Piece): boolean {
  return owner !== NEUTRAL;
}
