/**
 * An agent that gives legal orders of every kind, by chance. It is the floor that any opponent must clear, and the
 * rules' fuzzer: most of its orders point at something near, so that they lead to fights and captures.
 */
import type { AgentKind } from "../../../core/agent.ts";
import { drawFrom } from "../../../core/draw.ts";
import { unitsOf } from "../model/board.ts";
import { distance, type Tile, tilesWithin } from "../model/grid.ts";
import { STEP_COST } from "../model/ground.ts";
import type { Action, CityOrders, Condition, Order, Orders, UnitOrders } from "../model/orders.ts";
import { STANCES } from "../model/pieces.ts";
import { UNIT_KINDS, UNITS } from "../model/table.ts";
import { absorb, describeAll, type Update } from "../view/update.ts";
import { type KnownCity, type KnownUnit, ownCities, ownUnits, REMEMBERED, type View } from "../view/view.ts";

/** A number below the one given. Each subject has its own run of them for the turn. */
type Roll = (below: number) => number;

const NEAR = 5;

export const random: AgentKind<Update, Orders> = {
  name: "random",
  version: 1,
  create({ salt, memory }) {
    let view = memory ? absorb(undefined, memory as Update) : undefined;
    return {
      observe(update) {
        view = absorb(view, update);
      },
      decide() {
        const known = view;
        if (!known) return undefined;
        const rollFor = (subject: number, purpose: string): Roll => {
          let rolls = 0;
          return (below) => drawFrom(salt, known.turn, subject * 64 + rolls++, purpose, below);
        };
        const enemies = unitsOf(known.board).filter((unit) => unit.side !== known.side && unit.sight !== REMEMBERED);
        return {
          units: ownUnits(known).flatMap((unit) => unitOrders(known, unit, enemies, rollFor(unit.id, "unit")) ?? []),
          cities: ownCities(known).flatMap((city) => cityOrders(city, rollFor(city.tile, "city")) ?? []),
        };
      },
      save: () => view && describeAll(view),
    };
  },
};

function pick<T>(roll: Roll, list: readonly T[]): T {
  return list[roll(list.length)];
}

function cityOrders(city: KnownCity, roll: Roll): CityOrders | undefined {
  if (city.build && roll(12) > 0) return undefined;
  const kinds = UNIT_KINDS.filter((kind) => UNITS[kind].industry <= city.industry);
  return { city: city.tile, build: pick(roll, [...kinds, null]), repeat: roll(2) === 0 };
}

function unitOrders(view: View, unit: KnownUnit, enemies: readonly KnownUnit[], roll: Roll): UnitOrders | undefined {
  if (unit.order && roll(3) > 0) return undefined;
  const stance = roll(4) === 0 ? { stance: pick(roll, STANCES) } : {};
  if (roll(10) === 0) return { unit: unit.id, ...stance, ...(roll(2) === 0 && { order: null }) };
  const near = enemies.filter((enemy) => distance(view.board.grid, enemy.tile, unit.tile) <= NEAR);
  const action = anyAction(view, unit, near, roll);
  const order: Order =
    roll(4) === 0
      ? {
          ...action,
          alternative: { when: anyCondition(view, unit, action, roll), action: anyAction(view, unit, near, roll) },
        }
      : action;
  return { unit: unit.id, order, ...stance };
}

function anyAction(view: View, unit: KnownUnit, near: readonly KnownUnit[], roll: Roll): Action {
  const { grid, ground, cities } = view.board;
  const { range } = unit.type;
  const open = tilesWithin(grid, unit.tile, NEAR).filter((tile) => STEP_COST[ground[tile]] > 0);
  const others = (tiles: readonly Tile[]): Tile[] => tiles.filter((tile) => tile !== unit.tile);
  const kind = roll(8);
  if (kind === 0) return { do: "stand", stance: pick(roll, STANCES) };
  if (kind === 1) return { do: "move", via: [pick(roll, [unit.tile, ...cities.keys()])] };
  if (kind === 2) {
    const aims = others(range ? tilesWithin(grid, unit.tile, range) : open);
    if (aims.length > 0) return { do: range ? "bombardTile" : "attackTile", tile: pick(roll, aims) };
  }
  if (kind <= 5 && near.length > 0) {
    const enemy = pick(roll, near);
    const atTile = kind === 3 && (range === 0 || distance(grid, unit.tile, enemy.tile) <= range);
    if (atTile) return { do: range ? "bombardTile" : "attackTile", tile: enemy.tile };
    return { do: range ? "bombardUnit" : "attackUnit", target: enemy.id };
  }
  return { do: "move", via: Array.from({ length: 1 + roll(3) }, () => pick(roll, open)) };
}

function anyCondition(view: View, unit: KnownUnit, action: Action, roll: Roll): Condition {
  const tile = pick(roll, tilesWithin(view.board.grid, unit.tile, 2));
  const conditions: Condition[] = [
    { is: pick(roll, ["held", "clear", "friendly"] as const), tile },
    { is: "threatened", within: roll(NEAR) },
    { is: "weak", below: roll(101) },
  ];
  if (action.do === "attackTile" || action.do === "attackUnit")
    conditions.push({ is: pick(roll, ["unlikely", "outmatched"] as const), below: roll(1001) });
  return pick(roll, conditions);
}
