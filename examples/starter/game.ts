/**
 * Towns, a small game to replace with your own.
 *
 * Each side has a secret reserve of companies. In each round one town is at stake: the attacker sends a company, the
 * defender sees it and sends one too, and the stronger takes the town. Recruits fill the gaps, and the sides change
 * roles. Whoever holds more when the rounds run out has won.
 */
import { accept, type Draw, type Game, makeDraw, refuse, type Salt, type Seat } from "fairfoe";

export const ROUNDS = 8;
export const COMPANIES = 3;
export const STRONGEST = 9;
export const RICHEST = 4;

/** What both sides know. */
interface Field {
  round: number;
  /** The worth of the town at stake. */
  town: number;
  /** By seat: the strength of the company sent in this round, or null until it is. Passing sends strength 0. */
  sent: (number | null)[];
  score: number[];
}

/** The truth. Keep it to plain data and whole numbers. */
export interface World extends Field {
  dice: Salt;
  /** By seat: each company's strength. */
  reserves: number[][];
}

/** What one seat knows. Each update is a whole view. */
export interface View extends Field {
  seat: Seat;
  reserve: number[];
}

/** The company to send, by its place in the reserve. */
export type Orders = number;

export const game: Game<object, World, View, View, Orders> = {
  name: "towns",
  // Raise this when a rule changes, so that older records are not taken for broken ones.
  rulesVersion: 1,
  parseSetup: () => accept({}),
  seating: () => [{ side: 0 }, { side: 1 }],

  start(_setup, dice) {
    const draw = makeDraw(dice);
    const reserves = [muster(draw, 0), muster(draw, 1)];
    return { round: 0, town: townOf(draw, 0), sent: [null, null], score: [0, 0], dice, reserves };
  },

  toAct: (world) => [moverOf(world)],

  validate(view, orders) {
    if (typeof orders === "number" && orders in view.reserve) return accept(orders);
    return refuse(`orders are a place in the reserve, from 0 to ${view.reserve.length - 1}`);
  },

  resolve(world, orders) {
    const draw = makeDraw(world.dice);
    const seat = moverOf(world);
    const place = orders[seat];
    // A seat that passed has no orders, and the game must go on all the same.
    world.sent[seat] = place === undefined ? 0 : world.reserves[seat][place];
    if (place !== undefined) world.reserves[seat][place] = 1 + draw(world.round, seat, "recruit", STRONGEST);

    const [first, second] = world.sent;
    if (first === null || second === null) return;
    if (first !== second) world.score[first > second ? 0 : 1] += world.town;
    world.round++;
    world.town = townOf(draw, world.round);
    world.sent = [null, null];
  },

  // The only way out of the world. The dice and the enemy's reserve stay behind.
  report: (world, seat) => ({ ...copyField(world), seat, reserve: [...world.reserves[seat]] }),

  absorb: (_view, update) => update,

  outcome({ round, score }) {
    if (round < ROUNDS) return undefined;
    if (score[0] === score[1]) return { points: [500, 500], decided: false, reason: "level" };
    return { points: score[0] > score[1] ? [1000, 0] : [0, 1000], decided: true, reason: "more towns" };
  },

  // The last three are optional. With them, the generic agent and the generic Antagonists can play.
  imagine(view, draw) {
    const reserves = [0, 1].map((seat) => (seat === view.seat ? [...view.reserve] : muster(draw, seat)));
    const word = (index: number) => draw(0, index, "dice", 1_000_000_000);
    return { ...copyField(view), dice: [word(0), word(1), word(2), word(3)], reserves };
  },

  choices: (view, soFar) =>
    soFar === undefined ? view.reserve.map((strength, place) => ({ label: `send ${strength}`, orders: place })) : [],

  evaluate(world, seat) {
    const worth = (side: Seat) => world.reserves[side].reduce((sum, each) => sum + each, 6 * world.score[side]);
    return Math.min(1000, Math.max(0, 500 + 6 * (worth(seat) - worth(1 - seat))));
  },
};

function moverOf({ round, sent }: Field): Seat {
  const attacker = round % 2;
  return sent[attacker] === null ? attacker : 1 - attacker;
}

function copyField({ round, town, sent, score }: Field): Field {
  return { round, town, sent: [...sent], score: [...score] };
}

// Chance is addressed by turn, subject and purpose, so the same dice always give the same game.
function muster(draw: Draw, seat: Seat): number[] {
  return Array.from({ length: COMPANIES }, (_, place) => 1 + draw(place, seat, "muster", STRONGEST));
}

function townOf(draw: Draw, round: number): number {
  return 1 + draw(round, 0, "town", RICHEST);
}
