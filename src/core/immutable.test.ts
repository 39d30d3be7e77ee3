import { expect, test } from "vitest";
import { tictactoe } from "../games/tictactoe/game.ts";
import { random } from "../games/tictactoe/random.ts";
import { checkConformance } from "../lab/testing.ts";
import { fromImmutable, Match, saltFromText } from "./index.ts";

const frozen = (state) => Object.freeze({ ...state, cells: Object.freeze([...state.cells]) });
const immutable = {
  ...tictactoe,
  start: () => frozen(tictactoe.start()),
  next(state, orders) {
    const world = structuredClone(state);
    tictactoe.resolve(world, orders);
    return frozen(world);
  },
};

test("a game with frozen states conforms through the adapter", () =>
  checkConformance({ game: fromImmutable(immutable), agents: { random }, setup: () => ({}) }));

test("it plays as its mutable twin does", () => {
  const [adapted, plain] = [fromImmutable(immutable), tictactoe].map((game) => {
    const { match, opening } = Match.start(game, {}, saltFromText("box"));
    const steps = [4, 0, 3, 1, 5].map((cell, turn) => match.submit(turn % 2, String(cell)) && match.advance());
    return { opening, steps, outcome: match.outcome };
  });
  expect(adapted).toEqual(plain);
  expect(adapted.outcome.points).toEqual([1000, 0]);
});

test("it offers lookahead only where the game does", () => {
  const { imagine, choices, evaluate, ...bare } = immutable;
  expect(fromImmutable(bare)).toMatchObject({ imagine: undefined, choices: undefined, evaluate: undefined });
  expect(fromImmutable(immutable).evaluate({ state: immutable.start() }, 0)).toBe(500);
});
