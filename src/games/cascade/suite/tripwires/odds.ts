/** Whether an agent attacks at odds that can be learned. Only the rival's trace can say where it took the line to be. */
import { type CascadeTripwire, readingOf, turnsOf } from "./turns.ts";

/** The goals under which a rival's trace lists a unit that it expects to be let be, and one that it expects to be attacked. */
export const OFFERS = { wall: "Stand just under its odds", bait: "Stand just over its odds" };

/** An agent that goes by a fixed figure reads 1, and one that cannot be read near 0, however often it attacks. */
export const oddsStep: CascadeTripwire = {
  measure: "step in its chance of attacking, from just under the odds that a rival has learned to just over",
  of: "pairs of offers",
  limit: { under: 0.5 },
  read(game) {
    const [under, over]: number[][] = [[], []];
    for (const rival of [...game.setup.sides.keys()].filter((seat) => !game.seats.includes(seat))) {
      for (const { update, trace } of turnsOf(game, rival)) {
        for (const { goal, at } of trace?.thoughts ?? []) {
          const attacked = update.events.some((event) => event.type === "clash" && event.defender?.tile === at);
          if (goal === OFFERS.wall) under.push(Number(attacked));
          if (goal === OFFERS.bait) over.push(Number(attacked));
        }
      }
    }
    return readingOf(over.slice(0, under.length).map((attacked, n) => attacked - under[n]));
  },
};
