/** A hand-written opponent. It is given its seat's updates and nothing else, so it could not cheat if it tried. */
import type { AgentKind, Trace } from "fairfoe";
import type { View } from "../fog.ts";
import type { Orders } from "../rules.ts";
import { chooseGoals } from "./goals.ts";
import { chooseOrders } from "./tactics.ts";
import { SKILLS, SPANS, WEIGHTS, type Weights } from "./weights.ts";

export const script: AgentKind<View, Orders> = {
  name: "script",
  version: 1,
  parameters: WEIGHTS,
  skills: SKILLS,
  spans: SPANS,
  create({ parameters, memory }) {
    const weights = parameters as Weights;
    let view = memory as View;
    let trace: Trace = { thoughts: [], spent: 0 };
    return {
      observe(update) {
        view = update;
      },
      decide() {
        const { orders, thoughts } = chooseOrders(view, chooseGoals(view, weights), weights);
        trace = { thoughts, spent: 0 };
        return orders;
      },
      save: () => view,
      trace: () => trace,
    };
  },
};
