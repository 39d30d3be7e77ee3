/** Plays a front's orders through the real rules, on an imagined world, and says how the side then stands. */

import { sideOf } from "../../../model/board.ts";
import { perMille } from "../../../model/clash.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import type { Order, Orders } from "../../../model/orders.ts";
import { NEUTRAL, type Unit } from "../../../model/pieces.ts";
import { Front } from "../../../rules/imagine/front.ts";
import type { Picture } from "../../../rules/imagine/picture.ts";
import type { World } from "../../../rules/world.ts";
import type { Setback } from "../../../view/events.ts";
import { changesFor, type Soldier } from "../../staff/desk.ts";
import { priceAt } from "../cities.ts";
import { type Move, tempoOf } from "../fray/compile.ts";
import { type Field, worthOf } from "../fray/field.ts";
import { lifeOf } from "../fray/run.ts";
import type { Strike } from "../fray/strikes.ts";
import { addStrikes, enemyOrders, HYPOTHESES, type Hypothesis } from "./hypotheses.ts";
import { strikesOf } from "./sandbox.ts";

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

  constructor(field: Field, picture: Picture, soldiers: readonly Soldier[], contested: Tile) {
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
    this.front = new Front(picture, {
      units: [...own, ...others],
      supply: council.skills.supplyCuts && council.weights.hunger > 1,
    });
    this.size = this.front.figures.length;
    const beside = council.soldiers.filter(({ unit }) => others.includes(unit.id));
    const units = beside.flatMap((soldier) =>
      soldier.post === undefined
        ? { unit: soldier.unit.id, order: null, posture: null }
        : (changesFor({ ...soldier, posture: null }) ?? []),
    );
    this.bystanders = this.front.localise({ units });
    this.tempos = soldiers.map((soldier) => [this.front.idOf(soldier.unit.id), tempoOf(council, soldier)]);
    this.before = this.standing(this.front.world);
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
  play(orders: Orders, hypothesis: Hypothesis, turns: number): Result {
    const { field, front } = this;
    const { view, weights, budget } = field.council;
    let world = front.reset(HYPOTHESES.indexOf(hypothesis));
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
    for (const side of new Set(world.board.sides)) {
      const threats = strikesOf(field, world, side).reduce(
        (sum, strike) => sum + promiseOf(strike, world, weights.snare),
        0,
      );
      value += side === view.side ? perMille(threats, weights.ownThreats) : -perMille(threats, weights.theirThreats);
    }
    return { value: value + this.standing(world) - this.before, failures };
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

  /** Its units and cities less the rivals', with credit for a garrison worn down. */
  private standing({ board }: World): number {
    const { council, prices } = this.field;
    const { side } = council.view;
    const signOf = (of: number): number => (of === side ? 1 : of === NEUTRAL ? 0 : -1);
    let hundredths = 0;
    for (const unit of board.units) {
      if (!unit) continue;
      const worth = worthOf(council, unit);
      const life =
        lifeOf({ worth, strength: unit.strength }, prices) - perMille(worth * unit.disorder, council.weights.shaken);
      hundredths += signOf(unit.side) * (life - perMille(100 * worth * unit.unsupplied, council.weights.hunger));
    }
    for (const { tile, owner } of board.cities.values()) {
      const [price, holder] = [priceAt(council, tile), sideOf(board, owner)];
      const worn = perMille(price * (100 - (board.units[board.first[tile]]?.strength ?? 100)), prices.siege);
      hundredths += holder === side ? 100 * price - worn : worn;
    }
    for (const { site } of council.view.gazette.warrants)
      if (board.control[site] !== 0)
        hundredths += 100 * signOf(board.units[board.first[site]]?.side ?? NEUTRAL) * priceAt(council, site);
    return Math.floor(hundredths / 100);
  }
}

/** What a strike would gain, with part of what it would if its ways out, where no friend stands, were closed first. */
function promiseOf({ value, forfeit, parts, opening }: Strike, { board }: World, snare: number): number {
  const closable = parts.length > 1 && opening.ways.every((way) => board.count[way] === 0);
  return closable ? value + perMille(forfeit, snare) : value;
}
