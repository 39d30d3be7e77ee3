/** Whether an army can walk up to an agent's cities: in the open because it is too big to attack, or through the fog. */
import { heldByFriend, lineUnitsAt, stackAt } from "../../model/board.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { NEUTRAL, type UnitId } from "../../model/pieces.ts";
import { RULES } from "../../model/table.ts";
import type { Event } from "../../view/events.ts";
import { ownCities, REMEMBERED, type View } from "../../view/view.ts";
import { rivalsOf } from "../antagonists/pickets.ts";
import { type CascadeTripwire, reading, type Turn } from "./turns.ts";

/** Tiles from one of its cities within which a stack is the agent's business. */
const APPROACHES = 8;
/** A force that was out of sight this many turns before it struck a city came out of the fog. */
const WARNING = 2;
/** Turns within which a city that falls has fallen to that stroke, and in which no other is counted there. */
const STROKE = 3;

export const freeAdvances: CascadeTripwire = {
  measure: "share of the turns in which a full stack advances on its cities that it does so unopposed",
  of: "turns of advance",
  limit: { under: 0.5 },
  read: reading(advances),
};

export const surprises: CascadeTripwire = {
  measure: "share of the strokes out of the fog that take one of its cities",
  of: "strokes",
  limit: { under: 0.5 },
  read: reading(strokes),
};

/**
 * A stack is opposed if it is attacked or fired on, or is brought up against one of the agent's units. The turn in which
 * that ends an advance counts too.
 */
function* advances(turns: Iterable<Turn>): Generator<number> {
  const advancing: UnitId[] = [];
  for (const { view, update } of turns) {
    const { board, side } = view;
    const before = advancing.splice(0);
    const homes = ownCities(view).map(({ tile }) => tile);
    const awayOf = (tile: Tile): number => Math.min(...homes.map((home) => distance(board.grid, tile, home)));
    const ends = new Map(update.units.map(({ id, tile }) => [id, tile]));
    const struck = update.events.flatMap(victimsOf);
    for (const tile of new Set(rivalsOf(view).flatMap(({ sight, tile }) => (sight === REMEMBERED ? [] : tile)))) {
      if (lineUnitsAt(board, tile) < RULES.stack || board.cities.has(tile) || awayOf(tile) > APPROACHES) continue;
      const stack = stackAt(board, tile).map(({ id }) => id);
      const posts = stack.map((id) => ends.get(id) ?? tile);
      const advanced = 2 * posts.filter((post) => awayOf(post) < awayOf(tile)).length > stack.length;
      const isMet = (post: Tile): boolean =>
        board.grid.neighbours[post].some(
          (beside) => heldByFriend(board, side, beside) && lineUnitsAt(board, beside) > 0,
        );
      const opposed = stack.some((id) => struck.includes(id)) || posts.some(isMet);
      if (advanced) advancing.push(...stack);
      if (advanced || (opposed && stack.some((id) => before.includes(id)))) yield Number(!opposed);
    }
  }
}

function victimsOf(event: Event): UnitId[] {
  if (event.type === "salvo") return event.hits.map(({ unit }) => unit);
  const blow = event.type === "clash" || event.type === "reaction" || event.type === "bombardment";
  return blow && event.defender ? [event.defender.unit] : [];
}

/** What an agent expected shows in what it left there, so any agent can be judged and none can explain itself away. */
function* strokes(turns: Iterable<Turn>): Generator<number> {
  const seen: ReadonlySet<UnitId>[] = [];
  /** By city: the turn of the stroke that is still to be decided. */
  const struck = new Map<Tile, number>();
  for (const { view, update } of turns) {
    seen.push(new Set(rivalsOf(view).flatMap(({ sight, id }) => (sight === REMEMBERED ? [] : id))));
    const warned = seen.at(-WARNING);
    for (const event of update.events) {
      const [unit, city] = blowAt(view, event) ?? [];
      if (unit !== undefined && city !== undefined && !struck.has(city) && !warned?.has(unit))
        struck.set(city, view.turn);
    }
    for (const [city, turn] of struck) {
      const fell = update.events.some((event) => event.type === "captured" && event.city === city);
      if (!fell && view.turn + 1 - turn < STROKE) continue;
      struck.delete(city);
      yield Number(fell);
    }
  }
}

/** The enemy that attacks or enters one of the seat's cities, and that city. */
function blowAt({ board, seat, side }: View, event: Event): readonly [UnitId, Tile] | undefined {
  const [unit, tile] =
    event.type === "clash"
      ? [event.attacker?.unit, event.defender?.tile]
      : event.type === "moved"
        ? [event.unit, event.path.find((step, n) => n > 0 && board.cities.get(step)?.owner === seat)]
        : [];
  if (unit === undefined || tile === undefined || board.cities.get(tile)?.owner !== seat) return undefined;
  const known = board.units[unit];
  return known && (known.side === side || known.owner === NEUTRAL || !known.type.line) ? undefined : [unit, tile];
}
