/** A hand-written opponent. It is given its seat's updates and nothing else. */
import type { Agent, AgentKind, AgentStart, Trace } from "fairfoe";
import type { View } from "../fog.ts";
import type { Orders } from "../rules.ts";
import { chooseGoals } from "./goals.ts";
import { chooseOrders, type Plan } from "./tactics.ts";
import { SKILLS, SPANS, WEIGHTS, type Weights } from "./weights.ts";

export const script: AgentKind<View, Orders> = {
  name: "script",
  version: 1,
  parameters: WEIGHTS,
  skills: SKILLS,
  spans: SPANS,
  create(start) {
    const weights = start.parameters as Weights;
    return planner(start, (view) => chooseOrders(view, chooseGoals(view, weights), weights));
  },
};

/** An agent that plans each turn afresh. The view is all that it remembers. */
export function planner({ memory }: AgentStart, plan: (view: View) => Plan): Agent<View, Orders> {
  let view = memory as View;
  let trace: Trace = { thoughts: [], spent: 0 };
  return {
    observe(update) {
      view = update;
    },
    decide() {
      const { orders, ...reasons } = plan(view);
      trace = { ...reasons, spent: 0 };
      return orders;
    },
    save: () => view,
    trace: () => trace,
  };
}
