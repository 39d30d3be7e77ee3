/** Plays a front's orders through the real rules, on an imagined world, and says how the side then stands. */

import { sideOf } from "../../../model/board.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import type { Order, Orders } from "../../../model/orders.ts";
import type { Unit } from "../../../model/pieces.ts";
import { Front } from "../../../rules/imagine/front.ts";
import type { Picture } from "../../../rules/imagine/picture.ts";
import type { World } from "../../../rules/world.ts";
import type { Setback } from "../../../view/events.ts";
import { changesFor, type Soldier } from "../../staff/desk.ts";
import type { Move } from "../fray/compile.ts";
import type { Field } from "../fray/field.ts";
import { tempoOf } from "../fray/posts.ts";
import { appraise, holdingsIn } from "./appraise.ts";
import { addStrikes, enemyOrders, type Hypothesis } from "./hypotheses.ts";

export interface Result {
  readonly value: number;
  /** How many of the orders came to nothing. */
  readonly failures: number;
}

/** Tiles from a front's soldiers within which others play a part, and the most of them that do. */
const SURROUNDINGS = { enemies: 7, friends: 2, most: 24 };

/** Setbacks that show a fault in the orders, and not the enemy's doing. */
const MISCARRIAGES: readonly Setback[] = ["no room", "no route", "out of reach", "out of range"];

export class Rehearsal {
  /** The activations that one turn of it costs. */
  readonly size: number;
  private readonly field: Field;
  private readonly front: Front;
  private readonly contested: Tile;
  private readonly bystanders: Orders;
  private readonly tempos: readonly (readonly [number, (tile: Tile) => number])[];
  private readonly replies = new Map<Hypothesis, (Orders | undefined)[]>();
  private readonly before: number;

  /** With `supply`, that is traced after each turn. Otherwise a tile is taken to be as well fed as it is now. */
  constructor(field: Field, picture: Picture, soldiers: readonly Soldier[], contested: Tile, supply: boolean) {
    const { council } = field;
    const { board, side } = council.view;
    const own = new Set(soldiers.map(({ unit }) => unit.id));
    const others = picture.figures
      .flatMap(({ id, tile, owner }) => {
        const limit =
          sideOf(board, owner) === side && !board.cities.has(tile) ? SURROUNDINGS.friends : SURROUNDINGS.enemies;
        let away = limit + 1;
        for (const { unit } of soldiers) away = Math.min(away, distance(board.grid, unit.tile, tile));
        return away <= limit && !own.has(id) ? { id, away } : [];
      })
      .sort((a, b) => a.away - b.away)
      .slice(0, SURROUNDINGS.most)
      .map(({ id }) => id);
    this.field = field;
    this.contested = contested;
    this.front = new Front(picture, { units: [...own, ...others], supply });
    this.size = this.front.figures.length;
    const beside = council.soldiers.filter(({ unit }) => others.includes(unit.id));
    const units = beside.flatMap((soldier) =>
      soldier.post === undefined
        ? { unit: soldier.unit.id, order: null, posture: null }
        : (changesFor({ ...soldier, posture: null }) ?? []),
    );
    this.bystanders = this.front.localise({ units });
    this.tempos = soldiers.map((soldier) => [this.front.idOf(soldier.unit.id), tempoOf(council, soldier, !supply)]);
    this.before = holdingsIn(field, this.front.world);
  }

  ordersFor(moves: readonly Move[]): Orders {
    const units = moves.map(({ soldier, order, stance }) => ({
      unit: soldier.unit.id,
      order,
      stance,
      ...(soldier.unit.duty.posture && { posture: null }),
    }));
    return { units: [...(this.front.localise({ units }).units ?? []), ...(this.bystanders.units ?? [])] };
  }

  /** After the first turn each side makes its best attacks. The turn after the last is judged and not played. */
  play(orders: Orders, hypothesis: Hypothesis, luck: number, turns: number): Result {
    const { field, front } = this;
    const { view, budget } = field.council;
    let world = front.reset(luck);
    const replies = this.replies.get(hypothesis) ?? enemyOrders(field, world, hypothesis, this.contested);
    this.replies.set(hypothesis, replies);
    world = front.play(replies.with(view.seat, orders));
    const failures = world.staffs[view.seat].news.events.filter(
      (event) => event.type === "waited" || (event.type === "failed" && MISCARRIAGES.includes(event.setback)),
    ).length;
    let value = 0;
    for (const [id, tempo] of this.tempos) {
      const unit = world.board.units[id];
      value += tempo(unit?.tile ?? front.figures[id - 1].tile) - tempo(front.figures[id - 1].tile);
    }
    for (let turn = 1; turn < turns; turn++)
      world = front.play(enemyOrders(field, world, "hold", this.contested).with(view.seat, this.followUp(world)));
    budget.spent += this.cost(turns);
    return { value: value + appraise(field, world) - this.before, failures };
  }

  cost(turns: number): number {
    return this.size * (turns + 1);
  }

  private followUp(world: World): Orders {
    const { seat, side } = this.field.council.view;
    const given = new Map<Unit, Order>();
    addStrikes(this.field, world, side, 1000, given);
    const { ids } = world.staffs[seat];
    return { units: [...given].flatMap(([unit, order]) => (unit.owner === seat ? { unit: ids[unit.id], order } : [])) };
  }
}
