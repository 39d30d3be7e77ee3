/** Heist as a newcomer would have it: `imagine` and `choices`, and no Antagonist or quarry. */
import { childSalt, saltFromText } from "../../core/index.ts";
import toy, { BEST_STAKE, heist, type Orders, type View } from "../toy.fixture.ts";

const ORDERS = [false, true].flatMap((postern) =>
  [false, true].map((guard) => ({ postern, guard, stake: BEST_STAKE })),
);

const game: typeof heist = {
  ...heist,
  imagine(view: View, draw) {
    const dice = childSalt(saltFromText("imagined"), "dice", draw(0, 0, "dice", 2 ** 30));
    const world = heist.start({ bonus: view.bonus, luck: 100, seats: 2 }, dice);
    return { ...world, turn: view.turn, hauls: [view.haul, view.haul], hoards: [view.hoard, view.hoard] };
  },
  choices: (_, soFar: Orders | undefined) =>
    soFar ? [] : ORDERS.map((orders) => ({ label: JSON.stringify(orders), orders })),
  evaluate: ({ hauls }, seat) => Math.max(0, Math.min(1000, 500 + hauls[seat] - hauls[1 - seat])),
};

export default { game, agents: toy.agents, setup: toy.setup };
