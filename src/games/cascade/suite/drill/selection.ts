/** How an expectation names units, such as `guns + escort in Keep` or `enemy armour within 2 of guns`. */
import { InputError } from "../../../../core/input-error.ts";
import { plainName, quote } from "../../../../lab/yaml.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import type { Piece, World } from "../../rules/world.ts";
import type { Layout } from "./layout.ts";
import { isPlace } from "./places.ts";
import { kindNamed } from "./scenario.ts";

/** A unit after a turn. One that is gone stays as it was last seen. */
export interface Followed extends Piece {
  readonly alive: boolean;
  /** Where it began the turn. */
  readonly from: Tile;
}

/** It remembers, so it is to be shown every turn once. The dead are included. */
export type Selection = (world: World) => Followed[];

/** A place, or wherever some units are. `fought` is every tile on which they began or ended the turn. */
export type Target = (world: World) => { readonly tiles: readonly Tile[]; readonly fought: readonly Tile[] };

export function parseSelection(text: string, layout: Layout): Selection {
  const [, who, how, where] = /^(.*?)(?: (in|outside|within) (.*))?$/i.exec(text) as RegExpExecArray;
  const tests = who.split("+").map((part) => membership(part.trim(), layout));
  const filter = how ? parseFilter(how.toLowerCase(), where, layout) : undefined;
  const roll = new Map<UnitId, Followed>();
  return (world) => {
    for (const [id, unit] of roll) if (!world.board.units[id]) roll.set(id, { ...unit, alive: false, from: unit.tile });
    for (const unit of world.board.units) {
      if (unit && tests.some((test) => test(unit)))
        roll.set(unit.id, { ...unit, alive: true, from: roll.get(unit.id)?.tile ?? unit.tile });
    }
    return filter ? [...roll.values()].filter(filter(world)) : [...roll.values()];
  };
}

export function parseTarget(text: string, layout: Layout): Target {
  if (isPlace(text, layout.scenario)) {
    const tiles = layout.place(text);
    return () => ({ tiles, fought: tiles });
  }
  const selection = parseSelection(text, layout);
  return (world) => {
    const units = selection(world);
    const tiles = units.flatMap(({ alive, tile }) => (alive ? tile : []));
    return { tiles, fought: units.flatMap(({ from, tile }) => [from, tile]) };
  };
}

/** Infinity, if there are no tiles. */
export function nearest({ board }: World, tile: Tile, tiles: readonly Tile[]): number {
  return tiles.reduce((least, other) => Math.min(least, distance(board.grid, tile, other)), Infinity);
}

function parseFilter(how: string, text: string, layout: Layout): (world: World) => (unit: Piece) => boolean {
  if (how !== "within") {
    const tiles = new Set(layout.place(text));
    return () => (unit) => tiles.has(unit.tile) === (how === "in");
  }
  const parts = /^(\d+)(?: tiles?)? of (.+)/i.exec(text);
  if (!parts) throw new InputError("expected a distance and what it is from, as in: within 2 of Keep");
  const target = parseTarget(parts[2], layout);
  return (world) => {
    const { tiles } = target(world);
    return (unit) => nearest(world, unit.tile, tiles) <= Number(parts[1]);
  };
}

function membership(text: string, { scenario, theatre, own }: Layout): (unit: Piece) => boolean {
  const group = scenario.groups.get(plainName(text));
  if (group) {
    // The world numbers its first units from 1, in the theatre's order.
    const ids = new Set(group.map((index) => index + 1));
    return ({ id }) => ids.has(id);
  }
  const [, whose = "own", word] = /^(own|enemy|neutral)?(?:^|$| )(.*)$/.exec(text.toLowerCase()) as RegExpExecArray;
  const kind = kindNamed(word);
  if (text === "" || (word !== "" && word !== "units" && !kind)) {
    const known = [...scenario.groups.keys(), "own", "enemy", "neutral"].join(", ");
    throw new InputError(
      `${text ? `unknown units ${quote(text)}` : "no units are named"} (expected ${known}, or a kind)`,
    );
  }
  const whoseIs = ({ owner, side }: Piece): string =>
    owner === own ? "own" : owner === NEUTRAL ? "neutral" : side === theatre.sides[own] ? "allied" : "enemy";
  return (unit) => whoseIs(unit) === whose && (!kind || unit.type.kind === kind);
}
