/** From a way of fighting to ordinary orders: the strikes first, and then a tile for everybody else. */

import { perMille } from "../../../model/clash.ts";
import { distance, type Tile } from "../../../model/grid.ts";
import { STEP_COST } from "../../../model/ground.ts";
import type { Order } from "../../../model/orders.ts";
import type { Stance } from "../../../model/pieces.ts";
import { predict } from "../../../view/predictor.ts";
import type { KnownUnit } from "../../../view/view.ts";
import { command, DIG_IN, recall, type Soldier } from "../../staff/desk.ts";
import { goTo, placeInQueue } from "../../staff/footing.ts";
import { warrantAt } from "../cities.ts";
import type { Council } from "../council.ts";
import { ambushFor } from "./ambush.ts";
import type { Detachment } from "./field.ts";
import { cautionOf, type Field, type OwnFighter } from "./field.ts";
import type { Manner } from "./manners.ts";
import { standToFire } from "./missions.ts";
import type { Opening } from "./openings.ts";
import { bestPost, groundOf, tempoOf } from "./posts.ts";
import { postScreens } from "./screens.ts";
import { chooseStrikes, type Strike } from "./strikes.ts";

/** The chance of a kill, per mille, for which others stay to keep a stack shut in. */
const WORTH_A_RING = 250;

export interface Move {
  readonly soldier: Soldier;
  readonly post: Tile;
  readonly order: Order | null;
  readonly stance: Stance;
}

export interface Compiled {
  readonly moves: readonly Move[];
  readonly strikes: readonly Strike[];
  /** What the strikes gain, less the danger that everybody ends in, with progress on their own plans. */
  readonly score: number;
}

/** Leaves the desk as it found it. */
export function compile(field: Field, detachment: Detachment, manner: Manner): Compiled {
  const { council, peril } = field;
  const strikes = give(field, detachment, manner);
  const moves = detachment.fighters.map(({ soldier }): Move => {
    const { post = soldier.unit.tile, order, stance } = soldier;
    return { soldier, post, order, stance };
  });
  let score = strikes.reduce((sum, { value }) => sum + value, 0);
  for (const { soldier, post } of moves) {
    recall(council, soldier);
    soldier.stance = "entrench";
    score += tempoOf(council, soldier)(post) - perMille(peril.of(soldier, post), cautionOf(council, soldier));
  }
  return { moves, strikes, score };
}

/** Gives every soldier its order. */
export function give(field: Field, { fighters, openings }: Detachment, manner: Manner): Strike[] {
  const { council, arena, prices, peril } = field;
  const { weights } = council;
  const busy = council.skills.massedGuns ? postScreens(council, fighters) : [];
  standToFire(field, fighters);
  const strikes = chooseStrikes(arena, openings, {
    busy,
    prices: { ...prices, aversion: perMille(prices.aversion, manner.aversion) },
    bar: weights.bar + manner.bar,
    exposure: perMille(weights.exposure, manner.caution),
    closers: fighters.filter(({ soldier }) => soldier.role !== "resting"),
    focus: manner.focus,
    bait: council.skills.recogniseDecoys ? weights.infantryWorth : 0,
    refuses: manner.refuses,
  });
  for (const strike of strikes) launch(council, strike);
  for (const strike of strikes) holdTheRing(council, strike, fighters);
  const ground = groundOf(council, fighters);
  const queue = fighters
    .filter(({ soldier }) => soldier.post === undefined)
    .map(({ soldier }) => ({ soldier, place: placeInQueue(soldier) }))
    .sort((a, b) => a.place - b.place);
  for (const { soldier } of queue) march(council, soldier, bestPost(field, soldier, manner, ground));
  for (const { soldier } of fighters) {
    const stack = council.posted[soldier.post ?? soldier.unit.tile];
    if (
      stack?.every(
        ({ role, order, post = 0 }) =>
          role !== "keeper" && order?.do !== "attackTile" && warrantAt(council, post) === 0,
      ) &&
      peril.shouldYield(stack, soldier.post ?? soldier.unit.tile)
    )
      soldier.stance = "withdraw";
    else if (manner.ambushes && !soldier.order && soldier.role !== "keeper" && soldier.role !== "resting")
      soldier.order = ambushFor(council, soldier) ?? null;
  }
  return strikes;
}

export function isSameMove(a: Move, b: Move): boolean {
  const aimOf = ({ order }: Move): number | undefined => {
    const action = order?.do === "stand" ? order.alternative?.action : order;
    return action?.do === "attackUnit" ? action.target : action?.do === "attackTile" ? -1 - action.tile : undefined;
  };
  return a.post === b.post && aimOf(a) === aimOf(b);
}

export function enact(council: Council, moves: readonly Move[]): void {
  for (const { soldier, post, order, stance } of moves) {
    command(council, soldier, post, order);
    soldier.stance = stance;
  }
}

function march(council: Council, soldier: Soldier, post: Tile): void {
  if (council.skills.conditions) goTo(council, soldier, post);
  else command(council, soldier, post, post === soldier.unit.tile ? null : { do: "move", via: [post] });
}

/** Those whom a strike counts on stay where they are: to support it, and to keep shut a way out that it does not. */
function holdTheRing(council: Council, { opening, parts, kill }: Strike, fighters: readonly OwnFighter[]): void {
  const { grid, count, ground } = council.view.board;
  const isBeside = (tile: Tile, post: Tile): boolean => distance(grid, tile, post) <= 1;
  let gaps =
    kill < WORTH_A_RING
      ? []
      : grid.neighbours[opening.tile].filter(
          (way) => count[way] === 0 && STEP_COST[ground[way]] > 0 && !parts.some(({ post }) => isBeside(way, post)),
        );
  for (const fighter of gaps.length > 0 ? fighters : (opening.backers as OwnFighter[])) {
    const { soldier, unit } = fighter;
    if (soldier.post !== undefined || soldier.role === "resting" || soldier.role === "keeper" || unit.type.range > 0)
      continue;
    const supports =
      opening.backers.includes(fighter) &&
      !council.cornered.has(soldier) &&
      !unit.type.armoured &&
      parts.every((part) => !part.body.type.armoured);
    if (!supports && !gaps.some((way) => isBeside(way, unit.tile))) continue;
    command(council, soldier, unit.tile, null);
    gaps = gaps.filter((way) => !isBeside(way, unit.tile));
  }
}

function launch(council: Council, { opening, parts }: Strike): void {
  for (const { fighter, post, attacks } of parts) {
    const { soldier } = fighter as OwnFighter;
    if (attacks)
      command(council, soldier, post, attackOrder(council, fighter as OwnFighter, opening, parts.length > 1));
    else march(council, soldier, post);
  }
}

/** A city is attacked to be entered, and a unit wherever it goes; but a keeper never follows its target out. */
function attackOrder(
  { view, weights, skills }: Council,
  { soldier, rooted }: OwnFighter,
  opening: Opening,
  follows: boolean,
): Order {
  const { tile, prize } = opening;
  const quarry = quarryIn(opening);
  const atUnit = { do: "attackUnit", target: quarry } as const;
  if (rooted) return { ...atUnit, alternative: { when: { is: "clear", tile }, action: DIG_IN } };
  const attack = prize > 0 ? ({ do: "attackTile", tile } as const) : atUnit;
  if (!skills.conditions) return attack;
  // Only the first to clear a place goes in: a crowd there could be shut in and lost together.
  if (prize > 0 && follows) return { ...attack, alternative: { when: { is: "friendly", tile }, action: DIG_IN } };
  const share = predict(view, soldier.unit as KnownUnit, tile, [])?.low.share ?? 0;
  return {
    ...attack,
    alternative: {
      when: { is: "outmatched", below: Math.min(1000, perMille(share, weights.callOff)) },
      action: DIG_IN,
    },
  };
}

/** The one of a stack to aim at: the slowest to get away, and of those the likeliest to outlive the first blows. */
export function quarryIn({ units }: Opening): number {
  const staying = ({ type, strength }: Opening["units"][number]): number =>
    (type.helpless ? 2000 : type.line ? 1000 : 0) - 8 * type.initiative + strength;
  return units.reduce((a, b) => (staying(b) > staying(a) ? b : a)).id;
}
