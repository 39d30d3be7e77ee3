/** Tactics: a turn's orders, best first. Each is played on a copy of the view before the next is chosen. */
import type { Thought, Trace } from "fairfoe";
import { DistanceField } from "fairfoe/kit";
import type { Board, Tile, Unit } from "../board.ts";
import { armyOf, copyBoard, isLand, nameOf, STEPS } from "../board.ts";
import type { View } from "../fog.ts";
import { damage, type Order, obey, ordersFor, threatens } from "../rules.ts";
import { type Goals, least } from "./goals.ts";
import type { Weights } from "./weights.ts";

export interface Plan extends Pick<Trace, "thoughts" | "counts"> {
  readonly orders: Order[];
}

export function chooseOrders(view: View, goals: Goals, weights: Weights): Plan {
  const board = copyBoard(view);
  const ways = new Map([...new Set(goals.values())].map((goal) => [goal, waysTo(view.ground, goal)]));
  const orders: Order[] = [];
  const thoughts: Thought[] = [];
  let waiting = armyOf(board, view.seat);

  function bestOrder(unit: Unit) {
    const way = ways.get(goals.get(unit.id) as Tile) as DistanceField;
    const options = ordersFor(board, unit).map((order) => {
      const takesFlag = board.flags.some(({ at, holder }) => at === order.to && holder !== unit.seat);
      const score =
        strikeWorth(board, unit, order, waiting, weights) +
        (takesFlag ? weights.capture : 0) +
        weights.advance * (way.from(unit.at) - way.from(order.to)) -
        (weights.caution ? weights.danger * danger(board, view, unit, order.to, weights) : 0);
      return { unit, order, score };
    });
    return least(options, ({ score }) => -score);
  }

  while (waiting.length > 0) {
    const { unit, order, score } = least(waiting.map(bestOrder), (option) => -option.score);
    obey(board, order);
    orders.push(order);
    waiting = waiting.filter((other) => other !== unit);
    const goal = `${unit.kind} ${unit.id} makes for ${nameOf(goals.get(unit.id) as Tile)}`;
    thoughts.push({ goal, verdict: "chosen", score: Math.round(score), at: order.to });
  }
  return { orders, thoughts };
}

/** A kill is worth the same whoever lands it, so with `focus` each strike that it needs gets a share. */
function strikeWorth(board: Board, unit: Unit, order: Order, waiting: Unit[], weights: Weights): number {
  const target = board.units.find(({ id }) => id === order.target);
  if (!target) return 0;
  const dealt = Math.min(target.health, damage(board.ground, unit, target.at));
  if (!weights.focus) return weights.damage * dealt;
  const helpers = waiting.filter((friend) => friend !== unit && threatens(friend, target.at));
  const total = helpers.reduce((sum, friend) => sum + damage(board.ground, friend, target.at), dealt);
  return weights.damage * dealt + (total >= target.health ? (weights.kill * dealt) / target.health : 0);
}

/** The damage that a unit may expect on a tile. Each enemy's blow is spread over all that it could strike. */
function danger(board: Board, view: View, unit: Unit, tile: Tile, weights: Weights): number {
  const blow = (enemy: Unit): number => {
    if (enemy.seat === unit.seat || !threatens(enemy, tile)) return 0;
    const company = board.units.filter(
      (other) => other.seat === unit.seat && other !== unit && threatens(enemy, other.at),
    );
    return damage(board.ground, enemy, tile) / (1 + company.length);
  };
  const sum = (enemies: readonly Unit[]) => enemies.reduce((total, enemy) => total + blow(enemy), 0);
  return sum(board.units) + (sum(view.unseen) * weights.dread) / 100;
}

/** The kit's distance field takes any graph, so hexes need only say what their neighbours are. */
function waysTo(ground: string, goal: Tile): DistanceField {
  const neighbours = (tile: Tile) => STEPS.map((step) => tile + step).filter((next) => isLand(ground, next));
  return new DistanceField({ size: ground.length, neighbours, cost: () => 1 }, goal);
}
