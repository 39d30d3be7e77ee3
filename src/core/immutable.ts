/** Fits a game written with immutable state to the contract, by keeping its current state in a box. */
import type { Game } from "./game.ts";

/** A game whose `next` returns a new state, where `resolve` would change a world. States are plain data. */
export interface ImmutableGame<Setup, State, Update, View, Orders>
  extends Omit<Game<Setup, State, Update, View, Orders>, "resolve" | "save" | "load" | "copy"> {
  next(state: State, orders: readonly (Orders | undefined)[]): State;
}

export function fromImmutable<Setup, State, Update, View, Orders>(
  game: ImmutableGame<Setup, State, Update, View, Orders>,
): Game<Setup, { state: State }, Update, View, Orders> {
  const { imagine, choices, evaluate } = game;
  return {
    name: game.name,
    rulesVersion: game.rulesVersion,
    delay: game.delay,
    parseSetup: (input) => game.parseSetup(input),
    seating: (setup) => game.seating(setup),
    start: (setup, dice) => ({ state: game.start(setup, dice) }),
    toAct: ({ state }) => game.toAct(state),
    validate: (view, orders) => game.validate(view, orders),
    resolve(box, orders) {
      box.state = game.next(box.state, orders);
    },
    report: ({ state }, seat) => game.report(state, seat),
    absorb: (view, update) => game.absorb(view, update),
    outcome: ({ state }) => game.outcome(state),
    copy: ({ state }) => ({ state }),
    choices: choices?.bind(game),
    imagine: imagine && ((view, draw, guess) => ({ state: imagine.call(game, view, draw, guess) })),
    evaluate: evaluate && (({ state }, seat) => evaluate.call(game, state, seat)),
  };
}
