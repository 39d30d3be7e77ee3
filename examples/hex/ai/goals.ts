/** Strategy: which flag each unit makes for. */
import { armyOf, distance, type Tile, type Unit } from "../board.ts";
import type { View } from "../fog.ts";
import type { Weights } from "./weights.ts";

/** By unit id. */
export type Goals = Map<number, Tile>;

/** A flag with an enemy this near is too much for one unit. */
const GUARDED = 2;

/** One unit goes for each unguarded flag, and the rest stay together and go for the nearest of the others. */
export function chooseGoals(view: View, weights: Weights): Goals {
  const goals: Goals = new Map();
  const army = armyOf(view, view.seat);
  const enemies = enemiesOf(view);
  const wanted = view.flags.filter(({ holder }) => holder !== view.seat).map(({ at }) => at);
  const guarded = wanted.filter((flag) => enemies.filter(({ at }) => distance(at, flag) <= GUARDED).length > 1);

  const byNearness = (flag: Tile) => Math.min(...army.map(({ at }) => distance(at, flag)));
  const open = wanted.filter((flag) => !guarded.includes(flag)).sort((a, b) => byNearness(a) - byNearness(b));
  for (const flag of weights.detach ? open.slice(0, army.length / 3) : []) {
    const free = army.filter(({ id }) => !goals.has(id));
    goals.set(least(free, ({ at }) => distance(at, flag)).id, flag);
  }

  const body = army.filter(({ id }) => !goals.has(id));
  const prizes = wanted.length > 0 ? wanted : enemies.map(({ at }) => at);
  const march = (units: Unit[], tile: Tile) => units.reduce((sum, { at }) => sum + distance(at, tile), 0);
  const prize = least(prizes, (tile) => 2 * march(body, tile) + march(enemies, tile));
  for (const { id } of body) goals.set(id, prize);
  return goals;
}

/** All living enemies, the unseen ones where they were last seen. */
const enemiesOf = (view: View): Unit[] => [...armyOf(view, 1 - view.seat), ...view.unseen];

/** The first of the items that cost least. There must be at least one. */
export function least<T>(items: readonly T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}
