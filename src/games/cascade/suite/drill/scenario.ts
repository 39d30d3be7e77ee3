/**
 * A drill's position as it was written. Its groups of units become `unit` lines of its map, each numbered as in the
 * drill's file, so the map reader checks them and its faults point at the right line.
 */
import { InputError } from "../../../../core/input-error.ts";
import { blamingField, type Field, plainName, quote } from "../../../../lab/yaml.ts";
import { MAP_LIMITS } from "../../maps/file/legend.ts";
import { type Line, linesOf } from "../../maps/file/lines.ts";
import { theatreIn } from "../../maps/file/parse.ts";
import type { Tile } from "../../model/grid.ts";
import { UNIT_KINDS, type UnitKind } from "../../model/table.ts";
import type { Theatre } from "../../model/theatre.ts";
import { type Gazetteer, parsePlace } from "./places.ts";

export interface Scenario extends Gazetteer {
  /** Seat 0 is on trial, and seat 1 is the enemy. */
  readonly theatre: Theatre;
  /** The turns that are played. */
  readonly first: number;
  readonly last: number;
  /** By plain name: its units' places in the theatre's list. */
  readonly groups: ReadonlyMap<string, readonly number[]>;
}

/** Words that conditions and scripts are taken apart at, or that mean something already. */
const RESERVED =
  /\b(and|or|not|in|outside|within|of|to|from|on|then|turn)\b|^(own|enemy|neutral|all)$|^\d|[^\p{L}\p{N}\s_'-]/iu;
const DEPLOYMENT =
  /^(?:(\d+) ?[x×]? )?(\S+) (?:(?:at|in|on) )?(.+?)(?: ((?:strength|disorder|works|unsupplied|stance|fixed|known)\b.*))?$/i;

export function parseScenario(drill: Field): Scenario {
  const map = drill.need("map");
  const lines = linesOf(map.block()).map((line) => ({ ...line, number: map.line + line.number - 1 }));
  const { width, height, sides, cities, units, turn: first = 1 } = readMap(map, lines);
  if (sides[0] === sides[1]) map.fail("seat 0 is on trial and seat 1 is its enemy, so they cannot be allies");

  const places = new Map<string, readonly Tile[]>(cities.map(({ name, tile }) => [plainName(name), [tile]]));
  const groups = new Map<string, number[]>();
  const gazetteer = { width, height, places, named: { count: 0 } };
  const christen = (key: Field): string => {
    const name = plainName(key.text());
    const reserved = RESERVED.exec(key.text());
    if (reserved) key.fail(`the name ${quote(key.text())} would be misread, because of ${quote(reserved[0])}`);
    return places.has(name) || groups.has(name) ? key.fail(`${quote(key.text())} already names something else`) : name;
  };
  for (const [key, value] of drill.get("places")?.entries() ?? []) {
    const tiles = itemsOf(value).flatMap((part) => blamingField(part, () => parsePlace(part.text(), gazetteer)));
    places.set(christen(key), [...new Set(tiles)]);
  }
  let count = units.length;
  for (const [seat, side] of ["units", "enemy"].entries()) {
    for (const [key, value] of drill.get(side)?.entries() ?? []) {
      const members: number[] = [];
      groups.set(christen(key), members);
      for (const item of itemsOf(value)) {
        for (const text of blamingField(item, () => deploy(item.text(), seat, gazetteer))) {
          if (count >= MAP_LIMITS.units) item.fail(`a drill can have at most ${MAP_LIMITS.units} units`);
          lines.push({ number: item.line, text });
          members.push(count++);
        }
      }
    }
  }
  return { ...gazetteer, theatre: readMap(map, lines), groups, first, last: first + drill.need("turns").number() - 1 };
}

/** A kind, singular or plural. */
export function kindNamed(word: string): UnitKind | undefined {
  const stem = (name: string): string => plainName(name).replace(/ies$/, "y").replace(/s$/, "");
  return UNIT_KINDS.find((kind) => stem(kind) === stem(word));
}

function itemsOf(field: Field): readonly Field[] {
  return field.list().length > 0 ? field.list() : field.fail(`${field.label} has no value`);
}

/** With no number, one unit stands on each tile. With one, the units are dealt round the tiles. */
function deploy(text: string, seat: number, gazetteer: Gazetteer): string[] {
  const parts = DEPLOYMENT.exec(text.trim().replace(/\s+/g, " "));
  if (!parts) throw new InputError("expected a kind and a place, as in: 3 infantry 4,2 strength 80");
  const [, number, word, place, settings = ""] = parts;
  const kind = kindNamed(word);
  if (!kind) throw new InputError(`unknown kind ${quote(word)} (expected ${UNIT_KINDS.join(", ")})`);
  const tiles = parsePlace(place, gazetteer);
  const length = number === undefined ? tiles.length : Number(number);
  if (length < 1 || length > MAP_LIMITS.units)
    throw new InputError(`a line can have from 1 to ${MAP_LIMITS.units} units`);
  return Array.from({ length }, (_, n) => {
    const tile = tiles[n % tiles.length];
    return `unit ${kind} ${tile % gazetteer.width},${Math.floor(tile / gazetteer.width)} seat ${seat} ${settings}`;
  });
}

function readMap(map: Field, lines: readonly Line[]): Theatre {
  try {
    return theatreIn(lines);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [, line, cause] = /^line (\d+): (.*)/s.exec(error.message) ?? map.fail(error.message);
    return map.fail(cause, Number(line) - map.line);
  }
}
