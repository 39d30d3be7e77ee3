/** The orders that a drill's script can give, such as `attack Keep` or `reserve 4,2 radius 3`. */
import { InputError } from "../../../../core/input-error.ts";
import { quote } from "../../../../lab/yaml.ts";
import { unitsOf } from "../../model/board.ts";
import type { Posture } from "../../model/duty.ts";
import { distance, type Tile } from "../../model/grid.ts";
import { STEP_COST, terrainOf } from "../../model/ground.ts";
import type { Order, UnitOrders } from "../../model/orders.ts";
import { isFixed, type Stance } from "../../model/pieces.ts";
import { canAttack, RULES, UNITS, type UnitType } from "../../model/table.ts";
import { approach } from "../../view/approach.ts";
import { type KnownUnit, sightedEnemy, type View } from "../../view/view.ts";
import type { Layout } from "./layout.ts";
import { kindNamed } from "./scenario.ts";

export interface Command {
  /** Which kinds can carry it out. */
  suits(type: UnitType): boolean;
  /** A unit's orders for this turn. `rank` is its place in the group, and `fresh` holds until it has been given any. */
  orders(view: View, unit: KnownUnit, rank: number, fresh: boolean): Omit<UnitOrders, "unit"> | undefined;
}

type Reader = (words: string, layout: Layout) => Command;

const RESERVE_RADIUS = 4;
const mobile = (type: UnitType): boolean => type.move > 0;
const anybody = (): boolean => true;

const COMMANDS: Readonly<Record<string, Reader>> = {
  move(words, layout) {
    const legs = words.split(/ then /i).map((leg) => dealer(passable(leg, layout)));
    if (legs.length > RULES.movement.waypoints)
      throw new InputError(`a move has at most ${RULES.movement.waypoints} legs`);
    return task(anybody, (_, unit, rank, fresh) => {
      const via = legs.map((leg) => leg(rank)).slice(fresh ? 0 : -1);
      return via.length === 1 && via[0] === unit.tile ? undefined : { do: "move", via };
    });
  },
  attack: (words, layout) => aimed(canAttack, "attackTile", passable(words, layout)),
  bombard: (words, layout) =>
    aimed((type) => type.range > 0 && type !== UNITS.rockets, "bombardTile", layout.place(words)),
  barrage: (words, layout) => aimed((type) => type === UNITS.rockets, "barrage", layout.place(words)),
  strike: (words, layout) => aimed((type) => type === UNITS.bomber, "strike", layout.place(words)),
  hunt,
  emplace: () =>
    task(
      (type) => type === UNITS.depot,
      (_, unit) => (isFixed(unit) ? undefined : { do: "emplace" }),
    ),
  hold: () => stand("hold"),
  entrench: () => stand("entrench"),
  withdraw: () => stand("withdraw"),
  march(words, layout) {
    const goal = dealer(passable(words, layout));
    return posture(mobile, (rank) => ({ is: "march", to: goal(rank) }));
  },
  reserve(words, layout) {
    const [where, reach = RESERVE_RADIUS] = words.split(/ radius (\d+)$/i);
    const [post, radius] = [dealer(passable(where, layout)), Number(reach)];
    if (radius < 1 || radius > RULES.command.most.radius)
      throw new InputError(`a radius runs from 1 to ${RULES.command.most.radius}`);
    return posture(mobile, (rank) => ({ is: "reserve", at: post(rank), radius }));
  },
  screen(words, layout) {
    const tiles = layout.place(words);
    return posture(mobile, () => ({ is: "screen", from: tiles[0], to: tiles[tiles.length - 1] }));
  },
  garrison(words, layout) {
    const cities = words === "" ? undefined : layout.place(words);
    if (cities?.some((tile) => !layout.theatre.cities.some((city) => city.tile === tile))) {
      throw new InputError(`${quote(words)} is not a city`);
    }
    return posture(
      (type) => mobile(type) && type !== UNITS.scout,
      (rank) => ({ is: "garrison", city: cities && dealer(cities)(rank) }),
    );
  },
  survey: () => posture(mobile, () => ({ is: "survey" })),
};

export function parseCommand(text: string, layout: Layout): Command {
  const [, verb, words = ""] = /^(\S+)(?: (?:(?:to|at|on) )?(.*))?$/i.exec(
    text.trim().replace(/\s+/g, " "),
  ) as RegExpExecArray;
  const read = Object.hasOwn(COMMANDS, verb.toLowerCase()) ? COMMANDS[verb.toLowerCase()] : undefined;
  if (!read)
    throw new InputError(`unknown order ${quote(verb)} (expected ${Object.keys(COMMANDS).join(", ")}, resign)`);
  if (read.length === 0 && words !== "") throw new InputError(`nothing can follow ${verb}, and ${quote(words)} does`);
  return read(words, layout);
}

/** Goes for the nearest enemy in sight, or the weakest, or the nearest of a kind. */
function hunt(words: string): Command {
  const [kind, weakest] = [kindNamed(words), /^weakest$/i.test(words)];
  if (!kind && !weakest && !/^(nearest)?$/i.test(words)) {
    throw new InputError(`cannot hunt ${quote(words)} (expected nearest, weakest or a kind)`);
  }
  return {
    suits: (type) => canAttack(type) || type.range > 0,
    orders(view, unit) {
      const away = ({ tile }: KnownUnit): number => distance(view.board.grid, unit.tile, tile);
      const [prey] = unitsOf(view.board)
        .filter(({ id, owner, type }) => owner >= 0 && sightedEnemy(view, id) && (!kind || type.kind === kind))
        .sort((a, b) => (weakest ? a.strength - b.strength : 0) || away(a) - away(b));
      return { posture: null, order: prey ? strikeAt(view, unit, prey) : null };
    },
  };
}

function strikeAt(view: View, unit: KnownUnit, { id, tile }: KnownUnit): Order {
  if (unit.type === UNITS.rockets) return { do: "barrage", tile };
  if (unit.type.range > 0) return { do: "bombardUnit", target: id };
  return approach(view, unit, tile)?.inReach ? { do: "attackUnit", target: id } : { do: "attackTile", tile };
}

/** A Task that is given again whenever the unit is without one, until there is nothing left to do. */
function task(suits: Command["suits"], next: (...turn: Parameters<Command["orders"]>) => Order | undefined): Command {
  return {
    suits,
    orders(view, unit, rank, fresh) {
      const order = fresh || !unit.order ? next(view, unit, rank, fresh) : undefined;
      return order || fresh ? { posture: null, order: order ?? null } : undefined;
    },
  };
}

function aimed(suits: Command["suits"], action: Extract<Order, { tile: Tile }>["do"], tiles: readonly Tile[]): Command {
  const aim = dealer(tiles);
  return task(suits, (_, unit, rank) => (unit.tile === aim(rank) ? undefined : { do: action, tile: aim(rank) }));
}

function stand(stance: Stance): Command {
  return {
    suits: anybody,
    orders: (_view, _unit, _rank, fresh) => (fresh ? { order: null, posture: null, stance } : undefined),
  };
}

/** Nobody answers a script's calls for fire, so they stand approved. */
function posture(suits: Command["suits"], of: (rank: number) => Posture): Command {
  const sanctions = { fires: "approved" } as const;
  return {
    suits,
    orders: (_view, _unit, rank, fresh) => (fresh ? { order: null, posture: of(rank), sanctions } : undefined),
  };
}

/** A group's units are dealt round a place's tiles. */
function dealer(tiles: readonly Tile[]): (rank: number) => Tile {
  return (rank) => tiles[rank % tiles.length];
}

function passable(text: string, { place, theatre: { ground } }: Layout): Tile[] {
  const tiles = place(text);
  const open = tiles.filter((tile) => STEP_COST[ground[tile]] > 0);
  if (open.length === 0) throw new InputError(`no unit can enter the ${terrainOf(ground[tiles[0]])} at ${quote(text)}`);
  return open;
}
